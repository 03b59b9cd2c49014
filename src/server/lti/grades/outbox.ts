// Marks grades as needing to be sent. Each is marked in the transaction that changes its score, so
// that none can be lost between the two.
import { sql } from 'kysely';
import type { Queries, Tables } from '../../store/database.js';
import { chunksOf } from '../../store/sql-rows.js';

export type GradeRow = Tables['lti_grades'];

const nextRevision = sql<number>`lti_grades.revision + 1`;

const dueNow = () => ({ state: 'waiting' as const, tries: 0, next_at: Date.now(), problem: null });

/** Queues the grades that some finished attempts bear on, if they are at a graded activity. */
export async function queueGrades(
  transaction: Queries,
  which: { 'attempts.id': string } | { assignment: string },
): Promise<void> {
  const grades = await transaction
    .selectFrom('attempts')
    .innerJoin('lti_activities', 'lti_activities.id', 'attempts.assignment')
    .innerJoin('lti_courses', 'lti_courses.class', 'attempts.class')
    .select(['assignment as activity', 'pupil', 'platform'])
    .distinct()
    .where(({ and }) => and(which))
    .where('is_finished', '=', 1)
    .where('score', 'is not', null)
    .where('is_graded', '=', 1)
    .orderBy('pupil')
    .execute();
  for (const chunk of chunksOf(grades))
    await transaction
      .insertInto('lti_grades')
      .values(chunk.map((grade) => ({ ...grade, ...dueNow(), revision: 0, held_until: 0 })))
      .onConflict((conflict) =>
        conflict
          .columns(['activity', 'pupil'])
          .doUpdateSet({ ...dueNow(), revision: nextRevision }),
      )
      .execute();
}

/** Has grades that are not yet sent tried again now. */
export async function retryGrades(queries: Queries, which: Partial<GradeRow>): Promise<void> {
  await queries
    .updateTable('lti_grades')
    .set({ ...dueNow(), revision: nextRevision })
    .where('state', 'in', ['waiting', 'refused'])
    .where(({ and }) => and(which))
    .execute();
}

/** Has the grades that an activity has sent go again, to a new column. */
export async function forgetSent(queries: Queries, activity: string): Promise<void> {
  await queries
    .updateTable('lti_grades')
    .set({ ...dueNow(), sent_score: null, revision: nextRevision })
    .where('activity', '=', activity)
    .where('sent_score', 'is not', null)
    .execute();
}
