// Makes keys from answers as teachers write them in a spreadsheet's cells.
import type { GapKey } from '../../engine/questions/question.js';
import { choiceKey, indexOfLetter } from '../keys.js';
import { plainProse } from '../rich-text.js';
import { flaw } from '../skips.js';

const MONTH =
  '(jan|feb|m[aä]r|mrz|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz]|ene|abr|ago|dic|janv|févr)\\.?';
const DAY_AND_MONTH = new RegExp(`^(\\d\\d?(-|\\. ?)${MONTH}|${MONTH}-\\d\\d)$`, 'i');
const WHOLE_DATE = new RegExp(
  `^(\\d\\d?[-/.](\\d\\d?|${MONTH})[-/.]20\\d\\d|20\\d\\d-\\d\\d-\\d\\d)( 0?0:00(:00)?)?$`,
  'i',
);
const ASKS_FOR_DATE = /\b(when|date|day|birthday|month)\b/i;

/** A spreadsheet turns `1/2` into a date, and `=x` into an error. */
export function checkCell(text: string, prompt: string): void {
  if (/^#(NAME\?|VALUE!|REF!|DIV\/0!|N\/A|NUM!|ERROR!)$/.test(text)) flaw('cellError', { text });
  if ((DAY_AND_MONTH.test(text) || WHOLE_DATE.test(text)) && !ASKS_FOR_DATE.test(prompt))
    flaw('date', { text });
}

/** Splits a cell at each `|`, unless that leaves an empty part, as `|x|` is one answer. */
export function alternatives(cell: string): string[] {
  const parts = cell.split('|').map((part) => part.trim());
  return parts.every(Boolean) ? parts : [cell].filter(Boolean);
}

export const rightAndWrongKey = (rights: string[], wrongs: string[]) =>
  choiceKey(
    [...rights, ...wrongs].map((text, at) => ({
      text: plainProse(text),
      isRight: at < rights.length,
    })),
    rights.length > 1,
  );

/** The choices of a salvaged question, where it is not certain which are right. */
export const noneRightKey = (options: string[], several: boolean) =>
  choiceKey(
    options.map((text) => ({ text: plainProse(text), isRight: false })),
    several,
  );

/** The key is the choices' positions, by number or letter, or else their text. */
export function keyAmong(
  options: string[],
  key: string,
  isAlwaysPosition: boolean,
  several = false,
): GapKey {
  if (!key) {
    flaw('noAnswer');
    return noneRightKey(options, several);
  }
  const marks = key
    .replace(/\b(option|answer|choice)[ _]?(?=\w\b)/gi, '')
    .split(/[\s,;.&|()]+/)
    .filter((mark) => mark && mark !== 'and');
  const positions = marks.map((mark) =>
    /^[a-h]$/i.test(mark) ? indexOfLetter(mark) : Number(mark) - 1,
  );
  const byPosition =
    positions.length && positions.every((at) => options[at]) ? positions : undefined;
  const find = (text: string) =>
    options.includes(text)
      ? options.indexOf(text)
      : options.findIndex((each) => each.toLowerCase() === text.toLowerCase());
  const byText = [[find(key)], alternatives(key).map(find)].find((found) => !found.includes(-1));
  if (!isAlwaysPosition && byPosition && byText && String(byPosition) !== String(byText)) {
    flaw('eitherKey', { text: key, positional: byPosition.map((at) => options[at]).join(', ') });
    return noneRightKey(options, several);
  }
  // A key such as `B) Paris` gives a position and a text, which must agree.
  const [, letter = '', words] = /^\(?([a-h])[.):]\s*(.+)$/i.exec(key) ?? [];
  const byBoth = words && find(words) === indexOfLetter(letter) ? [find(words)] : undefined;
  const right = new Set(byBoth ?? byPosition ?? byText);
  if (!right.size) flaw('badKey', { text: key });
  return choiceKey(
    options.map((text, at) => ({ text: plainProse(text), isRight: right.has(at) })),
    several || right.size > 1,
  );
}
