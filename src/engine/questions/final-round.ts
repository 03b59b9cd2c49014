// When a race ends, a final round asks more of anyone who has had fewer than `min-questions`.
import type { Seat } from '../seats.js';
import type { Pupil } from './answerer.js';
import { LEVELS, type Level } from './levels.js';

/** The part of a game's state that says who must still be asked. */
export interface Quota {
  seats: Seat[];
  pupils: Pupil[];
  minQuestions: number;
}

/** How many more questions a seat must be asked. Computers are not graded, so they owe none. */
export function questionsOwed({ seats, pupils, minQuestions }: Quota, seat: number): number {
  const { marks, isExcused } = pupils[seat]!;
  return seats[seat]!.computer || isExcused ? 0 : Math.max(0, minQuestions - marks.length);
}

export const seatsOwing = (quota: Quota): number[] =>
  [...quota.seats.keys()].filter((seat) => questionsOwed(quota, seat));

/** The final round comes back to a skipped player who is present, while it has others to ask. */
export function skipInFinalRound(quota: Quota, seat: number, isPresent: boolean): void {
  const othersOwe = seatsOwing(quota).some((other) => other !== seat);
  if (!isPresent || !othersOwe) quota.pupils[seat]!.isExcused = true;
}

/** Where no square sets the level, each pupil goes through the levels in turn. */
export const nextLevelFor = ({ marks }: Pupil): Level => LEVELS[marks.length % LEVELS.length]!;
