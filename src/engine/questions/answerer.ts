// What a game keeps for each seat that it asks questions of. `attempt.ts` asks and marks them.
import type { Deck } from './deck.js';
import type { Level } from './levels.js';
import type { Question } from './question.js';
import type { Mark } from './record.js';
import type { ExtraTime } from './timing.js';

/** What a game stores about each seat that it asks questions of. */
export interface Pupil {
  extraTime: ExtraTime;
  marks: Mark[];
  /** They were skipped in the final round, so it no longer waits for them. */
  isExcused?: boolean;
}

export interface OpenQuestion {
  is: 'answer';
  question: Question;
  openedAt: number;
  /** The time that everyone gets. */
  usualMs: number;
  /** The time that this seat gets, with its extra time. It is null if there is no limit. */
  allowedMs: number | null;
}

/** A question whose feedback is on show. The question itself is in the pupil's last mark. */
export interface SettledQuestion {
  is: 'feedback';
  correct: boolean;
  /** A computer's verdict is drawn by chance, so it has no question and no mark. */
  byComputer?: boolean;
}

export type QuestionAttempt = OpenQuestion | SettledQuestion;

/**
 * One seat, as the code for questions sees it. A game makes these from its state when they are
 * needed, and each reads and writes that state, wherever the game stores the seat's attempt.
 */
export interface Answerer {
  readonly player: number;
  readonly pupil: Pupil;
  /** Seats may share a deck, or have one each. */
  readonly deck: Deck;
  readonly timeScale: number;
  /** It is undefined while the seat has neither an open question nor feedback. */
  readonly attempt: QuestionAttempt | undefined;
  setAttempt(attempt: QuestionAttempt): void;
  /** Drops the open question with no mark. The seat is then due another, at `level` if given. */
  withdraw(level?: Level): void;
}

export const openQuestionOf = (answerer?: Answerer): OpenQuestion | undefined =>
  answerer?.attempt?.is === 'answer' ? answerer.attempt : undefined;

/** Counts time against the seat's open question, if it has one. Negative time is given back. */
export function chargeTime(answerer: Answerer | undefined, ms: number): void {
  const open = openQuestionOf(answerer);
  if (open) open.openedAt -= ms;
}
