// Almost any text can be cut in two at some sign. This tells a list of terms from what only fits one.
import { commonest, filledCount, shareOf, type Row } from '../sheets/rows.js';
import { isWhole } from './header.js';

const ROWS_STUDIED = 300;
const CHARACTERS_STUDIED = 1000;

const LETTERED_CHOICE = /^[-*]? ?\**\(?[a-e][.)]\** /i;
const CHECKBOX = /^[-*+] \[[ x]\]/i;
const QUIZ_LABEL = /^\W*(q|a|question|(correct )?answer|ans|pregunta|respuesta) ?\d*\W*$/i;
const TIMESTAMP =
  /^\[?(\d{4}[-/]\d\d[-/]\d\d[ T]\d|\d\d?:\d\d:\d\d|\d\d:\d\d\.\d|\w{3} +\d\d? \d\d:|\d+\.\d+\.\d+\.\d)|^\[[\d :./,-]{5}/;
const MARKS_HEADER = {
  who: /\b(names?|surname|students?|pupils?|alumn[oa]s?|nombre|estudiantes?|élèves?|nom|schüler)\b/i,
  what: /\b(marks?|scores?|grades?|results?|points|total|test|quiz|e-?mail|notas?|calificaci|punt|note)/i,
};
const MARK = /^(\d{1,3}([.,]\d\d?)? ?(%|\/ ?\d+)?|[A-F][-+*]?)$/;

type Pair = [term: string, definition: string];

export const pairsIn = (rows: Row[]) =>
  rows
    .slice(0, ROWS_STUDIED)
    .filter(isWhole)
    .map(({ cells }) => cells.map((cell) => cell.slice(0, CHARACTERS_STUDIED)) as Pair);

/** Names beside marks. A list of things and their numbers, such as elements, comes in order. */
function isMarksSheet(pairs: Pair[]): boolean {
  const [who = '', what = ''] = pairs[0] ?? [];
  if (MARKS_HEADER.who.test(who) && MARKS_HEADER.what.test(what) && what.length < 30) return true;
  const marked = pairs.filter(
    ([name, mark]) =>
      /^\p{Lu}[\p{L}'’.-]+(,? \p{Lu}[\p{L}'’.-]*){0,2}$/u.test(name) && MARK.test(mark),
  );
  const marks = marked.map(([, mark]) => parseFloat(mark));
  const isRising = marks.every((mark, at) => !at || mark > marks[at - 1]!);
  return marked.length >= 0.75 * pairs.length && !isRising && !marks.some((mark) => mark > 100);
}

/** Measurements, the key to a test, or a program's numbered statements. They ask nothing. */
const isData = ([left, right]: Pair) =>
  /^(-?[\d.]+|\d{4}-\d\d-\d\d)$/.test(left) && /^(-?[\d.,]+|[a-e])$|;$/i.test(right);

/** Whether rows of two cells hold terms and definitions, whatever stood between them. */
export function isTermList(rows: Row[]): boolean {
  const pairs = pairsIn(rows);
  const terms = pairs.map(([term]) => term);
  return (
    pairs.length > 1 &&
    // The speakers of a script, the levels of a log and the labels of a form all repeat.
    new Set(terms).size > 0.5 * Math.min(terms.length, 40) &&
    new Set(terms).size > 0.25 * terms.length &&
    terms.filter((term) => QUIZ_LABEL.test(term)).length < Math.max(2, 0.4 * terms.length) &&
    shareOf(terms, (term) => /^[-*+•#>\s]+$/.test(term)) < 0.6 &&
    shareOf(pairs, isData) < 0.75 &&
    !isMarksSheet(pairs)
  );
}

/** Whether lines are a typed quiz, a log or subtitles. */
export function isOtherText(lines: string[]): boolean {
  const share = (pattern: RegExp) => shareOf(lines, (line) => pattern.test(line));
  const firstChoices = lines.filter((line) => /^\W{0,4}a[.)]/i.test(line)).length;
  const hasChoices = firstChoices > 1 || (firstChoices > 0 && !LETTERED_CHOICE.test(lines[0]!));
  return (
    (hasChoices && share(LETTERED_CHOICE) >= 0.3) ||
    share(CHECKBOX) >= 0.3 ||
    share(TIMESTAMP) >= 0.2
  );
}

/** Whether rows that were cut at a delimiter have three or more columns. */
export function isWideTable(rows: Row[], delimiter: string): boolean {
  const wide = rows.filter((row) => filledCount(row) > 2);
  if (wide.length <= rows.length / 2) return false;
  // A definition seldom holds a tab, and has a space after its own commas.
  const width = commonest(wide.map(({ cells }) => cells.length));
  const isEven = shareOf(wide, ({ cells }) => cells.length === width) >= 0.9;
  const isTight = shareOf(
    wide,
    ({ cells }) => !cells.slice(1).some((cell) => cell.startsWith(' ')),
  );
  const isSpacedLater = shareOf(wide, ({ cells }) => !/^ /.test(cells[1]!) && /^ /.test(cells[2]!));
  return delimiter === '\t' || isTight >= 0.5 || (isEven && isSpacedLater < 0.8);
}
