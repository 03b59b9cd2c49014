// Reads a table that was saved or pasted as text.
import { SURENESS, type Claim } from '../reader.js';
import { findLayout } from './columns.js';
import { csvRows, DELIMITERS } from './csv.js';
import { readTable } from './table.js';

/** How much of a text is searched for a table's header. */
const HEADER_SAMPLE = { characters: 100_000, rows: 50 };

export function claim(text: string): Claim | undefined {
  for (const delimiter of DELIMITERS) {
    const sample = text.slice(0, HEADER_SAMPLE.characters);
    const layout = findLayout(csvRows(sample, delimiter, HEADER_SAMPLE.rows));
    if (!layout) continue;
    return {
      sureness: SURENESS.certain,
      read(collector) {
        readTable(csvRows(text, delimiter), layout, collector, delimiter);
        return layout.name;
      },
    };
  }
  return undefined;
}
