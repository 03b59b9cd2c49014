import { randomBytes } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import type { StorageUsage } from '../../protocol/admin.js';
import { recordWork } from '../classes/record-work.js';
import type { Database, Queries } from './database.js';
import {
  answerIn,
  chunksOf,
  commitIn,
  insertContents,
  insertRoom,
  resultIn,
  rowOfOpening,
} from './sql-rows.js';
import {
  FORGET_MS,
  LONGEST_GAP_MS,
  versionAfter,
  type Commit,
  type Pulse,
  type RoomContents,
  type RoomWrite,
  type Store,
  type StoredAnswer,
  type StoredOpening,
  type StoredRoom,
} from './store.js';

const liveRooms = (queries: Queries) =>
  queries.selectFrom('rooms').where('deleted_at', '>', Date.now());

async function commitsAfter(queries: Queries, code: string, version: number): Promise<Commit[]> {
  const rows = await queries
    .selectFrom('commits')
    .selectAll()
    .where('room', '=', code)
    .where('version', '>', version)
    .orderBy('version')
    .execute();
  return rows.map(commitIn);
}

async function checkpointOf(queries: Queries, code: string): Promise<StoredRoom['checkpoint']> {
  const checkpoint = await queries
    .selectFrom('checkpoints')
    .select(['version', 'round', 'state'])
    .where('room', '=', code)
    .executeTakeFirst();
  if (!checkpoint) return undefined;
  const tables = await queries
    .selectFrom('table_checkpoints')
    .select(['number', 'state'])
    .where('room', '=', code)
    .where('round', '=', checkpoint.round)
    .orderBy('number')
    .execute();
  return { ...checkpoint, tables };
}

/** Keeps rooms in SQLite or PostgreSQL. */
export class SqlStore implements Store {
  private readonly queries: Queries;
  private hasDeleted = false;

  constructor(readonly database: Database) {
    this.queries = database.queries;
  }

  get isShared(): boolean {
    return this.database.isShared;
  }

  create(code: string, opening: StoredOpening, contents?: RoomContents) {
    return this.queries.transaction().execute(async (transaction) => {
      const version = versionAfter(contents?.commits ?? []);
      if (!(await insertRoom(transaction, code, opening, version))) return false;
      if (contents) await insertContents(transaction, [{ ...contents, code }]);
      return true;
    });
  }

  async openingOf(code: string): Promise<StoredOpening | undefined> {
    const row = await liveRooms(this.queries)
      .innerJoin('openings', 'room', 'code')
      .select(['created', 'bank'])
      .where('code', '=', code)
      .executeTakeFirst();
    return row && { created: JSON.parse(row.created), bank: row.bank ?? undefined };
  }

  load(code: string): Promise<StoredRoom | undefined> {
    // All of it must be from one moment, though another process may be writing.
    const snapshot = this.queries.transaction().setIsolationLevel('repeatable read');
    return snapshot.execute(async (queries) => {
      const room = liveRooms(queries).select('code').where('code', '=', code);
      if (!(await room.executeTakeFirst())) return undefined;
      const results = queries.selectFrom('results').selectAll().where('room', '=', code);
      return {
        commits: await commitsAfter(queries, code, 0),
        checkpoint: await checkpointOf(queries, code),
        results: (await results.orderBy('round').orderBy('member').execute()).map(resultIn),
      };
    });
  }

  commitsAfter(code: string, version: number): Promise<Commit[]> {
    return commitsAfter(this.queries, code, version);
  }

  async answersOf(code: string): Promise<StoredAnswer[]> {
    const answers = this.queries.selectFrom('answers').selectAll().where('room', '=', code);
    const rows = await answers.orderBy('round').orderBy('member').orderBy('number').execute();
    return rows.map(answerIn);
  }

  async versionsOf(codes: string[]): Promise<Map<string, number>> {
    const versions = new Map<string, number>();
    for (const chunk of chunksOf(codes)) {
      const rooms = liveRooms(this.queries).select(['code', 'version']).where('code', 'in', chunk);
      for (const { code, version } of await rooms.execute()) versions.set(code, version);
    }
    return versions;
  }

