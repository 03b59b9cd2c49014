import { copy } from './copy.js';
import type { GameTypes } from './game.js';
import type { Saved } from './save.js';
import type { Translator } from './translator.js';

/** How a game's save is made small. History may go, but never the position or the marks. */
export interface Compaction<T extends GameTypes> {
  /** The lower `detail` is, the less history stays. At 0 none does. */
  compact(state: T['state'], detail: number, options: T['options'], t: Translator): void;
  /** Puts back what the page's own options still hold. */
  expand?(state: T['state'], options: T['options']): void;
}

const DETAILS = [32, 16, 12, 8, 6, 4, 3, 2, 1, 0];

/** The last `count` items. Unlike `slice(-count)`, it gives none for 0. */
export const latest = <Item>(items: Item[], count: number) =>
  items.slice(Math.max(0, items.length - count));

/** Yields one copy of a save again and again, with less detail each time. */
export function* compactedSaves<T extends GameTypes>(
  saved: Saved<T['state']>,
  compaction: Compaction<T>,
  options: T['options'],
  t: Translator,
): Generator<Saved<T['state']>> {
  const smaller = copy(saved);
  for (const detail of DETAILS) {
    compaction.compact(smaller.state, detail, options, t);
    yield smaller;
  }
}
