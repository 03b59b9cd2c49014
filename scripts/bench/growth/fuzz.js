// Looks for slow inputs. It repeats a little text many times inside a sample, and reads the file at
// two sizes. Four times the text takes about four times as long, unless something is quadratic.
import fc from 'fast-check';
import { readBank } from '../../../dist/lib/banks/index.js';
import { bytesOf, SAMPLES } from './samples.js';

/** The first is below the limit on one question's text, and the second above it. */
const SIZES = [40_000, 160_000];
/** A reading that is quicker than this is not looked at further. */
const NOTICED_MS = 100;
const MOST_GROWTH = 9;

// prettier-ignore
const SIGNS = [...' \t\n\r"\',;:|=~#%*_-.()[]{}<>&$^/\\`!?a1A\u0301\u00a0²', '\n\n', '::', '\\(', '$$', '<b>', '</', '&#', '{{', '[[', '1. ', 'a) ', '{1:SA:', '\\frac{'];

function swollen({ format, place, piece }, size) {
  const sample = SAMPLES[format];
  const [name, text] = typeof sample === 'string' ? ['', sample] : Object.entries(sample).at(-1);
  const at = place % (text.length + 1);
  const repeated = typeof piece === 'string' ? piece : text.slice(at, at + piece) || ' ';
  const changed = text.slice(0, at) + repeated.repeat(size / repeated.length) + text.slice(at);
  return { repeated, at, bytes: bytesOf(name ? { ...sample, [name]: changed } : changed) };
}

async function timeOf(trial, size) {
  const { bytes } = swollen(trial, size);
  const began = performance.now();
  await readBank(bytes).catch((error) => {
    if (error.code !== 'bad-questions') throw error;
  });
  return performance.now() - began;
}

/** The less of two timings, as one may have been held up by the collection of garbage. */
const steadyTimeOf = async (trial, size) =>
  Math.min(await timeOf(trial, size), await timeOf(trial, size));

async function growthOf(trial, size) {
  if ((await timeOf(trial, size)) < NOTICED_MS) return undefined;
  const [small, large] = [await steadyTimeOf(trial, size / 4), await steadyTimeOf(trial, size)];
  return large > NOTICED_MS && large > MOST_GROWTH * small ? { small, large } : undefined;
}

/** Gives a line for each input whose time grows much faster than its size. */
export async function slowInputs(count, seed) {
  const signs = fc.array(fc.constantFrom(...SIGNS), { minLength: 1, maxLength: 3 });
  const trials = fc.record({
    format: fc.constantFrom(...Object.keys(SAMPLES)),
    place: fc.noBias(fc.nat(1e6)),
    // A number repeats so many of the sample's own characters.
    piece: fc.oneof(
      fc.constantFrom(...SIGNS),
      signs.map((each) => each.join('')),
      fc.integer({ min: 2, max: 80 }),
    ),
    size: fc.constantFrom(...SIZES),
  });
  const found = [];
  for (const trial of fc.sample(fc.noBias(trials), { numRuns: count, seed })) {
    const growth = await growthOf(trial, trial.size);
    if (!growth) continue;
    const { repeated, at } = swollen(trial, 1);
    const times = `${Math.round(growth.small)} ms, then ${Math.round(growth.large)} ms`;
    found.push(
      `${trial.format}: ${JSON.stringify(repeated)} at ${at}, ${trial.size} characters: ${times}`,
    );
  }
  return found;
}
