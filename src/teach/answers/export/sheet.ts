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
