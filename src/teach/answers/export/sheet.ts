// Turns a list of things into a CSV file, with a row for each.
import type { Phrase } from '../../../engine/phrase.js';
import { percent } from '../../../engine/standings.js';
import type { Translator } from '../../../engine/translator.js';
import { csvOf } from '../../../ui/csv.js';
import { DATA_EXPORT } from './wording.js';

type Cell = string | number | boolean | null | undefined;

export type Column<Row> = [header: Phrase | string, cellOf: (row: Row) => Cell];

export function sheetOf<Row>(rows: Row[], columns: Column<Row>[], t: Translator): string {
  const { yes, no } = t({ yes: DATA_EXPORT.yes, no: DATA_EXPORT.no });
  const inWords = (cell: Cell) => (typeof cell !== 'boolean' ? cell : cell ? yes : no);
  return csvOf([
    columns.map(([header]) => t(header)),
    ...rows.map((row) => columns.map(([, cellOf]) => inWords(cellOf(row)))),
  ]);
}

export const scoreCell = (score: number | null) => (score === null ? null : percent(score));

/** Makes a function that writes a moment as `2030-01-31 09:05:00`, which any spreadsheet can sort. */
export function timeWriter(timeZone: string): (ms?: number) => string {
  const format = new Intl.DateTimeFormat('en', {
    timeZone,
    hourCycle: 'h23',
    year: 'numeric',
    month: '2-digit',
    day: '2-digit',
    hour: '2-digit',
    minute: '2-digit',
    second: '2-digit',
  });
  return (ms) => {
    if (ms === undefined) return '';
    const parts = format.formatToParts(ms).map(({ type, value }) => [type, value]);
    const { year, month, day, hour, minute, second } = Object.fromEntries(parts);
    return `${year}-${month}-${day} ${hour}:${minute}:${second}`;
  };
}
