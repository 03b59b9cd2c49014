// Reads a workbook's sheets, once their cells have been turned into rows of text.
import { isTermList } from '../cards/evidence.js';
import { readTermList } from '../cards/term-list.js';
import type { Collector } from '../collector.js';
import type { ColumnChoice } from '../column-choice.js';
import { refusal } from '../limits.js';
import { findLayout, type Layout } from './columns.js';
import { filledCount, putCell, shareOf, type Row } from './rows.js';
import { chosenLayout, startOf, unknownTable } from './sample.js';
import { readTable } from './table.js';
import { TABLE_DOUBTS } from './wording.js';

export interface Sheet {
  name: string;
  isHidden: boolean;
  /** It has pictures that are fixed to the page, and so belong to no row. */
  hasLoosePictures?: boolean;
  rows: Row[];
}

const ROWS_STUDIED = 50;

const isDivided = (row: Row) => filledCount(row) > 1;

const headerOf = ({ rows }: Sheet, layout?: Layout) =>
  JSON.stringify(rows[layout?.start ?? startOf(rows)]?.cells);

/** Gives a sheet's rows as pairs, if it has two columns of terms and definitions. */
function termsIn({ rows }: Sheet): Row[] | undefined {
  if (rows.some((row) => filledCount(row) > 2)) return undefined;
  const pairs = rows.map(({ details, drawings, cells, ...rest }) => {
    const pair: Row = { ...rest, cells: [] };
    const columns = [...cells.keys()].filter((column) => cells[column]);
    columns.forEach((column, at) =>
      putCell(pair, at, { text: cells[column]!, ...details?.[column] }),
    );
    pair.drawings = drawings?.map((each) => ({ ...each, column: columns.indexOf(each.column) }));
    return pair;
  });
  return isTermList(pairs) ? pairs : undefined;
}

/** Tells a sheet that may hold questions from one of instructions, settings or marks. */
function mayHoldQuestions(sheet: Sheet): boolean {
  const rows = sheet.rows.slice(0, ROWS_STUDIED).filter(isDivided);
  const asking = shareOf(rows, ({ cells }) => cells.some((cell) => /[?？؟]|___/.test(cell)));
  const worded = shareOf(
    rows,
    ({ cells }) => cells.filter((cell) => /\p{L}/u.test(cell)).length > 2,
  );
  return asking >= 0.3 || (rows.length > 2 && (worded >= 0.8 || !!termsIn(sheet)));
}

/** The teacher is shown one sheet. What they say of it goes for all that have the same header. */
function layoutsOf(sheets: Sheet[], shown: Sheet, choice?: ColumnChoice): Map<Sheet, Layout> {
  const header = headerOf(shown, findLayout(shown.rows));
  const layouts = new Map<Sheet, Layout>();
  for (const sheet of sheets) {
    const found = findLayout(sheet.rows);
    const isAlike = sheet === shown || (choice?.hasHeader && headerOf(sheet, found) === header);
    const layout = choice && isAlike ? chosenLayout(sheet.rows, choice, found) : found;
    if (layout) layouts.set(sheet, layout);
  }
  return layouts;
}

/** Gives the name of the format. */
export function readWorkbook(all: Sheet[], collector: Collector, choice?: ColumnChoice): string {
  const filled = all.filter(({ rows }) => rows.some(filledCount));
  const visible = filled.filter(({ isHidden }) => !isHidden);
  const known = visible.find(({ rows }) => findLayout(rows));
  const shown =
    known ?? visible.find(mayHoldQuestions) ?? visible.find(({ rows }) => rows.some(isDivided));
  if (!shown) throw refusal('noHeader');
  const pairs = known ? undefined : termsIn(shown);
  if (!known && !pairs && !choice) throw unknownTable(shown.rows);

  const layouts = pairs ? undefined : layoutsOf(visible, shown, choice);
  const formats = filled.map((sheet) => {
    const layout = layouts?.get(sheet);
    collector.file = visible.length > 1 || sheet.isHidden ? sheet.name : '';
    if (sheet.hasLoosePictures && (layout || sheet === shown))
      collector.warn(TABLE_DOUBTS.loosePictures);
    if (layout) return readTable({ rows: sheet.rows, unit: 'row' }, layout, collector);
    if (pairs && sheet === shown)
      return readTermList({ rows: pairs, unit: 'row' }, collector, choice);
    if (sheet.isHidden && findLayout(sheet.rows)) collector.warn(TABLE_DOUBTS.hiddenSheet);
    if (!sheet.isHidden && mayHoldQuestions(sheet)) collector.warn(TABLE_DOUBTS.unreadSheet);
    return undefined;
  });
  return formats[filled.indexOf(shown)]!;
}
