// Reads the visible sheets of an unzipped Excel workbook, as rows of text.
import { SURENESS, type Claim } from '../reader.js';
import type { ColumnChoice } from '../column-choice.js';
import { readWorkbook } from './workbook.js';
import Fraction from 'fraction.js';
import { decode, tidyText } from '../decode.js';
import { indexOfLetter } from '../keys.js';
import { childOf, childrenOf, findAll, parseTree, rawText, textOf, type Node } from '../tree.js';
import type { Files } from '../zip.js';
import type { Row } from './rows.js';

/** The formats that a workbook names only by number. */
const BUILT_IN: Record<string, string> = {
  9: '%',
  10: '%',
  12: '?/?',
  13: '?/?',
  14: 'dmy',
  15: 'dmy',
  16: 'dm',
  17: 'dm',
  20: 'h',
  21: 'h',
  22: 'dmy',
};
const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');
/** A workbook stores a date as a count of days, which is this on the first day of 1970. */
const DAYS_TO_1970 = 25_569;
const DAY_MS = 86_400_000;
const DAY_MINUTES = 1440;
const MOST_COLUMNS = 200;

function dateOf(days: number): [year: number, month: number, day: number] {
  const date = new Date((days - DAYS_TO_1970) * DAY_MS);
  return [date.getUTCFullYear(), date.getUTCMonth(), date.getUTCDate()];
}

/** Writes a number much as its cell looks, which is what the teacher meant. */
function formatCell(value: number, code: string): string {
  const format = code.replace(/"[^"]*"|\[[^\]]*\]|\\./g, '').toLowerCase();
  const rounded = (number: number) => String(Number(number.toPrecision(15)));
  if (format.includes('%')) return `${rounded(100 * value)}%`;
  if (format.includes('?/')) return new Fraction(value).simplify(1e-9).toFraction(true);
  if (/^[^dy]*h/.test(format) && format !== 'general') {
    const minutes = Math.round(value * DAY_MINUTES);
    return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, '0')}`;
  }
  if (!/[dy]/.test(format)) return rounded(value);
  const [year, month, day] = dateOf(value);
  return `${day}-${MONTHS[month]}${/d/.test(format) && /y/.test(format) ? `-${year}` : ''}`;
}

/** Gives a cell's text, without the phonetic guides that Japanese text may carry. */
const stringOf = (node?: Node) =>
  tidyText(
    [node, ...childrenOf(node, 'r')]
      .map((run) => rawText(childOf(run, 't')))
      .join('')
      .replace(/_x000D_/g, ''),
  );

/** Column A is 1, and AA is 27. */
const columnNumber = (letters: string) =>
  [...letters].reduce((sum, letter) => 26 * sum + indexOfLetter(letter) + 1, 0);

export function xlsxSheets(files: Files): { name: string; rows: Row[] }[] {
  const part = (path: string) => parseTree(files.has(path) ? decode(files.get(path)!) : '', true);
  const strings = findAll(part('xl/sharedStrings.xml'), 'si').map(stringOf);
  const styles = part('xl/styles.xml');
  const codes = new Map(
    findAll(styles, 'numfmt').map(({ attributes }) => [attributes.numfmtid, attributes.formatcode]),
  );
  const formats = childrenOf(findAll(styles, 'cellxfs')[0]).map(
    ({ attributes: { numfmtid = '' } }) => codes.get(numfmtid) ?? BUILT_IN[numfmtid] ?? '',
  );
  const targets = new Map(
    findAll(part('xl/_rels/workbook.xml.rels'), 'relationship').map(({ attributes }) => [
      attributes.id,
      attributes.target,
    ]),
  );

  function cellText(cell: Node): string {
    const { t: type = 'n', s: style } = cell.attributes;
    const value = textOf(childOf(cell, 'v'));
    if (type === 's') return strings[Number(value)] ?? '';
    if (type === 'inlineStr') return stringOf(childOf(cell, 'is'));
    if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
    return type === 'n' && value && Number.isFinite(Number(value))
      ? formatCell(Number(value), formats[Number(style ?? 0)] ?? '')
      : value;
  }

  function readRow(row: Node, at: number): Row {
    const cells: string[] = [];
    let column = -1;
    for (const cell of childrenOf(row, 'c')) {
      const letters = /^[A-Z]{1,3}/.exec(cell.attributes.r ?? '')?.[0];
      column = letters ? columnNumber(letters) - 1 : column + 1;
      const text = cellText(cell).trim();
      if (text && column < MOST_COLUMNS) cells[column] = text;
    }
    return {
      number: Number(row.attributes.r ?? at + 1),
      cells: Array.from(cells, (cell = '') => cell),
    };
  }

  const pathsRead = new Set<string>();
  return findAll(part('xl/workbook.xml'), 'sheet').flatMap(
    ({ attributes: { name = '', id, state } }) => {
      const path = `xl/${(targets.get(id) ?? '').replace(/^\/?xl\//, '')}`;
      if (pathsRead.has(path) || (state && state !== 'visible')) return [];
      pathsRead.add(path);
      return {
        name,
        rows: findAll(part(path), 'row')
          .map(readRow)
          .filter(({ cells }) => cells.length),
      };
    },
  );
}

export const claim = (files: Files, choice?: ColumnChoice): Claim => ({
  sureness: SURENESS.certain,
  read: (collector) => readWorkbook(xlsxSheets(files), collector, choice),
});
