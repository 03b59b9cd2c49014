// Reads a table that was saved or pasted as text.
import type { ColumnChoice } from '../column-choice.js';
import { SURENESS, type Claim } from '../reader.js';
import { findLayout, type Layout } from './columns.js';
import { csvRows, DELIMITERS } from './csv.js';
import { commonest, filledCount, shareOf, type Row } from './rows.js';
import { chosenLayout, raisedBy, startOf, unknownTable } from './sample.js';
import { readTable } from './table.js';

/** How much of a text is searched for a table's header. */
const SAMPLE = { characters: 100_000, rows: 50 };
const LEAST_EVENNESS = 0.7;
/** The largest share of a table's rows that may have no delimiter at all. */
const MOST_UNDIVIDED = 0.7;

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

/** A title such as “Questions, answers and notes” is no header, as no rows of cells follow it. */
function headsTable({ start }: Layout, rows: Row[]): boolean {
  const body = rows.slice(start + 1);
  const isTitle = shareOf(body, ({ cells }) => cells.length === 1) > MOST_UNDIVIDED;
  return body.length < 3 || !isTitle;
}

export function claim(text: string, choice?: ColumnChoice): Claim | undefined {
  const start = text.slice(0, SAMPLE.characters);
  const candidates = DELIMITERS.map((delimiter) => {
    const rows = csvRows(start, delimiter, { most: SAMPLE.rows });
    const layout = findLayout(rows);
    return {
      delimiter,
      layout: layout && headsTable(layout, rows) ? layout : undefined,
      likeness: tableLikeness(rows, delimiter),
    };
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
