// Reads an activity as a teacher's page sends it.
import * as v from 'valibot';
import type { ActivityGame, ActivityTerms } from '../../../protocol/lti/records.js';
import type { HomeworkTask } from '../../../protocol/classes/records.js';
import { instantOf } from '../../classes/calendar.js';
import { ATTEMPT_TERMS, settings, TASK, wallTime } from '../../classes/calls/fields.js';
import type { CourseContext } from '../../classes/calls/handler.js';
import { planHomework } from '../../classes/games.js';
import { GAME_TO_PLAY } from '../../schemas/messages.js';
import type { ActivityContent, ActivityRules } from '../course/activities.js';

export const ACTIVITY_TERMS = {
  ...ATTEMPT_TERMS,
  due: v.optional(wallTime),
  isGraded: v.boolean(),
};

export const ACTIVITY_GAME = v.strictObject({
  game: GAME_TO_PLAY,
  settings,
  draft: v.optional(v.string()),
  ...TASK,
});

export function rulesFrom(
  { due, isGraded, attempts, counts, takesLateWork }: ActivityTerms,
  task: HomeworkTask,
  { schoolClass }: CourseContext,
): ActivityRules {
  return {
    rules: { ...task, attempts, counts, takesLateWork },
    dueAt: due ? instantOf(due, schoolClass.time_zone, 'later') : null,
    isGraded,
  };
}

export async function contentFrom(
  play: ActivityGame,
  terms: ActivityTerms,
  context: CourseContext,
): Promise<ActivityContent> {
  const { game, settings, draft } = play;
  const { task, setUp, questionCount, variety } = await planHomework(context.classes, game, play);
  const content = { game: game.game, setUp, settings, questionCount, bank: game.bank, draft };
  return {
    ...content,
    ...(variety > questionCount && { variety }),
    ...rulesFrom(terms, task, context),
  };
}
