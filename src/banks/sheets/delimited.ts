// Reads a table that was saved or pasted as text.
import type { ColumnChoice } from '../column-choice.js';
import { SURENESS, type Claim } from '../reader.js';
import { findLayout } from './columns.js';
import { csvRows, DELIMITERS } from './csv.js';
import { commonest, filledCount, shareOf, type Row } from './rows.js';
import { chosenLayout, raisedBy, startOf, unknownTable } from './sample.js';
import { readTable } from './table.js';

/** How much of a text is searched for a table's header. */
const SAMPLE = { characters: 100_000, rows: 50 };
const LEAST_EVENNESS = 0.7;

/** How much rows look like a table's, from 0 up. Prose has commas too, but not as many in each line. */
function tableLikeness(all: Row[], delimiter: string): number {
  const rows = all.slice(startOf(all));
  const width = commonest(rows.map(({ cells }) => cells.length));
  const evenness = shareOf(rows, (row) =>
    delimiter === '\t' ? filledCount(row) > 1 : row.cells.length === width && filledCount(row) > 1,
  );
  if (rows.length < 2 || evenness < LEAST_EVENNESS) return 0;
  return evenness + (delimiter === '\t' ? 1 : 1 - 1 / width);
}

export function claim(text: string, choice?: ColumnChoice): Claim | undefined {
  const start = text.slice(0, SAMPLE.characters);
  const candidates = DELIMITERS.map((delimiter) => {
    const rows = csvRows(start, delimiter, SAMPLE.rows);
    return { delimiter, layout: findLayout(rows), likeness: tableLikeness(rows, delimiter) };
  });
  const { delimiter, layout, likeness } =
    candidates.find(({ layout }) => layout) ??
    candidates.sort((a, b) => b.likeness - a.likeness)[0]!;
  if (!layout && !likeness) return undefined;
  return {
    sureness: raisedBy(choice, layout ? SURENESS.certain : SURENESS.lastResort),
    read(collector) {
      const rows = csvRows(text, delimiter);
      const taken = choice ? chosenLayout(rows, choice, layout) : layout;
      if (!taken) throw unknownTable(rows);
      return readTable({ rows, unit: 'row', delimiter }, taken, collector);
    },
  };
}
