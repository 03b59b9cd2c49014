// Reads the tab-separated text that Blackboard uploads. Each row is a question: its kind, its text,
// and then its answers in a way that depends on the kind.
import type { Prose } from '../../engine/questions/prose.js';
import type { GapKey } from '../../engine/questions/question.js';
import type { ParsedQuestion, ReaderContext } from '../collector.js';
import { choiceKey, matchingQuestion, orderingQuestion } from '../keys.js';
import { numberKey } from '../number-key.js';
import { SURENESS, type Claim } from '../reader.js';
import { gapMark, plainProse, stripTags } from '../rich-text.js';
import { findLayout } from '../sheets/columns.js';
import { csvRows } from '../sheets/csv.js';
import { shareOf } from '../sheets/rows.js';
import { checkChoiceCount, flaw, skip } from '../skips.js';
import { trueFalseKey } from '../true-false.js';
import { typedKey } from '../typed-key.js';
import { WORDS } from '../wording.js';
import { cellProse, cellText, checkLengths } from './upload-text.js';

const SAMPLE = { characters: 100_000, rows: 50 };
const KIND = /^(MC|MA|TF|FIB|FIB_PLUS|NUM|MAT|ORD|ESS|SR|FIL|OP|JUMBLED_SENTENCE|QUIZ_BOWL)$/i;
const VERDICT = /^(in)?correct$/i;

function inPairs(cells: string[]): [string, string][] {
  return cells.flatMap((cell, at): [string, string][] =>
    at % 2 ? [] : [[cell, cells[at + 1] ?? '']],
  );
}

/** Splits cells into the groups between the empty ones. */
function inGroups(cells: string[]): string[][] {
  const groups: string[][] = [[]];
  for (const cell of cells) {
    if (cell) groups.at(-1)!.push(cell);
    else groups.push([]);
  }
  return groups.filter(({ length }) => length);
}

function keyOfChoices(cells: string[], several: boolean, { rich }: ReaderContext): GapKey {
  const pairs = inPairs(cells).filter(([text]) => text);
  if (!pairs.every(([, verdict]) => VERDICT.test(verdict))) flaw('malformed');
  const choices = pairs.map(([text, verdict]) => ({
    text: cellProse(text, rich),
    isRight: /^correct$/i.test(verdict),
  }));
  return choiceKey(choices, several);
}

/** Makes a gap of each `[name]` in the text that has a key. */
function withGaps(
  text: string,
  keys: Map<string, GapKey>,
  { rich }: ReaderContext,
): ParsedQuestion {
  const gaps: GapKey[] = [];
  const unused = new Set(keys.keys());
  const marked = text.replace(/\[([^[\]]+)\]/g, (all, name: string) => {
    const key = keys.get(name);
    unused.delete(name);
    return key ? gapMark(gaps.push(key) - 1) : all;
  });
  if (unused.size) flaw('lostGap');
  return { prompt: cellProse(marked, rich), key: { kind: 'gaps', gaps } };
}

/** Each group is a choice, and then the names of the gaps in which it is right. */
function jumbledKeys(groups: string[][]): Map<string, GapKey> {
  checkChoiceCount(groups.length);
  const keyFor = (name: string) =>
    choiceKey(
      groups.map(([text, ...names]) => ({
        text: plainProse(text!),
        isRight: names.includes(name),
      })),
    );
  const names = new Set(groups.flatMap((group) => group.slice(1)));
  checkChoiceCount(names.size);
  return new Map([...names].map((name) => [name, keyFor(name)]));
}

function readQuestion(row: string[], context: ReaderContext): ParsedQuestion {
  const { t, rich } = context;
  checkLengths(row);
  const [kind = '', text = '', ...cells] = row;
  if (!KIND.test(kind)) skip(/^(question ?)?type$/i.test(kind) ? 'header' : 'malformed');
  const prompt = cellProse(text, rich);
  const filled = cells.filter(Boolean);
  const [first = '', second] = filled;
  const plain = (cell: string) => cellText(cell, rich);
  switch (kind.toUpperCase()) {
    case 'MC':
      return { prompt, key: keyOfChoices(cells, false, context) };
    case 'MA':
      return { prompt, key: keyOfChoices(cells, true, context) };
    case 'TF':
      if (!/^(true|false)$/i.test(first)) skip(first ? 'badKey' : 'noAnswer', { text: first });
      return { prompt, key: trueFalseKey(/^true$/i.test(first), t) };
    case 'FIB':
      return { prompt, key: typedKey(filled, t) };
    case 'NUM':
      return {
        prompt,
        key: second ? numberKey([{ value: first, tolerance: second }]) : typedKey(filled, t),
      };
    case 'ORD':
      return orderingQuestion(prompt, filled.map(plain));
    case 'MAT': {
      const pairs = inPairs(cells).filter(([left, right]) => left || right);
      if (pairs.some(([, right]) => !right)) skip('malformed');
      return matchingQuestion(
        prompt,
        pairs.map(([left, right]): [Prose, string] => [cellProse(left, rich), plain(right)]),
      );
    }
    case 'FIB_PLUS': {
      const keys = inGroups(cells).map(
        ([name, ...answers]) => [name!, typedKey(answers, t)] as const,
      );
      return withGaps(text, new Map(keys), context);
    }
    case 'JUMBLED_SENTENCE':
      return withGaps(text, jumbledKeys(inGroups(cells)), context);
    default:
      return skip('unsupported', { kind: /^(ESS|SR)$/i.test(kind) ? WORDS.kinds.essay : kind });
  }
}

/** A list of abbreviations may hold `MA` too, and a sheet may have such kinds under its own header. */
function fits([kind = '', text, ...cells]: string[]): boolean {
  if (/^M[CA]$/i.test(kind)) return cells.some((cell) => VERDICT.test(cell));
  return KIND.test(kind) && !!text;
}

export function claim(text: string): Claim | undefined {
  const sample = csvRows(text.slice(0, SAMPLE.characters), '\t', { most: SAMPLE.rows });
  const layout = findLayout(sample);
  if (layout?.columns.answer || shareOf(sample, ({ cells }) => fits(cells)) < 0.5) return undefined;
  return {
    sureness: SURENESS.certain,
    read(collector) {
      const rows = csvRows(text, '\t');
      collector.expect(rows.length);
      for (const { number, cells } of rows)
        collector.add(
          'line',
          number,
          () => readQuestion(cells, collector),
          () => ({ prompt: stripTags(cells[1] ?? cells[0]!) }),
        );
      return 'blackboard';
    },
  };
}
