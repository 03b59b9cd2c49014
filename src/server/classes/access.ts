// Finds out whose a token is, and which classes it opens.
import type { ExpressionBuilder } from 'kysely';
import { readPupilToken } from '../../protocol/classes/codes.js';
import type { Caller } from '../callers.js';
import { isLaunchToken, sessionWith } from '../lti/sessions.js';
import type { Queries, Tables } from '../store/database.js';
import { keyOf } from '../tokens.js';

/** Use is noted no more often than this, as most calls would otherwise write nothing. */
const USE_NOTED_MS = 3_600_000;

export async function noteUse(
  queries: Queries,
  table: 'teachers' | 'classes',
  row: { id: string; used_at: number },
): Promise<void> {
  if (Date.now() - row.used_at < USE_NOTED_MS) return;
  row.used_at = Date.now();
  await queries.updateTable(table).set({ used_at: row.used_at }).where('id', '=', row.id).execute();
}

export const classWithId = (queries: Queries, id: string) =>
  queries.selectFrom('classes').selectAll().where('id', '=', id).executeTakeFirst();

/** A condition for the teacher whom a token opens, as their own or as their spare. */
export const isTeacherWith = (token: string) => (where: ExpressionBuilder<Tables, 'teachers'>) =>
  where('teachers.key', '=', keyOf(token)).or('teachers.spare_key', '=', keyOf(token));

export const teacherWith = (queries: Queries, token: string) =>
  queries.selectFrom('teachers').selectAll().where(isTeacherWith(token)).executeTakeFirst();

/** Gives nothing unless the class is the teacher's own, or is shared with them. */
export const classOfTeacher = (queries: Queries, teacherId: string, classId: string) =>
  queries
    .selectFrom('classes')
    .innerJoin('class_teachers', 'class_teachers.class', 'classes.id')
    .selectAll('classes')
    .select('is_owner')
    .where('classes.id', '=', classId)
    .where('teacher', '=', teacherId)
    .executeTakeFirst();

/** A pupil whom a platform launched is let into that one activity. */
type KnownPupil = Tables['pupils'] & { activityId?: string };

async function launchedPupil(queries: Queries, token: string): Promise<KnownPupil | undefined> {
  const session = await sessionWith(queries, token);
  if (!session?.pupil) return undefined;
  const pupils = queries.selectFrom('pupils').selectAll().where('id', '=', session.pupil);
  const pupil = await pupils.executeTakeFirst();
  return pupil && { ...pupil, activityId: session.activity! };
}

export function identifyPupil(
  queries: Queries,
  token: string,
  caller: Caller,
): Promise<KnownPupil | undefined> {
  // A launch's token is too long to guess, and one that has run out is no sign of guessing.
  if (isLaunchToken(token)) return launchedPupil(queries, token);
  return caller.trySecret(keyOf(token), async () => {
    const card = readPupilToken(token);
    if (!card) return undefined;
    return queries
      .selectFrom('pupils')
      .selectAll()
      .where('class', '=', card.classId)
      .where('code', '=', card.code)
      .executeTakeFirst();
  });
}

export const identifyTeacher = (queries: Queries, token: string, caller: Caller) =>
  caller.trySecret(keyOf(token), () => teacherWith(queries, token));
