// Reads the answers in one line of a list of answers.
import type { Line } from './source.js';
import { slice, split, styled, trim, type Styled } from './styled.js';
import { QUESTION_WORDS } from './vocabulary.js';

export interface Item {
  number?: number;
  answer: Styled;
  explanation: Styled[];
}

const SHORT_ANSWER =
  '\\(?(?:true|false|verdadero|falso|[a-htv](?:(?:, ?| and | y )[a-h](?![\\p{L}]))*)\\)?';
const SHORT_ITEM = new RegExp(
  `q?(\\d{1,5})[-–—.):= \\t]{0,6}(${SHORT_ANSWER})(?:[.,;|\\s]+|$)`,
  'iuy',
);
const ITEM_LABEL = new RegExp(
  `^(?:[-*•] )?(?:(?:${QUESTION_WORDS}|a|answer)\\.? ?)?\\(?(\\d{1,5})(?:\\.(?!\\d)|[):]| ?[-–—=] |\\t|(?= [a-h]\\b))[-\\s]*`,
  'iu',
);
const INNER_LABEL = /[\s,;](\d{1,5})[.)]\s/g;

const item = (answer: Styled, number?: number): Item => ({
  number,
  answer: trim(answer),
  explanation: [],
});

/** Reads `1-B 2-C 3-A`, in any order. It gives nothing unless that is all that the line holds. */
export function shortItemsIn({ text }: Styled): Item[] | undefined {
  const items: Item[] = [];
  SHORT_ITEM.lastIndex = 0;
  while (SHORT_ITEM.lastIndex < text.length) {
    const match = SHORT_ITEM.exec(text);
    if (!match) return undefined;
    items.push(item(styled(match[2]!), Number(match[1])));
  }
  return items;
}

/** Reads `1. Paris 2. Rome`. Only the next number starts another answer. */
export function numberedItemsIn(line: Styled): Item[] | undefined {
  const short = shortItemsIn(line);
  const label = ITEM_LABEL.exec(line.text);
  if (short || !label) return short;
  const items: Item[] = [];
  let number = Number(label[1]);
  let from = label[0].length;
  for (const { index, 0: inner, 1: next } of line.text.matchAll(INNER_LABEL)) {
    if (index <= from || Number(next) !== number + 1) continue;
    const isSeparated = /[,;]/.test(line.text[index - 1]!);
    items.push(item(slice(line, from, isSeparated ? index - 1 : index), number++));
    from = index + inner.length;
  }
  const [answer, ...cells] = split(slice(line, from), '\t');
  return [...items, { ...item(answer!, number), explanation: cells }];
}

/** Reads a row of numbers over a row of answers. */
export function itemsAcross(top: Line, below?: Line): Item[] | undefined {
  if (!below || !/^[^\d\t]{0,20}\t?1?\d{1,4}\t/.test(top.text)) return undefined;
  const [numbers, answers] = [top, below].map((row) => split(row, '\t')) as [Styled[], Styled[]];
  const first = /^\d/.test(top.text) ? 0 : 1;
  const start = Number(numbers[first]?.text);
  const isCounted = numbers.slice(first).every(({ text }, at) => Number(text) === start + at);
  const isAcross = isCounted && numbers.length > 2 && numbers.length === answers.length;
  return isAcross ? answers.slice(first).map((answer, at) => item(answer, start + at)) : undefined;
}

/** A line that `isAlone` is the whole list, so its commas part answers. */
export function unnumberedItemsIn(line: Styled, isAlone: boolean): Item[] {
  const { text } = line;
  if (/^[a-htv](?:[ \t]{1,9}[a-htv]){1,999}$/i.test(text))
    return text.split(/\s+/).map((each) => item(styled(each)));
  if (isAlone && /^[A-E]{2,999}$/.test(text)) return [...text].map((each) => item(styled(each)));
  const separator = text.includes(';') ? ';' : ',';
  const isLetters = /^[a-h](?:, ?[a-h]){3}/i.test(text);
  const parts = isAlone || isLetters ? split(line, separator) : [line];
  return parts.map((part) => item(slice(part, /^[-•*] /.test(part.text) ? 2 : 0)));
}
