// The way back to every teacher's classes, for whoever can start the download.
import { createHmac } from 'node:crypto';
import type { ComputerStatus } from '../../protocol/computer.js';
import { teacherWith } from '../classes/access.js';
import { raiseRevision, type Classes } from '../classes/classes.js';
import { classesOfTeachers, listTeachers } from '../classes/teachers.js';
import type { Queries } from '../store/database.js';
import { keyOf } from '../tokens.js';
import type { ComputerRecord } from './record.js';

/**
 * Gives a token that opens a teacher's classes beside their own, of which only a hash is stored.
 * It is the same every time, so no device is signed out, until the teacher replaces their link.
 */
export async function spareTokenOf(classes: Classes, id: string, secret: string): Promise<string> {
  const token = await classes.holding('teachers', id, async (transaction) => {
    const teachers = transaction.selectFrom('teachers').selectAll().where('id', '=', id);
    const { key, spare_key: spareKey } = await teachers.executeTakeFirstOrThrow();
    const token = createHmac('sha256', secret).update(`${id} ${key}`).digest('base64url');
    if (spareKey === keyOf(token)) return token;
    const teacher = transaction.updateTable('teachers').where('id', '=', id);
    await teacher.set({ spare_key: keyOf(token) }).execute();
    // An open room reads its teachers' keys again when its class's revision changes.
    for (const each of await classesOfTeachers(transaction).where('teacher', '=', id).execute())
      await raiseRevision(transaction, each.id);
    return token;
  });
  await classes.updateRooms();
  return token;
}

async function teachersWithLibraries(queries: Queries): Promise<Set<string>> {
  const rows = await queries
    .selectFrom('saved_games')
    .select('teacher')
    .union(queries.selectFrom('question_sets').select('teacher'))
    .execute();
  return new Set(rows.map(({ teacher }) => teacher));
}

/** Finds who else has work here, and remembers the page's teacher if the browser does. */
export async function findTeachers(
  queries: Queries,
  record: ComputerRecord,
  { token, isUsual }: { token?: string; isUsual: boolean },
): Promise<Pick<ComputerStatus, 'usualTeacher' | 'otherTeachers'>> {
  const present = token ? await teacherWith(queries, token) : undefined;
  if (present && isUsual && present.id !== record.fields.teacher)
    record.change({ teacher: present.id });

  const { teachers } = await listTeachers(queries);
  const withLibraries = await teachersWithLibraries(queries);
  const otherTeachers = teachers
    .map(({ id, classes }) => ({
      id,
      classes: classes.filter(({ isOwner }) => isOwner).map(({ id, name }) => ({ id, name })),
    }))
    .filter(({ id, classes }) => id !== present?.id && (classes.length || withLibraries.has(id)));

  // Anyone who can reach the server can become a teacher, a pupil included. So a browser is never
  // signed in unasked as a teacher who has appeared since the download first used this folder.
  const earlier = teachers.filter(({ createdAt }) => createdAt < record.fields.since);
  const remembered = teachers.find(({ id }) => id === record.fields.teacher);
  const usual = remembered ?? (earlier.length === 1 ? earlier[0] : undefined);
  return { usualTeacher: usual?.id, otherTeachers };
}
