// The rows that tie a class to its rooms.
import type { RoomDoor } from '../../protocol/classes/records.js';
import { CODE_LENGTH } from '../../protocol/messages.js';
import type { RoomCreated, StoredOpening } from '../room/entries.js';
import type { Queries } from '../store/database.js';
import { chunksOf, insertRoom } from '../store/sql-rows.js';
import { newCode } from '../tokens.js';

/** A query for the class's rooms whose time is not up. */
export const roomsOf = (queries: Queries, classId: string) =>
  queries
    .selectFrom('class_rooms')
    .innerJoin('rooms', 'rooms.code', 'class_rooms.room')
    .where('class_rooms.class', '=', classId)
    .where('deleted_at', '>', Date.now());

export const doorOf = ({ code, created }: { code: string; created: RoomCreated }): RoomDoor => ({
  code,
  game: created.game,
  lang: created.language?.tag ?? 'en',
});

/** Finds the room of an attempt at homework or, with no attempt, the class's live room. */
export async function findRoom(queries: Queries, classId: string, attempt?: string) {
  const row = await roomsOf(queries, classId)
    .innerJoin('openings', 'openings.room', 'rooms.code')
    .select(['code', 'created'])
    .where('attempt', attempt ? '=' : 'is', attempt ?? null)
    .executeTakeFirst();
  return row && { code: row.code, created: JSON.parse(row.created) as RoomCreated };
}

export async function findDoor(queries: Queries, classId: string, attempt?: string) {
  const room = await findRoom(queries, classId, attempt);
  return room && doorOf(room);
}

export async function addRoom(transaction: Queries, opening: StoredOpening): Promise<RoomDoor> {
  const { id, attempt = null } = opening.created.ofClass!;
  let room = newCode(CODE_LENGTH);
  while (!(await insertRoom(transaction, room, opening))) room = newCode(CODE_LENGTH);
  await transaction.insertInto('class_rooms').values({ room, class: id, attempt }).execute();
  return doorOf({ code: room, created: opening.created });
}

/**
 * Deletes rooms, which hold names and answers of their own: those of these attempts, the live one,
 * or all of the class's.
 */
export async function deleteRooms(
  transaction: Queries,
  classId: string,
  which: string[] | 'live' | 'all',
): Promise<void> {
  const all = transaction.selectFrom('class_rooms').select('room').where('class', '=', classId);
  let selections = [all];
  if (which === 'live') selections = [all.where('attempt', 'is', null)];
  else if (which !== 'all')
    selections = chunksOf(which).map((attempts) => all.where('attempt', 'in', attempts));
  for (const rooms of selections)
    await transaction.deleteFrom('rooms').where('code', 'in', rooms).execute();
}
