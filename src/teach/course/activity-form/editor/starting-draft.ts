import { EMPTY_QUESTION_SET, NEW_DESIGN, type Draft } from '../../../../authoring/draft.js';
import type { TeachContext } from '../../../context.js';
import { joinSet } from '../../../library/stored-set.js';
import { requireSaved } from '../activity-game.js';
import type { SavedActivity } from '../saved-activity.js';

/** A colleague may have changed the activity since the page last read it. */
export async function readActivity(context: TeachContext): Promise<SavedActivity> {
  const launch = await context.call('readLaunch', {});
  return requireSaved(launch, await context.call('readClass', { classId: launch.classId }));
}

export async function startingDraftOf(context: TeachContext): Promise<Draft> {
  const { assignmentId, version, game, title, settings } = await readActivity(context);
  const { bank, draft } = await context.call('readActivityQuestions', {});
  const savedAs = { kind: 'game', id: assignmentId, version } as const;
  return {
    design: { ...NEW_DESIGN, game, title, settings, savedAs },
    questionSet: bank ? await joinSet(bank, draft) : EMPTY_QUESTION_SET,
  };
}