  write(writes: RoomWrite[]): Promise<Set<string>> {
    const codesOf = (some: RoomWrite[]) => some.map(({ code }) => code);
    return this.queries.transaction().execute(async (transaction) => {
      const rooms = await transaction
        .selectFrom('rooms')
        .select(['code', 'version'])
        .where('code', 'in', codesOf(writes))
        // Every process locks in the same order, so that no two wait for each other.
        .$if(this.isShared, (query) => query.orderBy('code').forUpdate())
        .execute();
      const versions = new Map(rooms.map(({ code, version }) => [code, version]));
      const next = writes.filter(
        ({ code, commits }) => versions.get(code) === commits[0].version - 1,
      );
      if (!next.length) return new Set();
      await transaction
        .updateTable('rooms')
        .set((column) => ({ version: column('version', '+', 1) }))
        .where('code', 'in', codesOf(next))
        .execute();
      await insertContents(transaction, next);
      for (const { code, work = [] } of next)
        for (const each of work) await recordWork(transaction, code, each);
      for (const { code, opening } of next.filter(({ opening }) => opening))
        await transaction
          .updateTable('openings')
          .set(rowOfOpening(opening!))
          .where('room', '=', code)
          .execute();
      await this.database.notify?.(
        transaction,
        next.map(({ code, commits }) => [code, commits[0].version]),
      );
      return new Set(codesOf(next));
    });
  }

  watch(listener: (code: string, version: number) => void): void {
    this.database.listen?.(listener);
  }

  async remove(code: string): Promise<void> {
    await this.queries.deleteFrom('rooms').where('code', '=', code).execute();
    this.hasDeleted = true;
  }

  async removeIfUnused(code: string): Promise<boolean> {
    const unused = this.queries
      .deleteFrom('rooms')
      .where('code', '=', code)
      .where('version', '=', 0);
    return !!(await unused.executeTakeFirst()).numDeletedRows;
  }

  async sweep(): Promise<number> {
    const overdue = this.queries.selectFrom('rooms').where('deleted_at', '<=', Date.now());
    // They go one by one, so that moves are served in between.
    for (const { code } of await overdue.select('code').execute()) {
      await this.remove(code);
      await setImmediate();
    }
    if (this.hasDeleted) await this.database.scrub?.();
    this.hasDeleted = false;
    return this.countRooms();
  }

  beat(process: string): Promise<Pulse> {
    const { database } = this;
    return database.withoutSyncing(async (queries) => {
      const beats = await queries
        .selectFrom('processes')
        .selectAll()
        .select((column) => column.parens(database.now()).as('now'))
        .orderBy('time', 'desc')
        .execute();
      const [last] = beats;
      const gap = last ? last.now - last.at : -1;
      // After an outage the clock still moves a little, so that this beat is plainly the latest.
      const time = (last?.time ?? 0) + (gap >= 0 && gap <= LONGEST_GAP_MS ? gap : 1);
      const beat = { time, at: last?.now ?? database.now() };
      await queries
        .insertInto('processes')
        .values({ id: process, ...beat })
        .onConflict((conflict) => conflict.column('id').doUpdateSet(beat))
        .execute();
      if (beats.some((each) => each.time < time - FORGET_MS))
        await queries
          .deleteFrom('processes')
          .where('time', '<', time - FORGET_MS)
          .execute();
      const seen = Object.fromEntries(beats.map((each) => [each.id, each.time]));
      return { time, seen: { ...seen, [process]: time } };
    });
  }

  async probe(bytes: number): Promise<void> {
    // It is random, so that the database cannot compress it.
    const filler = randomBytes(bytes).toString('base64').slice(0, bytes);
    await this.queries.insertInto('probes').values({ filler }).execute();
    await this.queries.deleteFrom('probes').execute();
  }

  async usage(): Promise<StorageUsage> {
    return { ...(await this.database.usage()), rooms: await this.countRooms() };
  }

  close(): Promise<void> {
    return this.database.close();
  }

  private async countRooms(): Promise<number> {
    const rooms = liveRooms(this.queries)
      .leftJoin('class_rooms', 'room', 'code')
      .where('room', 'is', null)
      .select(({ fn }) => fn.countAll<number>().as('count'));
    return (await rooms.executeTakeFirstOrThrow()).count;
  }
}
