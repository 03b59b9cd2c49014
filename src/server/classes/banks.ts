// A class's own copies of its homework's questions.
import type { RoomCreated } from '../room/entries.js';
import type { Queries } from '../store/database.js';
import { shortKeyOf } from '../tokens.js';
import { roomsOf } from './room-rows.js';

/** Keeps some questions, once however often they are set, and gives their id. */
export async function keepBank(transaction: Queries, classId: string, bank: string) {
  const packed = bank.replace(/[^\w-]/g, '');
  const id = shortKeyOf(packed);
  await transaction
    .insertInto('banks')
    .values({ class: classId, id, packed })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return id;
}

/** Gives them packed. */
export async function bankWithId(queries: Queries, classId: string, id: string | null) {
  const banks = queries.selectFrom('banks').select('packed').where('class', '=', classId);
  return (await banks.where('id', '=', id).executeTakeFirst())?.packed;
}

/** An attempt that began before its activity was edited still needs the old questions. */
async function banksOfRooms(queries: Queries, classId: string) {
  const rooms = roomsOf(queries, classId).innerJoin('openings', 'openings.room', 'rooms.code');
  const rows = await rooms.select('created').execute();
  return rows.map(({ created }) => (JSON.parse(created) as RoomCreated).ofClass?.bank);
}

export async function deleteUnusedBanks(transaction: Queries, classId: string): Promise<void> {
  const namedIn = (table: 'assignments' | 'lti_offers') =>
    transaction
      .selectFrom(table)
      .select('bank')
      .where('class', '=', classId)
      .where('bank', 'is not', null);
  const unnamed = await transaction
    .selectFrom('banks')
    .select('id')
    .where('class', '=', classId)
    .where('id', 'not in', namedIn('assignments'))
    .where('id', 'not in', namedIn('lti_offers'))
    .execute();
  if (!unnamed.length) return;
  const inRooms = await banksOfRooms(transaction, classId);
  const banks = transaction.deleteFrom('banks').where('class', '=', classId);
  for (const { id } of unnamed)
    if (!inRooms.includes(id)) await banks.where('id', '=', id).execute();
}
