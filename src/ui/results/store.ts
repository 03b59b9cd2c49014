// The results of the matches that ended on this page, which the winners board lists.
import type { EndReason } from '../../engine/game.js';
import type { Review } from '../../engine/questions/record.js';
import type { Standing } from '../../engine/standings.js';
import { RecordStore } from '../browser/record-store.js';
import { pageName } from '../browser/storage.js';
import type { Circumstances } from '../play/outcome.js';

export interface Result extends Circumstances {
  game: string;
  matchId: string;
  /** The id of the game's element. */
  owner: string;
  /** Milliseconds since 1970. */
  endedAt: number;
  reason: EndReason;
  ms: number;
  standings: Standing[];
  /** Each seat's review. */
  review: Review[];
}

const MOST_RESULTS = 100;

const records = new RecordStore<Result>('result');
const idOf = (matchId = '') => `${pageName()}:${matchId}`;

/** This page's results, newest first. */
export const keptResults = () => records.list(idOf()).sort((a, b) => b.endedAt - a.endedAt);

export function forgetResults(results: Result[]): void {
  for (const { matchId } of results) records.remove(idOf(matchId));
}

export const hasResult = (matchId: string) =>
  records.list(idOf(matchId)).some((result) => result.matchId === matchId);

/** A match's first result stands, whichever tab or old save ends it again. */
export function keepResult(ended: Omit<Result, 'endedAt'>, mayStore: boolean): void {
  if (hasResult(ended.matchId)) return;
  records.put(idOf(ended.matchId), { ...ended, endedAt: Date.now() }, mayStore);
  forgetResults(keptResults().slice(MOST_RESULTS));
}
