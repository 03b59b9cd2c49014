// When a sprint ends. Everyone stops together, unless one person is playing alone.
import type { Runner, SprintState } from './state.js';

/** With no clock and no goal, a sprint ends after about as many answers as its minutes would hold. */
const MS_AN_ANSWER = 15_000;

const hasUnlimitedTime = ({ rules, runners }: SprintState) =>
  rules.isAlone && runners[0]!.extraTime === 'unlimited';

/** When the clock runs out, with a lone pupil's extra time. It is null if there is no clock. */
export function limitOf(state: SprintState): number | null {
  const { limitMs, isAlone } = state.rules;
  if (limitMs === null || hasUnlimitedTime(state)) return null;
  return isAlone ? Math.round(limitMs * Number(state.runners[0]!.extraTime)) : limitMs;
}

/** Whether a person's last answer has ended the sprint. */
export function isFinished(state: SprintState, { tally }: Runner): boolean {
  const { isAlone, goal, limitMs, minQuestions, questionCount } = state.rules;
  if (questionCount) return tally.asked >= questionCount;
  if (goal) return isAlone && tally.progress >= goal;
  return hasUnlimitedTime(state) && tally.asked >= Math.max(minQuestions, limitMs! / MS_AN_ANSWER);
}
