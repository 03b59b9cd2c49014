// Which of a learner's games counts, and how many they may play.
import { readChoice, readNumber, readSwitch } from '../engine/settings.js';
import { percent } from '../engine/standings.js';
import type { Grade } from './scorm/dialects.js';

export const COUNTINGS = ['best', 'first', 'last'] as const;
export type Counting = (typeof COUNTINGS)[number];

const MOST_GAMES = 100;

/** What the teacher has decided. */
export interface Terms {
  counting: Counting;
  passMark?: number;
  maxGames?: number;
  extraTime: boolean;
}

/** Small enough to keep for any number of games. */
export interface Attempts {
  /** Of the games before the latest. */
  earlier?: Record<Counting, number>;
  /** Its score can still go down, so it is kept apart. */
  latest?: { matchId: string; score: number };
  /** A game has been played to its end. */
  isFinished: boolean;
  /** How many games were started. The first release did not keep this. */
  started?: number;
  /** The game that was started last, whether or not it has a score yet. */
  current?: { matchId: string; hasMoved: boolean; isOver: boolean };
}

export interface Sighting {
  matchId: string;
  score: number | null;
  hasAnswered: boolean;
  hasMoved: boolean;
  isOver: boolean;
}

function scoresOf({ earlier, latest }: Attempts): Attempts['earlier'] {
  if (!latest) return earlier;
  const { score } = latest;
  return { best: Math.max(score, earlier?.best ?? 0), first: earlier?.first ?? score, last: score };
}

/** For a grade that the platform holds with no record of how it came about. */
export const attemptsBehind = ({ score, isFinished }: Grade): Attempts => ({
  earlier: score === null ? undefined : { best: score, first: score, last: score },
  isFinished,
  started: Number(isFinished),
});

const gamesStarted = ({ started, earlier, latest }: Attempts) =>
  started ?? Number(!!earlier) + Number(!!latest);

/** It is `Infinity` where there is no limit. */
export const gamesLeft = (attempts: Attempts, { maxGames = Infinity }: Terms) =>
  Math.max(0, maxGames - gamesStarted(attempts));

/** An unfinished game that cannot be opened again is given back to the learner. */
export function withGameLost(attempts: Attempts): Attempts {
  const wasOver = attempts.current?.isOver ?? attempts.isFinished;
  const started = Math.max(0, gamesStarted(attempts) - (wasOver ? 0 : 1));
  return { ...attempts, started, current: undefined };
}

function isCurrentGame({ current, latest }: Attempts, { matchId, isOver }: Sighting): boolean {
  // Going back to an earlier save of a finished game is playing another.
  const isRewound = !!current?.isOver && !isOver;
  return (current ?? latest)?.matchId === matchId && !isRewound;
}

export const isWithinLimit = (attempts: Attempts, sighting: Sighting, terms: Terms) =>
  isCurrentGame(attempts, sighting) || gamesLeft(attempts, terms) > 0;

/** A game that was only opened has no score to count, so a look at a new one cannot lower a grade. */
export function withSighting(attempts: Attempts, sighting: Sighting): Attempts {
  const { matchId, score, hasAnswered, isOver } = sighting;
  const isCurrent = isCurrentGame(attempts, sighting);
  const hasMoved = sighting.hasMoved || (isCurrent && !!attempts.current?.hasMoved);
  const seen = {
    ...attempts,
    isFinished: attempts.isFinished || isOver,
    started: gamesStarted(attempts) + (isCurrent ? 0 : 1),
    current: { matchId, hasMoved, isOver },
  };
  const isLatest = attempts.latest?.matchId === matchId;
  if (score === null || !(isLatest || score || hasAnswered || isOver)) return seen;
  const earlier = isLatest ? attempts.earlier : scoresOf(attempts);
  return { ...seen, earlier, latest: { matchId, score } };
}

/** There is no verdict before a game has ended, as Moodle would reopen the rest of it for review only. */
export function gradeOf(attempts: Attempts, { counting, passMark }: Terms): Grade {
  const score = scoresOf(attempts)?.[counting] ?? null;
  const { isFinished } = attempts;
  const isJudged = isFinished && score !== null && passMark !== undefined;
  return { score, isFinished, isPassed: isJudged ? percent(score) >= passMark : undefined };
}

/**
 * The grade for a platform that lets nobody go on with a finished attempt, as Moodle does. It stays
 * unfinished while the learner has a game to come back to that could change it. A pass is not held back.
 */
export function resumableGradeOf(attempts: Attempts, terms: Terms): Grade {
  const grade = gradeOf(attempts, terms);
  const { counting, maxGames } = terms;
  const { current } = attempts;
  const isUnderWay = !!current && !current.isOver;
  const hasMoreToPlay = maxGames
    ? isUnderWay || gamesLeft(attempts, terms) > 0
    : isUnderWay && current.hasMoved;
  const mayChange = counting === 'last' || (counting === 'best' && grade.score !== 1);
  const staysOpen = hasMoreToPlay && mayChange && !grade.isPassed;
  return staysOpen ? { score: grade.score, isFinished: false } : grade;
}

export const readMaxGames = (maxGames: unknown) =>
  readNumber({ maxGames }, 'max-games', { min: 1, max: MOST_GAMES, whole: true });

export const readExtraTime = (extraTime: unknown) => readSwitch({ extraTime }, 'extra-time', true);

export const readCounting = (attempt: unknown) => readChoice({ attempt }, 'attempt', COUNTINGS);

export const readPassMark = (mark: unknown) =>
  readNumber({ passMark: String(mark ?? '').replace(/%\s*$/, '') }, 'pass-mark', {
    min: 0,
    max: 100,
  });
