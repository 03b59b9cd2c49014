// Teachers, their links, and the sharing of their classes.
import { unpredictableText } from '../../engine/random.js';
import type { AdminTeachers } from '../../protocol/admin.js';
import { refuse } from '../refusal.js';
import type { Queries } from '../store/database.js';
import { keyOf, newId } from '../tokens.js';
import { teacherWith } from './access.js';
import { raiseRevision, type Classes } from './classes.js';
import { needsPassphrase } from './passphrase.js';

/** Gives the teacher whose token it is, who may be a new one. */
export async function enrolTeacher(transaction: Queries, token: string) {
  const now = Date.now();
  await transaction
    .insertInto('teachers')
    .values({ id: newId(), key: keyOf(token), created_at: now, used_at: now })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return (await teacherWith(transaction, token))!;
}

/** A query for each teacher's classes, with their numbers of pupils. */
export const classesOfTeachers = (queries: Queries) =>
  queries
    .selectFrom('class_teachers')
    .innerJoin('classes', 'classes.id', 'class_teachers.class')
    .select(['teacher', 'id', 'name', 'is_owner', 'used_at'])
    .select(({ selectFrom }) => {
      const count = (isWaiting: number) =>
        selectFrom('pupils')
          .select(({ fn }) => fn.countAll<number>().as('count'))
          .whereRef('pupils.class', '=', 'classes.id')
          .where('is_waiting', '=', isWaiting)
          .$asScalar()
          .$notNull();
      return [count(0).as('pupilCount'), count(1).as('waitingCount')] as const;
    });

export async function stopSharing(transaction: Queries, classId: string): Promise<void> {
  await transaction
    .updateTable('classes')
    .set({ share_key: null })
    .where('id', '=', classId)
    .execute();
  await transaction
    .deleteFrom('class_teachers')
    .where('class', '=', classId)
    .where('is_owner', '=', 0)
    .execute();
}

/**
 * Whoever had the old link could have shared a class with themselves, or linked the library to their
 * account on a platform, so both of those stop too.
 */
export async function replaceLink(classes: Classes, teacherId: string, token: string) {
  const { queries } = classes;
  const holder = await teacherWith(queries, token);
  if (holder && holder.id !== teacherId) refuse('stale');
  await classes.holding('teachers', teacherId, async (transaction) => {
    const teacher = transaction.updateTable('teachers').where('id', '=', teacherId);
    await teacher.set({ key: keyOf(token), spare_key: null }).execute();
    await transaction.deleteFrom('lti_accounts').where('teacher', '=', teacherId).execute();
    const theirs = classesOfTeachers(transaction).where('teacher', '=', teacherId).orderBy('id');
    for (const { id, is_owner: isOwner } of await theirs.execute()) {
      await raiseRevision(transaction, id);
      if (isOwner) await stopSharing(transaction, id);
    }
  });
  await classes.updateRooms();
}

export async function giveNewLink(classes: Classes, teacherId: string): Promise<string> {
  const token = unpredictableText();
  await replaceLink(classes, teacherId.replace(/[^\w-]/g, ''), token);
  return token;
}

export async function listTeachers(queries: Queries): Promise<AdminTeachers> {
  const rows = await queries
    .selectFrom('teachers')
    .selectAll()
    // A teacher who comes only from a platform has no link to lose.
    .where('id', 'not in', ({ selectFrom }) =>
      selectFrom('lti_accounts').select('teacher').where('is_linked', '=', 0),
    )
    .orderBy('used_at', 'desc')
    .execute();
  const teachers = new Map<string, AdminTeachers['teachers'][number]>(
    rows.map(({ id, created_at: createdAt, used_at: usedAt }) => [
      id,
      { id, createdAt, usedAt, classes: [] },
    ]),
  );
  for (const row of await classesOfTeachers(queries).orderBy('name').execute()) {
    const { id, name, pupilCount } = row;
    teachers.get(row.teacher)?.classes.push({ id, name, pupilCount, isOwner: !!row.is_owner });
  }
  return { needsPassphrase: await needsPassphrase(queries), teachers: [...teachers.values()] };
}
