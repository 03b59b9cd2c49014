// What is counted of a pupil's answers, and the grade that comes of it.
import type { Key } from '../questions/question.js';
import type { Mark } from '../questions/record.js';
import type { ExtraTime } from '../questions/timing.js';
import type { SprintRules } from './settings.js';
import { isHasty, WAIT } from './waits.js';

/** It is stored as it is counted, so a save can let old questions go and still keep its grade. */
export interface Tally {
  right: number;
  asked: number;
  /** The same two, for questions at their first showing. */
  firstRight: number;
  firstAsked: number;
  /** How many were repeats only because there was nothing new to ask. */
  reruns: number;
  /** What counts toward a goal. */
  progress: number;
  /** How many in a row were right, or as a negative number wrong. */
  run: number;
  bestStreak: number;
  /** Whether each of the last few answers was hasty, oldest first. */
  hasty: boolean[];
}

export const newTally = (): Tally => ({
  right: 0,
  asked: 0,
  firstRight: 0,
  firstAsked: 0,
  reruns: 0,
  progress: 0,
  run: 0,
  bestStreak: 0,
  hasty: [],
});

export const streakOf = ({ run }: Tally) => Math.max(0, run);

export const countHasty = ({ hasty }: Tally) => hasty.filter(Boolean).length;

function hasTwoChoices(key: Key): boolean {
  if (key.kind === 'gaps') return key.gaps.length === 1 && hasTwoChoices(key.gaps[0]!);
  return key.kind === 'choice' && key.choices.length === 2;
}

export function count(tally: Tally, mark: Mark, timeScale: number): void {
  const { correct, isRepeat, question } = mark;
  tally.asked++;
  if (!isRepeat) tally.firstAsked++;
  if (correct) {
    tally.right++;
    if (!isRepeat) tally.firstRight++;
    tally.progress++;
    tally.run = Math.max(0, tally.run) + 1;
    tally.bestStreak = Math.max(tally.bestStreak, tally.run);
  } else {
    // Tossing a coin would otherwise reach any goal.
    if (hasTwoChoices(question.key)) tally.progress = Math.max(0, tally.progress - 1);
    tally.run = Math.min(0, tally.run) - 1;
  }
  tally.hasty = [...tally.hasty, isHasty(mark, timeScale)].slice(-WAIT.answersRemembered);
}

/** Counts answers afresh, as when a teacher has changed some of their verdicts. */
export function tallyOf(marks: readonly Mark[], timeScale: number): Tally {
  const tally = newTally();
  for (const mark of marks) count(tally, mark, timeScale);
  return tally;
}

/** A class stops together, so there unlimited time has to stand for some multiple. */
const UNLIMITED_MULTIPLE = 3;

export const multipleOf = (extraTime: ExtraTime) =>
  extraTime === 'unlimited' ? UNLIMITED_MULTIPLE : extraTime;

/** Extra time gives someone alone a longer sprint. Anyone else gets a lower goal. */
export function goalFor({ goal, isAlone }: SprintRules, extraTime: ExtraTime): number | null {
  return goal === null || isAlone ? goal : Math.ceil(goal / multipleOf(extraTime));
}

/** The share of first showings that were right. It is null before there has been one. */
export const accuracyOf = ({ firstRight, firstAsked }: Tally) =>
  firstAsked ? firstRight / firstAsked : null;

/** What a review and a leaderboard show. The accuracy is a percentage. */
export function figuresOf(tally: Tally): Record<string, number> {
  const { right, asked, bestStreak } = tally;
  return { right, asked, accuracy: Math.round(100 * (accuracyOf(tally) ?? 0)), bestStreak };
}

/**
 * The number that accuracy is marked out of, while that is more than the pupil has answered. They
 * are not marked down for questions that there were none of.
 */
export function unmetMinimumOf(
  { goal, minQuestions }: SprintRules,
  tally: Tally,
): number | undefined {
  const minimum = minQuestions - tally.reruns;
  return !goal && tally.firstAsked < minimum ? minimum : undefined;
}

/** What a score is measured against. It has one of the two. */
export interface Grading {
  goal?: number;
  /** The score is the right first answers out of so many. */
  outOf?: number;
}

export function gradingOf(rules: SprintRules, tally: Tally, extraTime: ExtraTime): Grading {
  const goal = goalFor(rules, extraTime);
  return goal ? { goal } : { outOf: unmetMinimumOf(rules, tally) ?? tally.firstAsked };
}

export function scoreOf(rules: SprintRules, tally: Tally, extraTime: ExtraTime): number | null {
  const { goal, outOf } = gradingOf(rules, tally, extraTime);
  if (goal) return Math.min(1, tally.progress / goal);
  return outOf ? tally.firstRight / outOf : null;
}
