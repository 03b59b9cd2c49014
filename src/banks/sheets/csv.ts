import Papa from 'papaparse';
import { LIMITS, refusal } from '../limits.js';
import { cellCounter, quoteCounter, TABLE_LIMITS } from './limits.js';
import type { Row } from './rows.js';

export const DELIMITERS = ['\t', ',', ';', '|'];

/** Each stray quote costs a search to the end of the file. After so many, quotes are plain text. */
const MOST_STRAY_QUOTES = 50;
/** The same goes for the misplaced quotes that those searches pass on their way. */
const MOST_QUOTES_PASSED = 200_000;

/** Blackboard's longest row has two cells for each choice. */
const MOST_CELLS_IN_A_ROW = 2 * TABLE_LIMITS.columns;

interface RowLimits {
  /** Reading stops after so many rows. */
  most?: number;
  /** A file with more rows is refused. */
  limit?: number;
}

function countEach(sign: string, text: string, count: (count: number) => void): void {
  for (let at = text.indexOf(sign); at >= 0; at = text.indexOf(sign, at + 1)) count(1);
}

/** Refuses a text that would be cut into too many parts, before any of them is made. */
export function checkCellCount(text: string, delimiter: string): void {
  const countCells = cellCounter();
  countEach(delimiter, text, countCells);
  countEach('\n', text, countCells);
  countEach('"', text, quoteCounter());
}

/**
 * A quote that is never closed spoils only its own line. Empty rows are counted, but left out. The
 * cells keep the spaces around them.
 */
export function untrimmedRows(
  text: string,
  delimiter: string,
  { most = Infinity, limit = 2 * LIMITS.questions }: RowLimits = {},
): Row[] {
  checkCellCount(text, delimiter);
  const rows: Row[] = [];
  let number = 0;
  const add = (cells: string[]) => {
    number++;
    if (cells.some((cell) => cell.trim()))
      rows.push({ number, cells: cells.slice(0, MOST_CELLS_IN_A_ROW) });
    if (rows.length > limit) throw refusal('tooMany');
  };
  // A space after the separator would hide the quote that follows it.
  let rest = !delimiter.trim()
    ? text
    : text.replace(new RegExp(`(^|[${delimiter}]) +"(?=[^"${delimiter}\n])`, 'gm'), '$1"');
  let passed = 0;
  for (let strays = 0; rest && rows.length < most; strays++) {
    let start = 0;
    let isStray = false;
    Papa.parse<string[]>(rest, {
      delimiter,
      newline: '\n',
      quoteChar: strays < MOST_STRAY_QUOTES && passed < MOST_QUOTES_PASSED ? '"' : '\0',
      fastMode: false,
      step({ data, errors, meta }, parser) {
        isStray = errors.length > 0;
        passed += errors.length;
        if (isStray || rows.length >= most) return parser.abort();
        add(data);
        start = meta.cursor;
      },
    });
    if (!isStray) break;
    const lineBreak = rest.indexOf('\n', start);
    const end = lineBreak < 0 ? rest.length : lineBreak;
    add(rest.slice(start, end).split(delimiter));
    rest = rest.slice(end + 1);
  }
  return rows;
}

export const csvRows = (text: string, delimiter: string, limits?: RowLimits): Row[] =>
  untrimmedRows(text, delimiter, limits).map(({ number, cells }) => ({
    number,
    cells: cells.map((cell) => cell.trim()),
  }));
