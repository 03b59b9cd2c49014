import type { ChainableCommander, Redis } from 'ioredis';
import { setTimeout } from 'node:timers/promises';
import type { StorageUsage } from '../../protocol/admin.js';
import { ROOM_FORMAT } from '../room/entries.js';
import { RETRY_MS, WAIT_MS } from './redis-connection.js';
import { ALWAYS, BEAT, IF_LENGTH_IS, IF_VERSION_IS } from './redis-scripts.js';
import {
  COMMITS_KEPT,
  versionAfter,
  type Commit,
  type Pulse,
  type RoomContents,
  type RoomWrite,
  type Store,
  type StoredAnswer,
  type StoredOpening,
  type StoredRoom,
  type WholeRoom,
} from './store.js';

const KEYS = {
  rooms: 'chalkplay:rooms',
  clock: 'chalkplay:clock',
  seen: 'chalkplay:seen',
  /** A stream, unlike a channel, needs no rights beyond those to keys. */
  writes: 'chalkplay:writes',
  probe: 'chalkplay:probe',
};
const ROOM_PREFIX = 'chalkplay:room:';
const WRITES_KEPT = 10_000;

/**
 * `opening` is the list that held a released room's whole log, and now holds only its first line.
 * An older server that reads it then knows that the room is from a newer version.
 */
function keysOf(code: string) {
  const opening = ROOM_PREFIX + code;
  return {
    opening,
    head: `${opening}:head`,
    commits: `${opening}:commits`,
    tables: `${opening}:tables`,
    results: `${opening}:results`,
    answers: `${opening}:answers`,
  };
}

type Command = (string | number)[];

function commandsToStore(
  code: string,
  contents: RoomContents & Pick<RoomWrite, 'opening'>,
): Command[] {
  const keys = keysOf(code);
  const { commits, checkpoint, results, answers, opening } = contents;
  const version = versionAfter(commits);
  const commands = [
    ['HSET', keys.head, 'version', version],
    ...commits.map((commit) => ['RPUSH', keys.commits, JSON.stringify(commit)]),
    ...answers.map((answer) => ['RPUSH', keys.answers, JSON.stringify(answer)]),
    ...results.map((row) => [
      'HSET',
      keys.results,
      `${row.round} ${row.member}`,
      JSON.stringify(row),
    ]),
    ['XADD', KEYS.writes, 'MAXLEN', '~', WRITES_KEPT, '*', code, version],
  ];
  if (opening)
    commands.push(
      ['LSET', keys.opening, 0, JSON.stringify(opening.created)],
      ['HSET', keys.head, 'bank', opening.bank ?? ''],
    );
  if (!checkpoint) return commands;
  const { tables, ...rest } = checkpoint;
  const { round } = rest;
  return [
    ...commands,
    ['HSET', keys.head, 'checkpoint', JSON.stringify(rest)],
    ...tables.map((table) => ['HSET', keys.tables, table.number, JSON.stringify({ round, table })]),
    ['LTRIM', keys.commits, checkpoint.version - version - COMMITS_KEPT - 1, -1],
  ];
}

function commandsToCreate(code: string, { created, bank }: StoredOpening, contents?: RoomContents) {
  const { opening, head } = keysOf(code);
  return [
    ['DEL', ...Object.values(keysOf(code))],
    ['RPUSH', opening, JSON.stringify(created)],
    ['HSET', head, 'version', 0, 'bank', bank ?? ''],
    ...(contents ? commandsToStore(code, contents) : []),
    ['ZADD', KEYS.rooms, created.deletedAt, opening],
    ['PEXPIREAT', opening, created.deletedAt],
  ];
}

const commandsToRemove = (code: string): Command[] => [
  ['DEL', ...Object.values(keysOf(code))],
  ['ZREM', KEYS.rooms, keysOf(code).opening],
];

async function repliesTo<Replies extends unknown[]>(commands: ChainableCommander) {
  return (await commands.exec())!.map(([error, reply]) => {
    if (error) throw error;
    return reply;
  }) as Replies;
}

const parseAll = <Item>(texts: string[]) => texts.map((text) => JSON.parse(text) as Item);

const inOrder = <Row extends { round: number; member: number }>(rows: Row[]) =>
  rows.sort((a, b) => a.round - b.round || a.member - b.member);

/** Keeps rooms in Redis, which deletes each by itself when its time is up. */
export class RedisStore implements Store {
  readonly isShared = true;
  private watcher?: Redis;

  constructor(
    private readonly redis: Redis,
    private readonly convertLog: (lines: string[]) => Promise<WholeRoom>,
  ) {}

  create(code: string, opening: StoredOpening, contents?: RoomContents): Promise<boolean> {
    return this.run(IF_LENGTH_IS, 0, code, commandsToCreate(code, opening, contents));
  }

  /** A released log is converted where it is, when it is first opened. */
  async openingOf(code: string): Promise<StoredOpening | undefined> {
    const { opening, head } = keysOf(code);
    const [lines, bank] = await repliesTo<[string[], string | null]>(
      this.redis.multi().lrange(opening, 0, -1).hget(head, 'bank'),
    );
    if (!lines[0]) return undefined;
    const created = JSON.parse(lines[0]);
    if (created.format >= ROOM_FORMAT) return { created, bank: bank || undefined };
    const room = await this.convertLog(lines);
    const commands = commandsToCreate(code, room.opening, room.contents);
    // If the log has changed meanwhile this does nothing, and it is read again.
    await this.run(IF_LENGTH_IS, lines.length, code, commands);
    return this.openingOf(code);
  }

