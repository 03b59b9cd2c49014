// What the learner is told about their grade.
import { percent } from '../../engine/standings.js';
import type { Translator } from '../../engine/translator.js';
import type { Grade } from '../../lms/scorm/dialects.js';
import type { Gradebook } from '../../lms/scorm/gradebook.js';
import type { Report } from './report.js';
import { REPORTER } from './wording.js';

export interface StatusLine {
  mood: 'plain' | 'good' | 'warning';
  sentences: (string | false)[];
}

const valuesOf = ({ score, isFinished }: Grade) => ({
  score: Math.round(percent(score ?? 0)),
  finished: Number(isFinished),
});

/** It gives nothing for a gradebook that can be written to. */
export function whyNothingIsRecorded(gradebook: Gradebook, t: Translator): StatusLine | undefined {
  const { isReadOnly, isSuperseded, isFinished, held } = gradebook;
  const kept = held.score !== null && t(REPORTER.kept, valuesOf(held));
  if (isReadOnly) return { mood: 'warning', sentences: [t(REPORTER.readOnly), kept] };
  if (isSuperseded) return { mood: 'warning', sentences: [t(REPORTER.otherTab)] };
  return isFinished ? { mood: 'warning', sentences: [t(REPORTER.refused)] } : undefined;
}

function gamesLeftIn({ t, gamesLeft: count, isUnderWay }: Report): string | false {
  if (count === Infinity) return false;
  if (isUnderWay) return count ? t(REPORTER.gamesAfterThis, { count }) : t(REPORTER.lastGame);
  return count ? t(REPORTER.gamesLeft, { count }) : t(REPORTER.noGamesLeft);
}

/** “Not passed yet” would promise a game that the learner does not have. */
function verdictOf(isPassed: boolean, { t, gamesLeft, isUnderWay }: Report): string {
  const isFinalFail = !isPassed && !gamesLeft && !isUnderWay;
  return isFinalFail ? t(REPORTER.notPassed) : t(REPORTER.verdict, { passed: Number(isPassed) });
}

export function statusOf(report: Report): StatusLine {
  const { t, gradebook, terms } = report;
  const { recorded, hasFailed } = report.delivery;
  if (hasFailed) return { mood: 'warning', sentences: [t(REPORTER.failed)] };
  const { score, isFinished, isPassed } = recorded;
  const mark = terms.passMark;
  const isGradedYet = isFinished || gradebook.gradesUnfinishedGames;
  const hasScore = score !== null && isGradedYet;
  // A package is told nothing of them, and they may have scored more. A limit on games needs there to be none.
  const mayHaveOtherAttempts = !gradebook.isOpenEdx && !terms.maxGames;
  const promise = t(isGradedYet ? REPORTER.waiting : REPORTER.atTheEnd);
  return {
    mood: hasScore ? 'good' : 'plain',
    sentences: [
      hasScore ? t(REPORTER.recorded, valuesOf(recorded)) : promise,
      isPassed !== undefined && verdictOf(isPassed, report),
      hasScore && isFinished && mayHaveOtherAttempts && t(REPORTER.thisAttempt),
      mark !== undefined && !isPassed && t(REPORTER.passMark, { mark }),
      terms.maxGames !== 1 && t(REPORTER.counts[terms.counting]),
      gamesLeftIn(report),
    ],
  };
}

/** Once an attempt is finished, most platforms start a new one or reopen it for review only. */
export function cautionFor(report: Report): string | false {
  const { t, gradebook, delivery, gamesLeft } = report;
  if (!gradebook.mayWrite) return false;
  if (report.isBeyondLimit) return t(REPORTER.notCounted);
  if (!delivery.recorded.isFinished || gradebook.isOpenEdx) return false;
  if (report.isUnderWay) return t(REPORTER.finishBeforeLeaving);
  return gamesLeft > 0 && gamesLeft < Infinity && t(REPORTER.playBeforeLeaving);
}
