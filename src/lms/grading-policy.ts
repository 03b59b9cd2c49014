// What a teacher decides about grading, and how each of those settings is read.
import { readChoice, readNumber, readSwitch } from '../engine/settings.js';

/** Which of a learner's games counts. The setting that chooses it is named `attempt`. */
export const COUNTINGS = ['best', 'first', 'last'] as const;
export type Counting = (typeof COUNTINGS)[number];

const MOST_GAMES = 100;

export interface GradingPolicy {
  counting: Counting;
  passMark?: number;
  maxGames?: number;
  extraTime: boolean;
}

export const readMaxGames = (maxGames: unknown) =>
  readNumber({ maxGames }, 'max-games', { min: 1, max: MOST_GAMES, whole: true });

export const readExtraTime = (extraTime: unknown) => readSwitch({ extraTime }, 'extra-time', true);

export const readCounting = (attempt: unknown) => readChoice({ attempt }, 'attempt', COUNTINGS);

export function readPassMark(mark: unknown) {
  const passMark = String(mark ?? '').replace(/%\s*$/, '');
  return readNumber({ passMark }, 'pass-mark', { min: 0, max: 100 });
}