  async load(code: string): Promise<StoredRoom | undefined> {
    const keys = keysOf(code);
    const [[version, saved], commits, tables, results] = await repliesTo<
      [(string | null)[], string[], string[], string[]]
    >(
      this.redis
        .multi()
        .hmget(keys.head, 'version', 'checkpoint')
        .lrange(keys.commits, 0, -1)
        .hvals(keys.tables)
        .hvals(keys.results),
    );
    if (!version) return undefined;
    const checkpoint = saved ? JSON.parse(saved) : undefined;
    if (checkpoint)
      checkpoint.tables = parseAll<{ round: number; table: { number: number } }>(tables)
        .flatMap(({ round, table }) => (round === checkpoint.round ? table : []))
        .sort((a, b) => a.number - b.number);
    return { commits: parseAll(commits), checkpoint, results: inOrder(parseAll(results)) };
  }

  async commitsAfter(code: string, version: number): Promise<Commit[]> {
    const latest = (await this.versionsOf([code])).get(code) ?? 0;
    if (latest <= version) return [];
    // Some more are read than are needed, as others may be added before the list is read.
    const texts = await this.redis.lrange(keysOf(code).commits, version - latest - 8, -1);
    return parseAll<Commit>(texts).filter((commit) => commit.version > version);
  }

  async answersOf(code: string): Promise<StoredAnswer[]> {
    return inOrder(parseAll(await this.redis.lrange(keysOf(code).answers, 0, -1)));
  }

  async versionsOf(codes: string[]): Promise<Map<string, number>> {
    const versions = await Promise.all(
      codes.map((code) => this.redis.hget(keysOf(code).head, 'version')),
    );
    return new Map(
      codes.flatMap((code, at) => (versions[at] ? [[code, Number(versions[at])]] : [])),
    );
  }

  async write(writes: RoomWrite[]): Promise<Set<string>> {
    const areStored = await Promise.all(
      writes.map((write) => {
        const { code, commits } = write;
        return this.run(IF_VERSION_IS, commits[0].version - 1, code, commandsToStore(code, write));
      }),
    );
    return new Set(writes.filter((_, at) => areStored[at]).map(({ code }) => code));
  }

  async watch(listener: (code: string, version: number) => void): Promise<void> {
    const watcher = this.redis.duplicate({ lazyConnect: false, commandTimeout: 2 * WAIT_MS });
    this.watcher = watcher.on('error', () => {});
    for (let last = '$'; this.watcher;) {
      try {
        const streams = await watcher.xread('BLOCK', WAIT_MS, 'STREAMS', KEYS.writes, last);
        for (const [id, [code, version]] of streams?.[0]?.[1] ?? []) {
          last = id;
          listener(code!, Number(version));
        }
      } catch {
        // The main connection reports an outage, and a sweep finds whatever is missed here.
        last = '$';
        await setTimeout(RETRY_MS);
      }
    }
  }

  async remove(code: string): Promise<void> {
    await this.run(ALWAYS, 0, code, commandsToRemove(code));
  }

  removeIfUnused(code: string): Promise<boolean> {
    return this.run(IF_VERSION_IS, 0, code, commandsToRemove(code));
  }

  async sweep(): Promise<number> {
    await this.redis.zremrangebyscore(KEYS.rooms, '-inf', Date.now());
    return this.redis.zcard(KEYS.rooms);
  }

  async codes(): Promise<string[]> {
    const keys = await this.redis.zrangebyscore(KEYS.rooms, Date.now(), '+inf');
    return keys.map((key) => key.slice(ROOM_PREFIX.length));
  }

  async beat(process: string): Promise<Pulse> {
    const reply = await this.redis.eval(BEAT, 2, KEYS.clock, KEYS.seen, process);
    const [time, pairs] = reply as [number, string[]];
    const seen = pairs.flatMap((name, at) => (at % 2 ? [] : [[name, Number(pairs[at + 1])]]));
    return { time, seen: Object.fromEntries(seen) };
  }

  async probe(bytes: number): Promise<void> {
    await this.redis.set(KEYS.probe, ' '.repeat(bytes), 'PX', WAIT_MS);
    await this.redis.del(KEYS.probe);
  }

  async usage(): Promise<StorageUsage> {
    const [, bytes] = /^used_memory:(\d+)/m.exec(await this.redis.info('memory')) ?? [];
    return { kind: 'Redis', rooms: await this.sweep(), bytes: Number(bytes) };
  }

  async close(): Promise<void> {
    this.redis.disconnect();
    this.watcher?.disconnect();
    this.watcher = undefined;
  }

  private async run(script: string, expected: number, code: string, commands: Command[]) {
    const keys = Object.values(keysOf(code));
    // Lua would write a large number with an exponent, so every word is passed as text.
    const json = JSON.stringify(commands.map((command) => command.map(String)));
    return !!(await this.redis.eval(script, keys.length, ...keys, json, expected));
  }
}
