// A table's rows, whether they came from text or from a workbook.
import type { Phrase } from '../../engine/phrase.js';
import type { Prose } from '../../engine/questions/prose.js';
import type { ParsedQuestion } from '../collector.js';

/** What is known of a cell beyond its text. */
export interface Detail {
  /** The text with the formatting that bears on its meaning. */
  prose?: Prose;
  /** A spelling that can mean nothing else, for an answer that is to be typed. */
  exact?: string;
  /** The spelling of a day and month that look like a fraction, for a question that asks for a date. */
  asDate?: string;
  /** Why no question can be made with this cell. */
  fault?: Phrase;
  /** The number of the last row that a merged cell covers. */
  lastRow?: number;
}

export interface Cell extends Detail {
  text: string;
}

/** Something that lies on a row, or in one of its cells. */
export interface Drawing {
  column: number;
  /** A shape may be a mere ornament. A chart counts as a picture that has no source. */
  kind: 'picture' | 'shape';
  /** A picture's bytes, or its address. */
  source?: Uint8Array | string;
  alt?: string;
  /** It reaches well into the rows below, to which it might belong instead. */
  isAstride?: boolean;
}

export interface Row {
  number: number;
  cells: string[];
  /** These go by column, and most cells have none. */
  details?: (Detail | undefined)[];
  drawings?: Drawing[];
  /** It has filled cells beyond the last column that is read. */
  isCut?: boolean;
  /** What had to be guessed when the row was cut into cells. */
  doubt?: Phrase;
}

export interface Table {
  /** Empty rows are left out. */
  rows: Row[];
  /** What the file's places are called. */
  unit: 'row' | 'line';
  /** What stands between the cells. It is absent for a workbook. */
  delimiter?: string;
  /** How the delimiter is named to the teacher, where a line may lack it. */
  separatorName?: Phrase | string;
  /** Gives a reader for each question of a row that does not follow the table's columns. */
  readersOfOddRow?(row: Row): (() => ParsedQuestion)[] | undefined;
}

/** Puts a cell in its row. Any columns before it that have none are left empty. */
export function putCell(row: Row, column: number, { text, ...detail }: Cell): void {
  while (row.cells.length < column) row.cells.push('');
  row.cells[column] = text;
  if (Object.values(detail).some(Boolean)) (row.details ??= [])[column] = detail;
}

export const filledCount = ({ cells }: Row) => cells.filter(Boolean).length;

/** The share of the items that pass the test. It is 0 when there are none. */
export const shareOf = <Item>(items: Item[], test: (item: Item, at: number) => unknown) =>
  items.filter(test).length / (items.length || 1);

/** The number that occurs most often. Of two that occur equally often, it is the first to get there. */
export function commonest(numbers: number[]): number {
  const counts = new Map<number, number>();
  let best = 0;
  for (const number of numbers) {
    counts.set(number, (counts.get(number) ?? 0) + 1);
    if (counts.get(number)! > (counts.get(best) ?? 0)) best = number;
  }
  return best;
}
