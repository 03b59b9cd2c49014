// Questions, where the pupils are on different devices.
import type { Showing } from '../server-rules.js';
import type { Mark } from './record.js';
import type { OpenQuestion, Pupil, QuestionView } from './attempt.js';
import type { ExtraTime } from './timing.js';

/** A bank's ids are made from their answers, so a pupil could try each choice against one. */
export const withoutId = <View extends QuestionView>(view: View): View =>
  view.question ? { ...view, question: { ...view.question, id: '' } } : view;

export const isQuestionTimed = ({ phase }: { phase: { is: string } }) =>
  phase.is === 'answer' && (phase as OpenQuestion).allowedMs !== null;

/** A question that is open gets the new time at once. */
export function allowTime(pupil: Pupil, extra: ExtraTime, theirPhase?: { is: string }): void {
  pupil.extraTime = extra;
  if (theirPhase?.is !== 'answer') return;
  const open = theirPhase as OpenQuestion;
  open.allowedMs = extra === 'unlimited' ? null : Math.round(open.usualMs * extra);
}

/**
 * Right answers come before accuracy, so that one lucky answer does not lead the class. Nobody falls
 * behind those who have not been asked yet by trying.
 */
export function showingOf(marks: Mark[], progress: number): Showing {
  const right = marks.filter(({ correct }) => correct).length;
  const merit = [right, right && -marks.length];
  return { progress, merit, figures: { right, asked: marks.length } };
}
