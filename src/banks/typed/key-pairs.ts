// Pairs off a list of answers with its questions.
import { numberOf, type Entry } from './entry.js';
import type { Item } from './key-items.js';
import { hasKey } from './marks.js';
import { tokenOf } from './tokens.js';
import { TYPED } from './wording.js';

/** Cuts a list wherever a number comes again, as it does at the start of a section. */
function sectionsOf<Numbered>(all: Numbered[], numberIn: (each: Numbered) => number | undefined) {
  const sections: Map<number, Numbered>[] = [];
  for (const each of all) {
    const number = numberIn(each);
    if (number === undefined) continue;
    if (sections.at(-1)?.has(number) ?? true) sections.push(new Map());
    sections.at(-1)!.set(number, each);
  }
  return sections;
}

function pairsByNumber(items: Item[], entries: Entry[]): [Item, Entry | undefined][] | undefined {
  const answers = sectionsOf(items, ({ number }) => number);
  const all = sectionsOf(entries, numberOf);
  const having = (test: (entry: Entry) => boolean) =>
    all.filter((section) => [...section.values()].some(test));
  const sections = [
    all,
    having((entry) => !hasKey(entry)),
    having(({ choices }) => !!choices.length),
  ].find(({ length }) => length === answers.length);
  // Where numbers start again, only their count shows which section is which.
  const isAlike = all.length === 1 || sections?.every(({ size }, at) => size === answers[at]!.size);
  if (!sections || !isAlike) return undefined;
  return answers.flatMap((section, at) =>
    [...section].map(([number, each]): [Item, Entry | undefined] => [
      each,
      sections[at]!.get(number),
    ]),
  );
}

/** Gives each entry its answer, or none at all if they do not pair off. It returns the numbers left over. */
export function giveAnswers(all: Item[], entries: Entry[]): number[] {
  const numbered = all.filter(({ number }) => number !== undefined);
  const items = numbered.length ? numbered : all;
  const isByNumber = numbered.length && entries.some((entry) => numberOf(entry) !== undefined);
  const inOrder =
    items.length === entries.length
      ? items.map((each, at): [Item, Entry] => [each, entries[at]!])
      : undefined;
  const pairs = isByNumber ? pairsByNumber(items, entries) : inOrder;
  if (!pairs) {
    const fault = TYPED.countsDiffer.with({ answers: items.length, questions: entries.length });
    for (const entry of entries) if (!hasKey(entry)) entry.fault = fault;
    return [];
  }
  for (const [{ answer, explanation }, entry] of pairs) {
    if (!entry || !answer.text) continue;
    const token = tokenOf({ ...entry.line, ...answer });
    entry.answers.push(token.kind === 'answer' ? token.rest : answer);
    if (!entry.explanation.length) entry.explanation = explanation;
  }
  return pairs.flatMap(([{ number }, entry]) => (entry ? [] : number!));
}
