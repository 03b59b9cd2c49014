// Shows a teacher the top of a table, and lays the table out as they then say.
import {
  COLUMN_ROLES,
  isEnough,
  UnknownTable,
  type ColumnChoice,
  type TableSample,
} from '../column-choice.js';
import { SURENESS } from '../reader.js';
import { columnsWith, findLayout, rolesNamedIn, type Layout } from './columns.js';
import { TABLE_LIMITS } from './limits.js';
import { commonest, filledCount, type Row } from './rows.js';
import { suggestColumns } from './suggestion.js';
import { TABLE_REFUSALS } from './wording.js';

const SHOWN = { rows: 6, columns: TABLE_LIMITS.columns, characters: 120 };
const ROWS_STUDIED = 50;

/** Passes over a title and notes, which fill fewer cells than the rows of the table do. */
export function startOf(rows: Row[]): number {
  const counts = rows.slice(0, ROWS_STUDIED).map(filledCount);
  const usual = commonest(counts.filter((count) => count > 1));
  return Math.max(
    0,
    counts.findIndex((count) => count > 1 && count > usual / 2),
  );
}

const cut = (text: string) =>
  text.length > SHOWN.characters
    ? `${text.slice(0, SHOWN.characters).replace(/[\uD800-\uDBFF]$/, '')}…`
    : text;

/** Gives the cells of some rows, all to one width. */
function gridOf(rows: Row[], start: number, count: number): string[][] {
  const studied = rows.slice(start, start + ROWS_STUDIED);
  const widths = studied.map(({ cells }) => cells.map(Boolean).lastIndexOf(true) + 1);
  const length = Math.min(SHOWN.columns, Math.max(0, ...widths));
  return studied
    .slice(0, count)
    .map(({ cells }) => Array.from({ length }, (_, column) => cut(cells[column] ?? '')));
}

export function sampleOf(rows: Row[], { columns, start, hasHeader }: Layout): TableSample {
  const shown = gridOf(rows, start, SHOWN.rows);
  const roles = (shown[0] ?? []).map((_, column) =>
    columns.passage?.includes(column)
      ? 'question'
      : (COLUMN_ROLES.find((role) => columns[role]?.includes(column)) ?? 'ignored'),
  );
  return { rows: shown, columns: { roles, hasHeader } };
}

/** Makes the refusal of a table whose columns the teacher has yet to name. */
export function unknownTable(rows: Row[]): UnknownTable {
  const grid = gridOf(rows, startOf(rows), ROWS_STUDIED);
  return new UnknownTable(TABLE_REFUSALS.unknown, {
    rows: grid.slice(0, SHOWN.rows),
    columns: suggestColumns(grid),
  });
}

/** `found` is the layout with which the table was shown, if it was recognised. */
export function chosenLayout(
  rows: Row[],
  choice: ColumnChoice,
  found: Layout | undefined = findLayout(rows),
): Layout {
  const { roles, hasHeader } = choice;
  const start = found?.start ?? startOf(rows);
  if (!isEnough(roles))
    throw new UnknownTable(TABLE_REFUSALS.notEnough, {
      rows: gridOf(rows, start, SHOWN.rows),
      columns: choice,
    });
  const named = hasHeader ? rolesNamedIn(rows[start]?.cells ?? []) : [];
  // A sound cannot be played, so its column is shown as ignored, but it still stops its question.
  const columns = columnsWith(
    roles.map((role, column) => (role === 'ignored' && named[column] === 'sound' ? 'sound' : role)),
  );
  // Of several columns of question text, one is the question and the others lead up to it.
  if (columns.question) {
    const { question: all } = columns;
    const asked = all.find((column) => named[column] === 'question') ?? all.at(-1)!;
    columns.question = [asked];
    columns.passage = all.filter((column) => column !== asked);
  }
  // The header may number the choices in another order than that of their columns.
  const options = found?.columns.option;
  if (options && String([...options].sort((a, b) => a - b)) === String(columns.option))
    columns.option = options;
  const tableName = !found || found.name === 'terms' ? 'table' : found.name;
  return {
    name: columns.question ? tableName : 'terms',
    columns,
    start,
    hasHeader,
    width: Math.max(roles.length, rows[start]?.cells.length ?? 0),
    isSpanish: !!found?.isSpanish,
  };
}

/**
 * Once the teacher has named the columns, a reader of tables outbids all others. Such readers keep
 * their order, so that the one whose sample was shown is the one that reads.
 */
export const raisedBy = (choice: ColumnChoice | undefined, sureness: number) =>
  choice ? SURENESS.certain + sureness : sureness;
