// An activity is a link in a platform's course, and the homework that it opens here.
import type { HomeworkRules, HomeworkSetUp } from '../../classes/assignments.js';
import { bankWithId, deleteUnusedBanks, keepBank } from '../../classes/banks.js';
import type { Classes } from '../../classes/classes.js';
import { correctionsOf } from '../../classes/regrade.js';
import type { Queries, Tables } from '../../store/database.js';
import { shortKeyOf } from '../../tokens.js';
import { queueGrades } from '../grades/outbox.js';

export type Activity = Tables['lti_activities'];

/** How an activity is set, apart from its game. */
export interface ActivityRules {
  rules: HomeworkRules;
  dueAt: number | null;
  isGraded: boolean;
}

/** All that a teacher chose for an activity, and so all that a copy of it needs. */
export interface ActivityContent extends ActivityRules {
  game: string;
  setUp: HomeworkSetUp;
  settings: Record<string, string>;
  questionCount: number;
  /** See `varietyOf`. It is absent unless it is more than `questionCount`. */
  variety?: number;
  /** It is packed. */
  bank?: string;
  draft?: string;
}

export const activityIdOf = (classId: string, linkId: string) =>
  shortKeyOf(`${classId} link ${linkId}`);

export const activityWithId = (queries: Queries, id: string) =>
  queries.selectFrom('lti_activities').selectAll().where('id', '=', id).executeTakeFirst();

export const updateActivity = (queries: Queries, id: string, changes: Partial<Activity>) =>
  queries.updateTable('lti_activities').set(changes).where('id', '=', id).execute();

/** Gives an activity's content with the keys that its class has corrected, unless it has no game. */
export async function contentOf(
  { queries, options }: Classes,
  activity: Activity,
): Promise<ActivityContent | undefined> {
  const row = await queries
    .selectFrom('assignments')
    .leftJoin('lti_drafts', 'activity', 'id')
    .select(['game', 'due_at', 'rules', 'set_up', 'bank', 'draft'])
    .where('id', '=', activity.id)
    .executeTakeFirst();
  if (!row || !activity.settings) return undefined;
  let bank = await bankWithId(queries, activity.class, row.bank);
  const keys = (await correctionsOf(queries, activity.class)).filter(({ type }) => type === 'key');
  if (bank && keys.length)
    bank = await options.threads.uploads.run('correctSet', [bank, keys], bank.length);
  return {
    game: row.game,
    rules: JSON.parse(row.rules!),
    dueAt: row.due_at,
    isGraded: !!activity.is_graded,
    setUp: JSON.parse(row.set_up!),
    settings: JSON.parse(activity.settings),
    questionCount: activity.question_count,
    variety: activity.variety ?? undefined,
    bank,
    draft: row.draft === null ? undefined : JSON.parse(row.draft),
  };
}

/** Changes an activity that has a game. Its grades follow, as another attempt may now count. */
export async function setRules(transaction: Queries, activity: Activity, given: ActivityRules) {
  const { id, version } = activity;
  await transaction
    .updateTable('assignments')
    .set({ rules: JSON.stringify(given.rules), due_at: given.dueAt })
    .where('id', '=', id)
    .execute();
  await updateActivity(transaction, id, {
    is_graded: Number(given.isGraded),
    version: version + 1,
  });
  if (given.isGraded) await queueGrades(transaction, { assignment: id });
  else await transaction.deleteFrom('lti_grades').where('activity', '=', id).execute();
}

export async function setContent(transaction: Queries, activity: Activity, given: ActivityContent) {
  const { id, class: classId, title } = activity;
  const game = {
    game: given.game,
    set_up: JSON.stringify(given.setUp),
    bank: given.bank ? await keepBank(transaction, classId, given.bank) : null,
  };
  await transaction
    .insertInto('assignments')
    .values({ id, class: classId, title, opens_at: Date.now(), ...game })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(game))
    .execute();
  const settings = JSON.stringify(given.settings);
  await updateActivity(transaction, id, {
    settings,
    question_count: given.questionCount,
    variety: given.variety ?? null,
  });
  await transaction.deleteFrom('lti_drafts').where('activity', '=', id).execute();
  if (given.draft !== undefined)
    await transaction
      .insertInto('lti_drafts')
      .values({ activity: id, draft: JSON.stringify(given.draft) })
      .execute();
  await setRules(transaction, activity, given);
  await deleteUnusedBanks(transaction, classId);
}
