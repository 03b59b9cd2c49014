// Finds a quiz's questions in its lines, with their answers .

import { EntryReader } from './entries.js';
import { numberOf, textOfLines, type Entry, type Note } from './entry.js';
import { keyListStart, readKeyList } from './key-list.js';
import { giveAnswers } from './key-pairs.js';
import { hasKey } from './marks.js';

import { settleRoles } from './roles.js';
import { tokensOf } from './run-on.js';
import type { Line, Source } from './source.js';
import {
  findAnsweredLines,
  findStarredLines,
  findTrailingAnswers,
  findVerdict,
} from './unlabelled.js';
import { INSTRUCTIONS_HEADING } from './vocabulary.js';
import { TYPED } from './wording.js';

export interface Quiz {
  entries: Entry[];
  /** What stands under the last question, and is not its own. */
  ending: Line[];
  notes: Note[];
}

/** Numbered rules under “Instructions” are no questions, if the numbers then start again. */
function withoutRules(entries: Entry[]): Entry[] {
  const heading = entries[0]?.preamble.at(-1);
  if (!heading || !INSTRUCTIONS_HEADING.test(heading.text)) return entries;
  const first = entries.findIndex((entry, at) => at && numberOf(entry) === 1);
  const areRules = entries
    .slice(0, first)
    .every((entry) => !entry.choices.length && !hasKey(entry));
  return first > 0 && areRules ? entries.slice(first) : entries;
}

/** A paper may be followed by a copy that has the answers. */
function withoutBlankCopies(entries: Entry[]): Entry[] {
  const wordsOf = ({ prompt, choices }: Entry) => `${choices.length} ${textOfLines(prompt)}`;
  const half = entries.length / 2;
  const isTwice = entries.slice(0, half).every((entry, at) => {
    const copy = entries[half + at];
    return copy && !hasKey(entry) && hasKey(copy) && wordsOf(entry) === wordsOf(copy);
  });
  return half >= 1 && isTwice ? entries.slice(half) : entries;
}

export function parseQuiz({ lines }: Source): Quiz {
  const tokens = tokensOf(lines);
  findStarredLines(tokens);
  settleRoles(tokens);
  const reader = new EntryReader();
  const notes: Note[] = [];
  /** The entries before this one have had their list of answers. */
  let listed = 0;
  for (let at = 0; at < tokens.length;) {
    const { entries } = reader;
    const waiting = entries.slice(Math.max(listed, entries.length - 2));
    const first = keyListStart(tokens, at, { last: waiting.pop(), previous: waiting.pop() });
    if (!first) {
      at = reader.read(tokens, at);
      continue;
    }
    reader.close();
    const unlisted = withoutRules(entries.slice(listed));
    const { items, end } = readKeyList(tokens, at, first, unlisted);
    const [spare] = giveAnswers(items, unlisted);
    if (spare !== undefined)
      notes.push({ reason: TYPED.spareAnswer.with({ number: spare }), line: tokens[at]!.line });
    listed = entries.length;
    at = end;
  }
  const ending = reader.close();
  const entries = withoutBlankCopies(withoutRules(reader.entries));
  entries.forEach(findAnsweredLines);
  entries.forEach(findVerdict);
  return { entries, ending, notes: notes.concat(findTrailingAnswers(entries)) };
}
