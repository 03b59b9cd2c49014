// Finds a table's choices where its header names the answer, but has no known word for them.
import { shareOf } from './rows.js';

const MOST = 0.7;
const LEAST_ROWS = 2;
const CHOICE_ROLES = ['option', 'options', 'wrong'];
/** These are the ways of counting choices. */
const PLACES = ['abcdefgh', '12345678', '01234567'];

/**
 * `roles` is what the header calls each column. Gives the columns that it has no role for, if the
 * answers repeat their cells or give places among them.
 */
export function unnamedChoices(roles: (string | undefined)[], rows: string[][]): number[] {
  const answer = roles.indexOf('answer');
  const keyed = rows.filter((cells) => cells[answer]);
  if (keyed.length < LEAST_ROWS || CHOICE_ROLES.some((role) => roles.includes(role))) return [];
  const question = roles.indexOf('question');
  const columns = [...roles.keys()].filter(
    (column) =>
      column > question && !roles[column] && shareOf(keyed, (cells) => cells[column]) >= MOST,
  );
  if (columns.length < 2) return [];

  const repeats = keyed.map((cells) => columns.find((column) => cells[column] === cells[answer]));
  // A column that is a mere copy of the answers is always the one that is repeated.
  const areRepeated =
    shareOf(repeats, Boolean) >= MOST && new Set(repeats.filter(Boolean)).size > 1;
  const arePlaces = keyed.every((cells) => {
    const key = cells[answer]!.toLowerCase();
    return PLACES.some((places) => places.slice(0, columns.length).split('').includes(key));
  });
  return areRepeated || arePlaces ? columns : [];
}
