// Keeps the work on a table in proportion to the size of its file.
import type { Phrase } from '../../engine/phrase.js';
import { LIMITS, refusal } from '../limits.js';
import type { Cell } from './rows.js';
import { TABLE_REFUSALS, TABLE_SKIPS } from './wording.js';

export const TABLE_LIMITS = {
  columns: 200,
  cells: 5_000_000,
  quotes: 2_000_000,
  cellCharacters: 50_000,
};

/** So much of a cell that is too long is kept, for the teacher to know it by. */
const KEPT_CHARACTERS = 200;

export const isTooLong = (text: string) => text.length > TABLE_LIMITS.cellCharacters;

/** Stands for a cell that is too long to be worked on. */
export const cutShort = (text: string): Cell => ({
  text: text.slice(0, KEPT_CHARACTERS),
  fault: TABLE_SKIPS.longCell.with({ max: TABLE_LIMITS.cellCharacters }),
});

/** Makes a function that adds up what it is given, and refuses the file when that passes the limit. */
function counter(max: number, why: Phrase): (count: number) => void {
  let total = 0;
  return (count) => {
    total += count;
    if (total > max) throw refusal(why, { max });
  };
}

/** A file can state a text once and use it many times, but no more than it could have held written out. */
export const textCounter = () => counter(LIMITS.bytes, TABLE_REFUSALS.tooMuchText);

/** Empty cells count too, where they come before a filled one. */
export const cellCounter = () => counter(TABLE_LIMITS.cells, TABLE_REFUSALS.tooManyCells);

export const quoteCounter = () => counter(TABLE_LIMITS.quotes, TABLE_REFUSALS.tooManyQuotes);
