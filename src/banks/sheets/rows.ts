// A table's rows, whether they came from text or from a workbook.
import type { Phrase } from '../../engine/phrase.js';

export interface Row {
  number: number;
  cells: string[];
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
