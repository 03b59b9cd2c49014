// Tells whether two questions are the same one. An id cannot, as it ignores pictures and wrong choices.
import { fingerprint } from '../engine/hash.js';
import { plainText, type Prose } from '../engine/questions/prose.js';
import type { Bank, Key, Template } from '../engine/questions/question.js';
import { asWritten } from './as-written.js';
import { isTrueFalse } from './keys.js';
import { sourcesIn } from './pictures.js';
import { identifyingAnswers } from './right-answers.js';

type BankQuestion = Bank[number];

const shown = (parts: Prose) => JSON.stringify([plainText(parts), ...sourcesIn(parts)]);

/** True or false is the same question in either language. */
function rightAnswers(key: Key): unknown {
  if (key.kind === 'gaps') return key.gaps.map(rightAnswers);
  const texts = identifyingAnswers(key).map(plainText).sort();
  return key.kind === 'choice' && isTrueFalse(key) ? /^f/i.test(texts[0]!) : texts;
}

function choices(key: Key): unknown {
  if (key.kind === 'gaps') return key.gaps.map(choices);
  if (key.kind !== 'choice') return 'within' in key ? key.within : undefined;
  if (isTrueFalse(key)) return undefined;
  return key.choices.map((choice, at) => `${key.right.includes(at)} ${shown(choice)}`).sort();
}

/** Spacing makes no difference, and a line does as well as a semicolon. */
const statementsOf = (text = '') =>
  text.split(/[;\n]/).flatMap((each) => each.replace(/\s/g, '') || []);

const dealtFrom = ({ variables, diagram }: Template) =>
  [variables, diagram?.shapes].map(statementsOf);

/** Each question of a large bank is looked at again whenever one is saved. */
const signatures = new WeakMap<BankQuestion, string>();

/**
 * A signature is the same for questions that ask the same thing: words, pictures, right answers and choices, in any
 * order. Topic, level, time and explanation play no part. Signatures are stored, so they must not change.
 * A template's comes from what was written, with its variables and its diagram, and never from its sample.
 */
export function signatureOf(question: BankQuestion): string {
  if (!signatures.has(question)) {
    const { template } = question;
    const { prompt, key } = asWritten(question);
    const gist = [plainText(prompt), rightAnswers(key), ...(template ? dealtFrom(template) : [])];
    const rest = [sourcesIn(prompt), choices(key)];
    signatures.set(
      question,
      [gist, rest].map((part) => fingerprint(JSON.stringify(part))).join('-'),
    );
  }
  return signatures.get(question)!;
}

/** The part of a signature that comes from the words and the right answers alone. */
export const gistOf = (signature: string) => signature.split('-')[0]!;

/** Gives an id that is not taken, numbered as a file's reader numbers questions that would share one. */
export function freeId(id: string, taken: Set<string>): string {
  if (!taken.has(id)) return id;
  const stem = id.split('-', 2).join('-');
  let copy = 1;
  while (taken.has(`${stem}-${copy}`)) copy++;
  return `${stem}-${copy}`;
}
