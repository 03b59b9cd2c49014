// Makes a cell of runs of formatted text, keeping the formatting that bears on what it says.
import { plainText, type Prose } from '../../engine/questions/prose.js';
import { tidyText } from '../decode.js';
import { typedText, withScriptsAsText } from '../markup/one-line.js';
import { isTooLong } from './limits.js';
import type { Cell } from './rows.js';

export interface TextStyle {
  position?: 'sup' | 'sub';
  u?: boolean;
  b?: boolean;
  i?: boolean;
}

export interface Run extends TextStyle {
  text: string;
}

const EMPHASES = ['u', 'b', 'i'] as const;

/** Joins neighbours that differ only in what is not kept, such as their colour. */
function joined(runs: Run[]): Run[] {
  const result: Run[] = [];
  for (const run of runs.filter(({ text }) => text)) {
    const last = result.at(-1);
    const isAlike =
      last && last.position === run.position && EMPHASES.every((tag) => !last[tag] === !run[tag]);
    if (isAlike) last.text += run.text;
    else result.push({ ...run });
  }
  return result;
}

/** Gives the prose of each line. */
function linesOf(runs: Run[], tagsOf: (run: Run) => string[]): Prose[] {
  const lines: Prose[] = [[]];
  for (const run of runs) {
    for (const [at, text] of run.text.split('\n').entries()) {
      if (at) lines.push([]);
      const tags = text.trim() ? tagsOf(run) : [];
      lines
        .at(-1)!
        .push(tags.reduce<Prose[number]>((part, tag) => ({ tag, children: [part] }), text));
    }
  }
  return lines;
}

export function cellOfRuns(given: Run[]): Cell {
  const runs = joined(given).map((run) => ({ ...run, text: tidyText(run.text) }));
  const whole = tidyText(runs.map(({ text }) => text).join('')).trim();
  // What a whole cell has is its look, and might give away which choice is right.
  const worded = runs.filter(({ text }) => text.trim());
  const emphases = EMPHASES.filter(
    (tag) => worded.some((run) => run[tag]) && !worded.every((run) => run[tag]),
  );
  const hasScripts = worded.some(({ position }) => position);
  if (isTooLong(whole) || (!hasScripts && !emphases.length)) return { text: whole };

  const positionOf = ({ position }: Run) => (position ? [position] : []);
  const text = hasScripts ? linesOf(runs, positionOf).map(typedText).join('\n').trim() : whole;
  // TeX is found only in unbroken text, and matters more.
  if (/\\[([]|\$\$/.test(text)) return { text };
  const lines = linesOf(runs, (run) => [...positionOf(run), ...emphases.filter((tag) => run[tag])]);
  // A power must differ from a digit even where only the plain text is shown.
  const prose = lines
    .map((line) => (typedText(line) === plainText(line) ? line : withScriptsAsText(line)))
    .flatMap((line, at) => (at ? [{ tag: 'br', children: [] }, ...line] : line));
  return { text, prose };
}
