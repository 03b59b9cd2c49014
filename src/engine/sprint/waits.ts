// The wait after a wrong answer, which makes quick guessing slower than thinking.
import type { Mark } from '../questions/record.js';

/** `time-scale` multiplies each of these times. */
export const WAIT = {
  afterOpeningMs: 12_000,
  afterAnswerMs: 3000,
  hastyWithinMs: 4000,
  /** A hasty answer adds this for each hasty one among the answers that are remembered. */
  perHastyMs: 6000,
  answersRemembered: 5,
};

export const isHasty = ({ correct, ms }: Pick<Mark, 'correct' | 'ms'>, timeScale: number) =>
  !correct && ms <= WAIT.hastyWithinMs * timeScale;

/** How long the pupil waits from the moment of a wrong answer. */
export function waitAfter(
  mark: Pick<Mark, 'correct' | 'ms'>,
  hastyBefore: number,
  timeScale: number,
): number {
  const usual = Math.max(WAIT.afterOpeningMs * timeScale - mark.ms, WAIT.afterAnswerMs * timeScale);
  const added = isHasty(mark, timeScale) ? hastyBefore * WAIT.perHastyMs * timeScale : 0;
  return Math.round(usual + added);
}

/** Whether earlier hasty answers have made a wait longer than any honest miss's. */
export const isLengthened = ({ from, until }: { from: number; until: number }, timeScale: number) =>
  until - from > Math.ceil(WAIT.afterOpeningMs * timeScale);
