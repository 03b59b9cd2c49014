// Reads rows of two cells as a list of terms, whether they came from text or from a workbook.
import { quote } from '../../engine/settings.js';
import type { Collector } from '../collector.js';
import type { ColumnChoice } from '../column-choice.js';
import { columnsWith, type Layout } from '../sheets/columns.js';
import type { Table } from '../sheets/rows.js';
import { chosenLayout } from '../sheets/sample.js';
import { readTable } from '../sheets/table.js';
import { CARD_DOUBTS } from '../sheets/wording.js';
import { skip } from '../skips.js';
import { findHeader } from './header.js';

/** Gives the name of the format. */
export function readTermList(table: Table, collector: Collector, choice?: ColumnChoice): string {
  const { rows, unit } = table;
  const header = findHeader(rows);
  const found: Layout = {
    name: 'terms',
    columns: columnsWith(header?.isReversed ? ['definition', 'term'] : ['term', 'definition']),
    start: header?.at ?? 0,
    hasHeader: !!header,
    width: 2,
    isSpanish: false,
  };
  if (choice) return readTable(table, chosenLayout(rows, choice, found), collector);

  // What is passed over is reported, unless it is plainly two headings.
  const reported = rows.slice(0, found.start + (header?.evidence === 'sides' ? 1 : 0));
  for (const { number, cells } of reported) {
    // Excel reads a first line such as `sep=;` for the delimiter.
    if (cells[0] === 'sep=') continue;
    const [prompt = '', text = ''] = cells;
    const remains = { prompt, answers: [{ text, isRight: true }] };
    collector.add(
      unit,
      number,
      () => skip('header'),
      () => remains,
    );
  }
  if (header?.evidence === 'looks') {
    const { number, cells } = rows[header.at]!;
    const names = { term: quote(cells[0]), definition: quote(cells[1]) };
    collector.warn(CARD_DOUBTS.header.with(names), { unit, number });
  }
  return readTable(table, found, collector);
}
