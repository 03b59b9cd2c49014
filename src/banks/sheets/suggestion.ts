// Guesses what an unknown table's columns hold. The guess is only ever shown, for a teacher to confirm.
import { COLUMN_ROLES, type ColumnChoice, type ColumnRole } from '../column-choice.js';
import { rolesNamedIn } from './columns.js';
import { shareOf } from './rows.js';
import { unnamedChoices } from './unnamed-choices.js';

const MOST = 0.7;
const LONGEST_NAME = 40;
const ASKS = /[?？؟]|_{3}/;
const NUMERIC = /^[-+]?[\d.,]+%?$/;
const POSITION = /^[a-h1-6]$/i;

/** A header's cells are short words that ask nothing, and that their columns do not repeat. */
const isHeader = ([first = [], ...rest]: string[][]) =>
  first.every(
    (cell, column) =>
      !cell ||
      (cell.length <= LONGEST_NAME &&
        !ASKS.test(cell) &&
        !NUMERIC.test(cell) &&
        !rest.some((row) => row[column] === cell)),
  );

/** Questions ask, and failing that they are the longest texts. */
function questionLikeness(cells: string[]): number {
  const texts = cells.filter((cell) => cell && !NUMERIC.test(cell));
  const length = texts.join('').length / (cells.length || 1);
  return shareOf(cells, (cell) => ASKS.test(cell)) + length / (length + LONGEST_NAME) / 2;
}

/** `rows` are all of one width. */
export function suggestColumns(rows: string[][]): ColumnChoice {
  const hasHeader = isHeader(rows);
  const [header = []] = rows;
  const body = hasHeader ? rows.slice(1) : rows;
  const named = hasHeader ? rolesNamedIn(header) : [];
  const roles = header.map(
    (_, column): ColumnRole => COLUMN_ROLES.find((role) => role === named[column]) ?? 'ignored',
  );
  const cellsIn = (column: number) => body.map((row) => row[column]!);
  const unnamed = () =>
    [...header.keys()].filter(
      (column) => !named[column] && roles[column] === 'ignored' && cellsIn(column).some(Boolean),
    );
  const assign = (columns: (number | undefined)[], role: ColumnRole) => {
    for (const column of columns) if (column !== undefined) roles[column] = role;
  };

  if (!roles.includes('question')) {
    const likeness = (column: number) => questionLikeness(cellsIn(column));
    assign([unnamed().sort((a, b) => likeness(b) - likeness(a))[0]], 'question');
  }
  if (roles.includes('answer')) {
    assign(unnamedChoices(named, body), 'option');
    return { roles, hasHeader };
  }

  // An answer that follows two or more choices gives the place of one, or repeats it.
  const later = unnamed().filter((column) => column > roles.indexOf('question'));
  const choicesBefore = (key: number) =>
    [...header.keys()].filter(
      (column) => roles[column] === 'option' || (column < key && later.includes(column)),
    );
  const key = later.find((column) => {
    const choices = choicesBefore(column);
    const namesChoice = (row: string[]) =>
      POSITION.test(row[column]!) || choices.some((each) => row[each] && row[each] === row[column]);
    return choices.length > 1 && shareOf(body, namesChoice) >= MOST;
  });
  if (key !== undefined) assign(choicesBefore(key), 'option');
  assign([key ?? later[0] ?? unnamed()[0]], 'answer');
  return { roles, hasHeader };
}
