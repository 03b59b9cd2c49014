// Finds one of a question's options by its text, its label or its letter. Each gives -1 for none.
import { indexOfLetter } from '../keys.js';
import type { Answer, Entry } from './entries.js';
import { plainName } from './field-names.js';
import type { JsonOption } from './option-lists.js';

export const folded = (text: Answer) => String(text).trim().toLowerCase();

interface Indexes {
  byText: Map<string, number>;
  /** It has -1 for a text that several options share once they are folded. */
  byFoldedText: Map<string, number>;
  byLabel: Map<string, number>;
}

/** Each answer is looked up several times, and a question may have many. */
const indexes = new WeakMap<JsonOption[], Indexes>();

function indexesOf({ options }: Entry): Indexes {
  if (!indexes.has(options)) {
    const made: Indexes = { byText: new Map(), byFoldedText: new Map(), byLabel: new Map() };
    options.forEach(({ text, label }, at) => {
      if (!made.byText.has(text)) made.byText.set(text, at);
      made.byFoldedText.set(folded(text), made.byFoldedText.has(folded(text)) ? -1 : at);
      if (label) made.byLabel.set(plainName(label), at);
    });
    indexes.set(options, made);
  }
  return indexes.get(options)!;
}

export function indexByText(entry: Entry, answer: Answer): number {
  const { byText, byFoldedText } = indexesOf(entry);
  return byText.get(String(answer)) ?? byFoldedText.get(folded(answer)) ?? -1;
}

export function indexByLabel(entry: Entry, answer: Answer): number {
  const { byLabel } = indexesOf(entry);
  return byLabel.size ? (byLabel.get(plainName(String(answer))) ?? -1) : -1;
}

/** Reads `B`, `(b)`, `Option B`, and `B. Paris` if that is what the second option says. */
export function indexByLetter(entry: Entry, answer: Answer): number {
  const [, letter, rest] =
    /^(?:(?:option|answer|choice|opci[oó]n)[ _]?)?\(?([a-z])(?:[.):]\s*([^]*))?$/i.exec(
      String(answer).trim(),
    ) ?? [];
  if (!letter) return -1;
  const labelled = ['', 'option', 'choice', 'answer', 'opcion']
    .map((prefix) => indexByLabel(entry, prefix + letter))
    .find((at) => at >= 0);
  const at = labelled ?? indexOfLetter(letter);
  const option = entry.options[at];
  return option && (!rest || folded(rest) === folded(option.text)) ? at : -1;
}
