// A platform's course, which is a class here.
import { insertClass } from '../../classes/classes.js';
import type { Limits } from '../../limits.js';
import type { Queries, Tables } from '../../store/database.js';
import type { LaunchMessage } from '../launch/message.js';
import { TOOL_NAME } from '../tool.js';

export type Course = Tables['lti_courses'];

export const courseOf = (queries: Queries, classId: string) =>
  queries.selectFrom('lti_courses').selectAll().where('class', '=', classId).executeTakeFirst();

export const updateCourse = (queries: Queries, classId: string, changes: Partial<Course>) =>
  queries.updateTable('lti_courses').set(changes).where('class', '=', classId).execute();

/** Gives the course, which the first launch from it makes. */
export async function enrolCourse(
  queries: Queries,
  platform: string,
  { id, title }: LaunchMessage['course'],
  limits: Limits,
): Promise<Course> {
  const courses = queries.selectFrom('lti_courses').selectAll();
  const query = courses.where('platform', '=', platform).where('context_id', '=', id);
  const known = await query.executeTakeFirst();
  if (known) return known;
  await queries.transaction().execute(async (transaction) => {
    const schoolClass = { name: title || TOOL_NAME, time_zone: 'UTC', takes_requests: 0 };
    const classId = await insertClass(transaction, schoolClass, limits);
    const { numInsertedOrUpdatedRows: added } = await transaction
      .insertInto('lti_courses')
      .values({ class: classId, platform, context_id: id, has_time_zone: 0, roster_asked_at: 0 })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirst();
    // A whole class may open a new course's first activity at the same moment.
    if (!added) await transaction.deleteFrom('classes').where('id', '=', classId).execute();
  });
  return query.executeTakeFirstOrThrow();
}
