// A plan is what the activity's form shows: the teacher's changes, over what is saved or usual.
import type { WallTime } from '../../../protocol/classes/records.js';
import type { ActivityTerms } from '../../../protocol/lti/records.js';
import {
  basicTermsIn,
  problemsWithCounts,
  usualDueTime,
  type BasicPlan,
  type Problems,
  type Work,
} from '../../homework/plan.js';
import { isWallTime } from '../../homework/wall-time.js';
import { HOMEWORK_FORM } from '../../homework/wording.js';
import type { SavedActivity } from './saved-activity.js';

export interface ActivityPlan extends BasicPlan {
  hasDue: boolean;
  isGraded: boolean;
  /** The teacher is picking a game to take the place of the activity's own. */
  isSwapping?: boolean;
}

const USUAL_TERMS: ActivityTerms = {
  attempts: 3,
  counts: 'best',
  takesLateWork: true,
  isGraded: true,
};

function workOf({ task: { goal, questions } }: SavedActivity): Partial<ActivityPlan> {
  if (goal) return { measure: 'goal', amount: `${goal}` };
  return questions ? { measure: 'questions', amount: `${questions}` } : {};
}

/** Whatever the teacher has not touched follows the server, so a colleague's change to it stands. */
export function planWith(
  changes: Partial<ActivityPlan>,
  saved: SavedActivity | undefined,
  now: WallTime,
): ActivityPlan {
  const { due, attempts, ...terms } = saved?.terms ?? USUAL_TERMS;
  return {
    ...terms,
    // Another game brings its own goal.
    ...(saved && !changes.gameId && workOf(saved)),
    hasReview: !!saved?.task.hasReview,
    hasDue: !!due,
    due: due ?? usualDueTime(now),
    attempts: `${attempts}`,
    ...changes,
  };
}

export const activityTermsIn = (plan: ActivityPlan): ActivityTerms => ({
  ...basicTermsIn(plan),
  due: plan.hasDue ? plan.due : undefined,
  isGraded: plan.isGraded,
});

export const problemsWithTerms = (plan: ActivityPlan, work: Work): Problems => ({
  ...problemsWithCounts(plan, work),
  due: plan.hasDue && !isWallTime(plan.due) ? HOMEWORK_FORM.needsTime : undefined,
});
