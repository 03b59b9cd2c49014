// Who may be in a class's room, as the class now stands.
import type { ExtraTime } from '../../engine/questions/timing.js';
import { pupilTokenOf } from '../../protocol/classes/codes.js';
import { openSessions } from '../lti/sessions.js';
import type { Room } from '../room/room.js';
import type { Queries } from '../store/database.js';
import { keyOf } from '../tokens.js';
import { classWithId } from './access.js';
import { closingTimeOf } from './assignments.js';

/**
 * A class's room holds no hash of a token, as tokens are reset and replaced. Its teachers all go by
 * one key, a pupil by their id, and the one pupil at homework by a key that outlasts a merge.
 */
export const ROOM_KEYS = { teacher: 'teacher', homework: 'pupil' };

export interface RoomAccess {
  /** It is absent if the class has gone. */
  revision?: number;
  /** The hashes of the tokens that open the room. */
  tokenKeys: Set<string>;
  /** By their key in the room. */
  pupils: Map<string, { name: string; extraTime: ExtraTime }>;
  /** When homework stops taking moves. */
  closesAt?: number;
}

const homeworkOf = (queries: Queries, attempt: string) =>
  queries
    .selectFrom('attempts')
    .innerJoin('assignments', 'assignments.id', 'attempts.assignment')
    .select(['pupil', 'due_at', 'rules'])
    .where('attempts.id', '=', attempt)
    .executeTakeFirst();

const teachersOf = (queries: Queries, classId: string) =>
  queries
    .selectFrom('class_teachers')
    .innerJoin('teachers', 'teachers.id', 'class_teachers.teacher')
    .select(['key', 'spare_key'])
    .where('class', '=', classId)
    .execute();

export async function roomAccessOf(queries: Queries, room: Room): Promise<RoomAccess> {
  const { id: classId, attempt } = room.created.ofClass!;
  // This is read first, so that a change that comes meanwhile is looked at again.
  const { revision } = (await classWithId(queries, classId)) ?? {};
  const homework = attempt ? await homeworkOf(queries, attempt) : undefined;
  const teachers = attempt ? [] : await teachersOf(queries, classId);
  const sessions = await openSessions(queries)
    .where('class', '=', classId)
    .$if(!!attempt, (query) => query.where('pupil', '=', homework?.pupil ?? ''))
    .execute();
  const pupils = await queries
    .selectFrom('pupils')
    .selectAll()
    .where('class', '=', classId)
    .where('is_waiting', '=', 0)
    .$if(!!attempt, (query) => query.where('id', '=', homework?.pupil ?? ''))
    .execute();
  return {
    revision,
    tokenKeys: new Set([
      ...[...teachers, ...sessions].map(({ key }) => key),
      ...teachers.flatMap(({ spare_key: spareKey }) => spareKey ?? []),
      ...pupils.map(({ code }) => keyOf(pupilTokenOf(classId, code))),
    ]),
    pupils: new Map(
      pupils.map(({ id, name, extra_time }) => [
        attempt ? ROOM_KEYS.homework : id,
        { name, extraTime: JSON.parse(extra_time) },
      ]),
    ),
    closesAt: homework && closingTimeOf(homework),
  };
}
