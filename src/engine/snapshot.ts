import type { EndReason, GameTypes } from './game.js';
import type { Match } from './match.js';
import type { Review } from './questions/record.js';
import type { Seat } from './seats.js';
import type { Standing } from './standings.js';

/** How a match stands, as plain JSON. */
export interface Snapshot<T extends GameTypes> {
  matchId: string;
  seats: Seat[];
  view: T['view'];
  /** The actions that are open to this device. */
  actions: T['action'][];
  standings: Standing[];
  paused: boolean;
  canPause: boolean;
  /** Whose move it is, when that is someone on another device. */
  waitingFor?: string;
  end: { reason: EndReason; ms: number; review: Review[] } | null;
}

/**
 * A match is not over for its players while slow work, such as finding par, is still to come in.
 */
export function endOf<T extends GameTypes>(match: Match<T>): Snapshot<T>['end'] {
  const reason = match.jobs.length ? null : match.ending;
  return reason && { reason, ms: match.ms, review: match.review() };
}
