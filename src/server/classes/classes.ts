import { CLASS_ID_LENGTH } from '../../protocol/classes/codes.js';
import { DAYS_KEPT } from '../../protocol/classes/records.js';
import type { Limits } from '../limits.js';
import type { LiveRoom } from '../live-room.js';
import type { Dealer } from '../orders.js';
import { refuse, report } from '../refusal.js';
import type { Rooms } from '../rooms.js';
import { countRows } from '../store/count-rows.js';
import type { Database, Queries, Tables } from '../store/database.js';
import { newCode } from '../tokens.js';
import { classWithId } from './access.js';
import { DAY_MS } from './calendar.js';
import { ClassRooms } from './class-rooms.js';
import { deleteRooms, findDoor } from './room-rows.js';

export interface ClassesOptions extends Dealer {
  /** How long a live room is kept. */
  keptMs: number;
  /** Where other devices can reach this server at this moment, if it knows. */
  address(): string | undefined;
}

export const deletionTimeOf = ({ used_at }: { used_at: number }) => used_at + DAYS_KEPT * DAY_MS;

export const raiseRevision = (transaction: Queries, classId: string) =>
  transaction
    .updateTable('classes')
    .set((column) => ({ revision: column('revision', '+', 1) }))
    .where('id', '=', classId)
    .execute();

/** Gives the new class's id. */
export async function insertClass(
  transaction: Queries,
  given: Pick<Tables['classes'], 'name' | 'time_zone' | 'takes_requests'>,
  limits: Limits,
): Promise<string> {
  if ((await countRows(transaction.selectFrom('classes'))) >= limits.classes)
    refuse('fullOfClasses');
  let id = newCode(CLASS_ID_LENGTH);
  while (await classWithId(transaction, id)) id = newCode(CLASS_ID_LENGTH);
  const row = { ...given, id, revision: 0, used_at: Date.now() };
  await transaction.insertInto('classes').values(row).execute();
  return id;
}

/** A server's lasting classes. All that changes one goes through here. */
export class Classes {
  readonly queries: Queries;
  readonly rooms: ClassRooms;

  constructor(
    private readonly database: Database,
    private readonly allRooms: Pick<Rooms, 'load' | 'sweep'>,
    readonly options: ClassesOptions,
  ) {
    this.queries = database.queries;
    this.rooms = new ClassRooms(this.queries, allRooms, options);
  }

  /** Runs a transaction that no other on the same row can overlap, in any process. */
  holding<Result>(
    table: 'classes' | 'teachers',
    id: string,
    work: (transaction: Queries) => Promise<Result>,
  ): Promise<Result> {
    return this.queries.transaction().execute(async (transaction) => {
      const row = await transaction
        .selectFrom(table)
        .select('id')
        .where('id', '=', id)
        .$if(this.database.isShared, (query) => query.forNoKeyUpdate())
        .executeTakeFirst();
      if (!row) refuse(table === 'classes' ? 'noClass' : 'noTeacher');
      return work(transaction);
    });
  }

  /** Changes a class while none of its rooms can store a move, and then has its rooms follow. */
  async change<Result>(id: string, work: (transaction: Queries) => Promise<Result>) {
    const result = await this.holding('classes', id, async (transaction) => {
      if (this.database.isShared) await lockRooms(transaction, id);
      await raiseRevision(transaction, id);
      return work(transaction);
    });
    await this.updateRooms();
    return result;
  }

  /** Has this process's rooms follow a change at once. The next sweep does whatever fails here. */
  async updateRooms(): Promise<void> {
    await this.allRooms.sweep().catch(report);
    await this.rooms.sweep().catch(report);
  }

  /** Makes a change that deletes, and leaves no copy of what went. */
  async erase<Result>(id: string, work: (transaction: Queries) => Promise<Result>) {
    const result = await this.change(id, work);
    await this.scrub();
    return result;
  }

  async scrub(): Promise<void> {
    await this.database.scrub?.();
  }

  delete(id: string): Promise<void> {
    return this.erase(id, async (transaction) => {
      await deleteRooms(transaction, id, 'all');
      await transaction.deleteFrom('classes').where('id', '=', id).execute();
    });
  }

  async liveRoomOf(classId: string): Promise<LiveRoom | undefined> {
    const door = await findDoor(this.queries, classId);
    return door && this.allRooms.load(door.code);
  }

  /** Deletes what has gone unused for too long, and keeps rooms in step with their classes. */
  async sweep(): Promise<void> {
    const { queries } = this;
    const longAgo = Date.now() - DAYS_KEPT * DAY_MS;
    const unused = queries.selectFrom('classes').select('id').where('used_at', '<=', longAgo);
    for (const { id } of await unused.execute()) await this.delete(id);
    const gone = await queries
      .selectFrom('teachers')
      .leftJoin('class_teachers', 'teacher', 'id')
      .select('id')
      .where('used_at', '<=', longAgo)
      .where('class', 'is', null)
      .execute();
    for (const { id } of gone) await queries.deleteFrom('teachers').where('id', '=', id).execute();
    if (gone.length) await this.scrub();
    await this.rooms.sweep();
  }
}

/** They are locked in the order that a group of moves locks them, so neither waits for ever. */
const lockRooms = (transaction: Queries, classId: string) =>
  transaction
    .selectFrom('rooms')
    .select('code')
    .where('code', 'in', (query) =>
      query.selectFrom('class_rooms').select('room').where('class', '=', classId),
    )
    .orderBy('code')
    .forUpdate()
    .execute();
