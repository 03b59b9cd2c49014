import Papa from 'papaparse';
import { LIMITS, refusal } from '../limits.js';
import type { Row } from './rows.js';

export const DELIMITERS = ['\t', ',', ';', '|'];

/** Each stray quote costs a search to the end of the file. After so many, quotes are plain text. */
const MOST_STRAY_QUOTES = 50;

/** A quote that is never closed spoils only its own line. Empty rows are counted, but left out. */
export function csvRows(text: string, delimiter: string, most = Infinity): Row[] {
  const rows: Row[] = [];
  let number = 0;
  const add = (cells: string[]) => {
    number++;
    if (cells.some((cell) => cell.trim()))
      rows.push({ number, cells: cells.map((cell) => cell.trim()) });
    if (rows.length > 2 * LIMITS.questions) throw refusal('tooMany');
  };
  // A space after the separator would hide the quote that follows it.
  let rest =
    delimiter === '\t'
      ? text
      : text.replace(new RegExp(`(^|[${delimiter}]) +"(?=[^"${delimiter}\n])`, 'gm'), '$1"');
  for (let strays = 0; rest && rows.length < most; strays++) {
    let start = 0;
    let isStray = false;
    Papa.parse<string[]>(rest, {
      delimiter,
      newline: '\n',
      quoteChar: strays < MOST_STRAY_QUOTES ? '"' : '\0',
      fastMode: false,
      step({ data, errors, meta }, parser) {
        isStray = errors.length > 0;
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
