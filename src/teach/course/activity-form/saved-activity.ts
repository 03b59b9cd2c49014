import type { ClassDetails, HomeworkTask } from '../../../protocol/classes/records.js';
import type { ActivityTerms, TeacherLaunch } from '../../../protocol/lti/records.js';
import { cutTitle, type GameOutline } from '../../library/saved-game.js';

/** An activity that has a game, as the server has it. */
export interface SavedActivity extends GameOutline {
  assignmentId: string;
  version: number;
  title: string;
  terms: ActivityTerms;
  task: HomeworkTask;
}

/** Puts together what the launch and the class each tell of the activity. */
export function savedActivityOf(
  { activity }: TeacherLaunch,
  details?: ClassDetails,
): SavedActivity | undefined {
  if (!activity?.setUp) return undefined;
  const { assignmentId, settings, questionCount, variety, isGraded } = activity.setUp;
  const assignment = details?.assignments.find(({ id }) => id === assignmentId);
  if (!assignment?.homework) return undefined;
  const { goal, questions, hasReview, due, attempts, counts, takesLateWork } = assignment.homework;
  return {
    assignmentId,
    version: activity.version,
    title: cutTitle(activity.title),
    game: assignment.game,
    settings,
    questionCount: questionCount || undefined,
    variety: variety ?? questionCount,
    terms: { due, attempts, counts, takesLateWork, isGraded },
    task: { goal, questions, hasReview },
  };
}
