// The games that a learner has played, the grade that they earn, and how many more may be started.
import { percent } from '../engine/standings.js';
import type { Grade } from './grade-sink.js';
import type { Counting, GradingPolicy } from './grading-policy.js';

/** It stays small for any number of games. Bookmarks store it, so its fields must keep their names. */
export interface GameHistory {
  /** The best, first and last scores of the games before the latest. */
  earlier?: Record<Counting, number>;
  /** The latest game's score can still go down, so it is kept apart. */
  latest?: { matchId: string; score: number };
  /** Whether any game has been played to its end. */
  isFinished: boolean;
  /** How many games were started. Older bookmarks lack this. */
  started?: number;
  /** The game that was started last, whether or not it has a score yet. */
  current?: { matchId: string; hasMoved: boolean; isOver: boolean };
}

/** How the learner stands in the game that is open now. */
export interface GameProgress {
  matchId: string;
  score: number | null;
  hasAnswered: boolean;
  hasMoved: boolean;
  isOver: boolean;
}

function scoresOf({ earlier, latest }: GameHistory): GameHistory['earlier'] {
  if (!latest) return earlier;
  const { score } = latest;
  return { best: Math.max(score, earlier?.best ?? 0), first: earlier?.first ?? score, last: score };
}

/** Makes a history for a grade that the platform holds with no record of how it came about. */
export const historyFromGrade = ({ score, isFinished }: Grade): GameHistory => ({
  earlier: score === null ? undefined : { best: score, first: score, last: score },
  isFinished,
  started: Number(isFinished),
});

const gamesStarted = ({ started, earlier, latest }: GameHistory) =>
  started ?? Number(!!earlier) + Number(!!latest);

/** It is `Infinity` where there is no limit. */
export const gamesLeft = (history: GameHistory, { maxGames = Infinity }: GradingPolicy) =>
  Math.max(0, maxGames - gamesStarted(history));

/** An unfinished game that cannot be opened again is given back to the learner. */
export function withGameRefunded(history: GameHistory): GameHistory {
  const wasOver = history.current?.isOver ?? history.isFinished;
  const started = Math.max(0, gamesStarted(history) - (wasOver ? 0 : 1));
  return { ...history, started, current: undefined };
}

function isCurrentGame(
  { current, latest }: GameHistory,
  { matchId, isOver }: GameProgress,
): boolean {
  // Going back to an earlier save of a finished game is playing another.
  const isRewound = !!current?.isOver && !isOver;
  return (current ?? latest)?.matchId === matchId && !isRewound;
}

export const isWithinLimit = (
  history: GameHistory,
  progress: GameProgress,
  policy: GradingPolicy,
) => isCurrentGame(history, progress) || gamesLeft(history, policy) > 0;

/** A game that was only opened has no score to count, so a look at a new one cannot lower a grade. */
export function withProgress(history: GameHistory, progress: GameProgress): GameHistory {
  const { matchId, score, hasAnswered, isOver } = progress;
  const isCurrent = isCurrentGame(history, progress);
  const hasMoved = progress.hasMoved || (isCurrent && !!history.current?.hasMoved);
  const updated = {
    ...history,
    isFinished: history.isFinished || isOver,
    started: gamesStarted(history) + (isCurrent ? 0 : 1),
    current: { matchId, hasMoved, isOver },
  };
  const isLatest = history.latest?.matchId === matchId;
  if (score === null || !(isLatest || score || hasAnswered || isOver)) return updated;
  const earlier = isLatest ? history.earlier : scoresOf(history);
  return { ...updated, earlier, latest: { matchId, score } };
}

/** There is no verdict before a game has ended, as Moodle would reopen the rest of it for review only. */
export function gradeOf(history: GameHistory, { counting, passMark }: GradingPolicy): Grade {
  const score = scoresOf(history)?.[counting] ?? null;
  const { isFinished } = history;
  const isJudged = isFinished && score !== null && passMark !== undefined;
  return { score, isFinished, isPassed: isJudged ? percent(score) >= passMark : undefined };
}

/**
 * The grade for a platform that lets nobody go on with a finished attempt, as Moodle does. It stays
 * unfinished while the learner has a game to come back to that could change it. A pass is not held back.
 */
export function resumableGradeOf(history: GameHistory, policy: GradingPolicy): Grade {
  const grade = gradeOf(history, policy);
  const { counting, maxGames } = policy;
  const { current } = history;
  const isUnderWay = !!current && !current.isOver;
  const hasMoreToPlay = maxGames
    ? isUnderWay || gamesLeft(history, policy) > 0
    : isUnderWay && current.hasMoved;
  const mayChange = counting === 'last' || (counting === 'best' && grade.score !== 1);
  const staysOpen = hasMoreToPlay && mayChange && !grade.isPassed;
  return staysOpen ? { score: grade.score, isFinished: false } : grade;
}
