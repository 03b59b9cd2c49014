// Tells from all of a table's keys how they are written, where one alone could mean two things.
import type { Phrase } from '../../engine/phrase.js';
import { tidyHeader, type Layout } from './columns.js';
import { readingsOf, type KeyReadings, type KeyStyle } from './key-readings.js';
import { TABLE_DOUBTS } from './wording.js';

export interface KeyedRow {
  options: string[];
  key: string;
}

export interface TableKeyStyle extends KeyStyle {
  /** The reading that the table's other keys show to be the one that is meant. */
  usual?: keyof KeyReadings;
  /** What the teacher should check about the whole table. */
  warning?: Phrase;
}

/** It takes so many keys that can be read in only one way to decide for the rest. */
const LEAST_EXAMPLES = 3;

function usualReading(readings: KeyReadings[]): keyof KeyReadings | undefined {
  const positions = readings.filter(({ byPosition, byText }) => byPosition && !byText).length;
  const texts = readings.filter(({ byPosition, byText }) => byText && !byPosition).length;
  if (positions >= LEAST_EXAMPLES && !texts) return 'byPosition';
  return texts >= LEAST_EXAMPLES && !positions ? 'byText' : undefined;
}

/** `header` is the table's header row, or is empty. */
export function keyStyleOf(rows: KeyedRow[], layout: Layout, header: string[]): TableKeyStyle {
  if (layout.name !== 'table') return { isAlwaysPosition: true };
  const headerOf = (column = -1) => tidyHeader(header[column] ?? '');
  const firstOption = headerOf(layout.columns.option?.[0]);
  const isIndex = /\b(index|idx)\b/.test(headerOf(layout.columns.answer?.[0]));

  const numbered = rows
    .filter(({ key }) => /^\d(\.0+)?$/.test(key))
    .map(({ options, key }) => ({ options, number: Number(key) }))
    .filter(({ options, number }) => isIndex || !options.includes(String(number)));
  const hasZero = numbered.some(({ number }) => number === 0);
  const reachesCount = numbered.some(
    ({ options, number }) => number === options.filter(Boolean).length,
  );
  const isHeadedZero = /(^|\D)0$/.test(firstOption);
  const first = !reachesCount && (hasZero || isHeadedZero) ? 0 : 1;

  const style = { first, isAlwaysPosition: isIndex } as const;
  const usual = usualReading(rows.map(({ options, key }) => readingsOf(options, key, style)));
  // A 0 might also mean that a question has no right answer, so the teacher is told.
  if (first === 0)
    return { ...style, usual, warning: isHeadedZero ? undefined : TABLE_DOUBTS.fromZero };
  // Choices that are headed 1, 2 and 3 say how they are counted, but a program's index may not follow them.
  const isHeadedOne = /(^|\D)1\b/.test(firstOption) && !isIndex;
  const isUnproven = numbered.length > 0 && !reachesCount && !isHeadedOne;
  return { ...style, usual, warning: isUnproven ? TABLE_DOUBTS.fromOne : undefined };
}
