// Sums of answers, and the rule by which a pupil is judged on them.
import { JUDGING, type Progress, type Tally, type WeekTally } from './reports.js';

export const sumOf = (tallies: Tally[]): Tally => ({
  right: tallies.reduce((sum, { right }) => sum + right, 0),
  asked: tallies.reduce((sum, { asked }) => sum + asked, 0),
});

export const missesOf = ({ right, asked }: Tally) => asked - right;

/** From 0 to 1. */
export const shareRight = ({ right, asked }: Tally) => right / asked;

/** The verdict goes by whole percentages, so that it agrees with the figures that a teacher sees. */
const percentOf = (tally: Tally) => Math.round(shareRight(tally) * 100);

function verdictOn(lately: Tally, before: Tally): Progress['verdict'] {
  if (lately.asked < JUDGING.leastAnswers) return 'tooFew';
  if (percentOf(lately) < JUDGING.behindUnderPercent) return 'behind';
  if (before.asked < JUDGING.leastAnswers) return 'steady';
  return percentOf(before) - percentOf(lately) >= JUDGING.slippingByPoints ? 'slipping' : 'steady';
}

/** Judges one pupil's weeks in one topic, of which the earliest comes first. */
export function judge(weeks: WeekTally[]): Pick<Progress, 'lately' | 'before' | 'verdict'> {
  let from = weeks.length - 1;
  while (from > 0 && sumOf(weeks.slice(from)).asked < JUDGING.leastAnswers) from--;
  const lately = sumOf(weeks.slice(from));
  const before = sumOf(weeks.slice(0, from));
  return { lately, before, verdict: verdictOn(lately, before) };
}
