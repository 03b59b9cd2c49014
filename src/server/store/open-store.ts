// Opens the store that the flags name, and takes in any rooms that were kept in another way.
import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { ENGLISH } from '../../engine/translator.js';
import { reasonOf } from '../refusal.js';
import { takeInFolder } from '../released/folders.js';
import { takeInRedis } from '../released/redis.js';
import type { Thread } from '../threads/thread.js';
import { SERVER } from '../wording.js';
import type { Database } from './database.js';
import { migrate } from './migrations.js';
import { SqlStore } from './sql-store.js';
import { EARLIER_PROCESSES, PROBE_BYTES, type Store } from './store.js';

export interface StoreOptions {
  /** The folder for SQLite. */
  data?: string;
  /** The address of a PostgreSQL database. */
  database?: string;
  redis?: string;
  /** Tells whoever runs the server of something that does not stop it. */
  warn(text: string): void;
}

export interface OpenStore {
  store: Store;
  /** Where it is, in words that hold no password. */
  where: string;
  /** Redis is none, and so holds no classes. */
  database?: Database;
}

export class UnusableStore extends Error {
  constructor(
    where: string,
    readonly reason: string,
  ) {
    super(ENGLISH.fill(SERVER.unusable, { where, reason }));
  }
}

/** The folder for SQLite, given what `--data` says. */
export const dataFolder = (data?: string) => resolve(data || join(homedir(), '.chalkplay'));

/** Whatever goes wrong while a store is being opened is told with the store's name. */
export async function naming<Result>(where: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw new UnusableStore(where, reasonOf(error));
  }
}

/** The store is closed again if it cannot be made ready. */
async function prepare(store: Store, steps: () => Promise<void>): Promise<Store> {
  try {
    await steps();
    await store.probe(PROBE_BYTES);
    return store;
  } catch (error) {
    await store.close();
    throw error;
  }
}

function sqlStoreOn(database: Database, takeIn: (store: Store) => Promise<void>): Promise<Store> {
  const store = new SqlStore(database);
  return prepare(store, async () => {
    await migrate(database.queries);
    await takeIn(store);
  });
}

/** The first release kept a folder for each port, where there is now one database for all. */
const portFoldersIn = (folder: string) =>
  readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !entry.isFile() && /^rooms-\d+$/.test(entry.name))
    .map(({ name }) => join(folder, name))
    .filter((path) => existsSync(path));

/** The driver is an optional package, as someone who wants only the tags has no use for it. */
const loadSqlite = () =>
  import('./sqlite.js').catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'MODULE_NOT_FOUND' ? new Error(SERVER.noDriver) : error;
  });

function openInFolder({ data, warn }: StoreOptions, reader: Thread): Promise<OpenStore> {
  const folder = dataFolder(data);
  return naming(folder, async () => {
    const { openSqlite } = await loadSqlite();
    const database = openSqlite(folder);
    const store = await sqlStoreOn(database, async (store) => {
      for (const each of [folder, ...portFoldersIn(folder)])
        await takeInFolder(each, store, { reader, warn, removesFolder: each !== folder });
    });
    return { store, where: database.path!, database };
  });
}

async function connectRedisStore({ redis, warn }: StoreOptions, reader: Thread) {
  const { connectToRedis } = await import('./redis-connection.js');
  const { RedisStore } = await import('./redis-store.js');
  const connection = await connectToRedis(redis!, warn);
  return new RedisStore(connection, (lines) => reader.run('convertLog', [lines]));
}

async function openInRedis(options: StoreOptions, reader: Thread): Promise<OpenStore> {
  const store = await connectRedisStore(options, reader);
  // This tries a script, so that a user who lacks the rights is told now.
  await naming('Redis', () =>
    prepare(store, async () => void (await store.beat(EARLIER_PROCESSES))),
  );
  options.warn(SERVER.onlyRooms);
  return { store, where: 'Redis' };
}

function openInPostgres(options: StoreOptions, reader: Thread): Promise<OpenStore> {
  const { database, redis, warn } = options;
  const where = `PostgreSQL at ${database!.replace(/^\w+:\/\/(.*@)?|\?.*/g, '')}`;
  return naming(where, async () => {
    const { openPostgres } = await import('./postgres.js');
    const postgres = await openPostgres(database!, warn);
    const store = await sqlStoreOn(postgres, async (store) => {
      if (!redis) return;
      // How well Redis keeps its data no longer matters, so nothing is said about that.
      const source = await connectRedisStore({ redis, warn() {} }, reader);
      await takeInRedis(source, store, warn).finally(() => source.close());
    });
    return { store, where, database: postgres };
  });
}

/** Released logs are converted on `reader`. */
export function openStore(options: StoreOptions, reader: Thread): Promise<OpenStore> {
  if (options.database) return openInPostgres(options, reader);
  return options.redis ? openInRedis(options, reader) : openInFolder(options, reader);
}
