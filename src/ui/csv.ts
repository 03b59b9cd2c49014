import Papa from 'papaparse';

/** Without it, Excel reads UTF-8 as a legacy code page. */
const BYTE_ORDER_MARK = '\uFEFF';
/**
 * Matches a cell that a spreadsheet would run as a formula. They skip leading space, and some take
 * the full-width signs too.
 */
const FORMULA = /^\s*[-+=@－＋＝＠]|^[\t\r]/;

/** A first cell that has no separator or quote in it, and so means the same without its quotes. */
const NEEDLESS_QUOTES = /^(\uFEFF)"([^",;\t\r\n]+)"(?!")/;

/** Older versions of Canvas refuse a file whose byte-order mark is followed by a quote. */
export const unquoteFirstCell = (csv: string) => csv.replace(NEEDLESS_QUOTES, '$1$2');

export function csvOf(rows: unknown[][]): string {
  // Text is quoted, so that a semicolon in a name starts no new cell where that is the separator.
  const quotes = (value: unknown) => typeof value === 'string';
  return BYTE_ORDER_MARK + Papa.unparse(rows, { escapeFormulae: FORMULA, quotes });
}
