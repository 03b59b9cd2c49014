// The deals whose solution this browser has shown, in whole or as hints. They set no more high
// scores.
import { fingerprint } from '../../../engine/hash.js';
import type { Deal } from '../../../engine/tile-puzzle/board.js';
import { dealText } from '../../../engine/tile-puzzle/read-deal.js';
import { RecordStore } from '../../../ui/browser/record-store.js';

interface ShownDeal {
  id: string;
  /** Milliseconds since 1970. */
  shownAt: number;
  /**
   * A race in which a rival's solution was seen. That is part of racing, so the race itself counts.
   */
  exceptIn?: string;
  /** The latest match that was refused a high score for this. */
  refusedIn?: string;
}

const MOST_DEALS = 200;

/** Like high scores, these belong to the whole site. */
const records = new RecordStore<ShownDeal>('shown-deal');

const idOf = (deal: Deal) => fingerprint(dealText(deal));
const recordOf = (deal: Deal): ShownDeal | undefined => records.list(idOf(deal))[0];

export function wasShown(deal: Deal, matchId: string): boolean {
  const record = recordOf(deal);
  return !!record && record.exceptIn !== matchId;
}

export const wasRefused = (deal: Deal, matchId: string) => recordOf(deal)?.refusedIn === matchId;

function put(record: ShownDeal, mayStore: boolean): void {
  // A page that may not store must not take a record out of storage either.
  const isKept = records.list(record.id).length > 0 && records.isStored(record.id);
  records.put(record.id, record, mayStore || isKept);
}

export function noteShown(deal: Deal, mayStore: boolean, exceptIn?: string): void {
  const earlier = recordOf(deal);
  const isExcepted = !earlier || earlier.exceptIn === exceptIn;
  const record = { ...earlier, id: idOf(deal), shownAt: Date.now() };
  put({ ...record, exceptIn: isExcepted ? exceptIn : undefined }, mayStore);
  if (earlier || !mayStore) return;
  const newestFirst = records.list().sort((a, b) => b.shownAt - a.shownAt);
  for (const { id } of newestFirst.slice(MOST_DEALS)) records.remove(id);
}

/**
 * Records that a match got no high score, so that its last screen can say why, even after a reload.
 */
export function noteRefused(deal: Deal, matchId: string, mayStore: boolean): void {
  put({ ...recordOf(deal)!, refusedIn: matchId }, mayStore);
}
