// Reads a workbook's sheets, once their cells have been turned into rows of text.
import { readTermList } from '../cards/terms.js';
import type { Collector } from '../collector.js';
import type { ColumnChoice } from '../column-choice.js';
import { refusal } from '../limits.js';
import { findLayout } from './columns.js';
import { filledCount, type Row } from './rows.js';
import { chosenLayout, unknownTable } from './sample.js';
import { readTable } from './table.js';

export interface Sheet {
  name: string;
  rows: Row[];
}

export function readWorkbook(all: Sheet[], collector: Collector, choice?: ColumnChoice): string {
  const sheets = all.filter(({ rows }) => rows.length);
  const tables = sheets.flatMap((sheet) => {
    const layout = findLayout(sheet.rows);
    return layout ? { ...sheet, layout } : [];
  });
  const formats = tables.map(({ name, rows, layout }, at) => {
    collector.file = sheets.length > 1 ? name : '';
    const taken = choice && !at ? chosenLayout(rows, choice, layout) : layout;
    return readTable({ rows, unit: 'row' }, taken, collector);
  });
  if (formats[0]) return formats[0];
  const rows = sheets.find(({ rows }) => rows.some((row) => filledCount(row) > 1))?.rows;
  if (!rows) throw refusal('noHeader');
  if (rows.every((row) => filledCount(row) <= 2)) {
    const pairs = rows.map(({ number, cells }) => ({ number, cells: cells.filter(Boolean) }));
    return readTermList({ rows: pairs, unit: 'row' }, collector, choice);
  }
  if (!choice) throw unknownTable(rows);
  return readTable({ rows, unit: 'row' }, chosenLayout(rows, choice), collector);
}
