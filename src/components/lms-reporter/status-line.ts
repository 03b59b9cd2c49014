// What the learner is told about their grade.
import { percent } from '../../engine/standings.js';
import type { Translator } from '../../engine/translator.js';
import type { Grade, GradeSink } from '../../lms/grade-sink.js';
import type { GradingPolicy } from '../../lms/grading-policy.js';
import { REPORTER } from './wording.js';

export interface StatusLine {
  mood: 'plain' | 'good' | 'warning';
  /** Any that is `false` is left out. */
  sentences: (string | false)[];
}

/** What the status line reads of a `Grader`. */
export interface GradingStatus {
  readonly t: Translator;
  readonly sink: GradeSink;
  readonly policy: GradingPolicy;
  readonly delivery: { readonly recorded: Grade; readonly hasFailed: boolean };
  readonly gamesLeft: number;
  readonly isUnderWay: boolean;
  readonly isBeyondLimit: boolean;
}

const valuesOf = ({ score, isFinished }: Grade) => ({
  score: Math.round(percent(score ?? 0)),
  finished: Number(isFinished),
});

/** It gives nothing for a sink that can be written to. */
export function whyNothingIsRecorded(
  { state, held }: GradeSink,
  t: Translator,
): StatusLine | undefined {
  switch (state) {
    case 'open':
      return undefined;
    case 'readOnly': {
      const kept = held.score !== null && t(REPORTER.kept, valuesOf(held));
      return { mood: 'warning', sentences: [t(REPORTER.readOnly), kept] };
    }
    case 'abandoned':
      return { mood: 'warning', sentences: [t(REPORTER.otherTab)] };
    case 'closed':
      return { mood: 'warning', sentences: [t(REPORTER.refused)] };
  }
}

function gamesLeftIn({ t, gamesLeft: count, isUnderWay }: GradingStatus): string | false {
  if (count === Infinity) return false;
  if (isUnderWay) return count ? t(REPORTER.gamesAfterThis, { count }) : t(REPORTER.lastGame);
  return count ? t(REPORTER.gamesLeft, { count }) : t(REPORTER.noGamesLeft);
}

/** “Not passed yet” would promise a game that the learner does not have. */
function verdictOf(isPassed: boolean, { t, gamesLeft, isUnderWay }: GradingStatus): string {
  const isFinalFail = !isPassed && !gamesLeft && !isUnderWay;
  return isFinalFail ? t(REPORTER.notPassed) : t(REPORTER.verdict, { passed: Number(isPassed) });
}

export function statusOf(grading: GradingStatus): StatusLine {
  const { t, sink, policy } = grading;
  const { recorded, hasFailed } = grading.delivery;
  if (hasFailed) return { mood: 'warning', sentences: [t(REPORTER.failed)] };
  const { score, isFinished, isPassed } = recorded;
  const mark = policy.passMark;
  const isGradedYet = isFinished || sink.gradesUnfinishedGames;
  const hasScore = score !== null && isGradedYet;
  // The page is told nothing of the learner's other attempts, which may have scored more. A teacher who
  // limits the games must have allowed only one attempt.
  const mayHaveOtherAttempts = sink.closesFinishedAttempts && !policy.maxGames;
  const promise = t(isGradedYet ? REPORTER.waiting : REPORTER.atTheEnd);
  return {
    mood: hasScore ? 'good' : 'plain',
    sentences: [
      hasScore ? t(REPORTER.recorded, valuesOf(recorded)) : promise,
      isPassed !== undefined && verdictOf(isPassed, grading),
      hasScore && isFinished && mayHaveOtherAttempts && t(REPORTER.thisAttempt),
      mark !== undefined && !isPassed && t(REPORTER.passMark, { mark }),
      policy.maxGames !== 1 && t(REPORTER.counts[policy.counting]),
      gamesLeftIn(grading),
    ],
  };
}

/** Once an attempt is finished, most platforms start a new one or reopen it for review only. */
export function cautionFor(grading: GradingStatus): string | false {
  const { t, sink, delivery, gamesLeft } = grading;
  if (sink.state !== 'open') return false;
  if (grading.isBeyondLimit) return t(REPORTER.notCounted);
  if (!delivery.recorded.isFinished || !sink.closesFinishedAttempts) return false;
  if (grading.isUnderWay) return t(REPORTER.finishBeforeLeaving);
  return gamesLeft > 0 && gamesLeft < Infinity && t(REPORTER.playBeforeLeaving);
}
