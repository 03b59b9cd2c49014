import { Kysely, sql, SqliteAdapter, SqliteDialect, type SqliteStatement } from 'kysely';
import Sqlite from 'libsql';
import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { statfs } from 'node:fs/promises';
import { join } from 'node:path';
import { ENGLISH } from '../../engine/translator.js';
import { SERVER } from '../wording.js';
import type { Database, Tables } from './database.js';

export const OWNER_ONLY = { file: 0o600, folder: 0o700 };
const MOST_PREPARED = 400;

/** Kysely assumes that SQLite cannot undo a change to its tables, but it can. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class TransactionalDialect extends SqliteDialect {
  override createAdapter() {
    return new TransactionalAdapter();
  }
}

/** Preparing a statement costs more than running it, and Kysely asks afresh each time. */
function withPreparedStatements(sqlite: Sqlite.Database) {
  const prepared = new Map<string, SqliteStatement>();
  return {
    get inTransaction() {
      return sqlite.inTransaction;
    },
    prepare(text: string): SqliteStatement {
      if (prepared.size >= MOST_PREPARED) prepared.clear();
      if (!prepared.has(text)) prepared.set(text, sqlite.prepare(text) as SqliteStatement);
      return prepared.get(text)!;
    },
    close: () => sqlite.close(),
  };
}

/**
 * Locks a file, or gives nothing if another process has. The system holds the lock while this
 * process is suspended, and frees it when the process dies.
 */
export function tryLock(path: string): Sqlite.Database | undefined {
  const holder = new Sqlite(path);
  try {
    holder.exec('pragma journal_mode = off; begin exclusive');
    return holder;
  } catch (error) {
    holder.close();
    if ((error as { code?: string }).code !== 'SQLITE_BUSY') throw error;
    return undefined;
  }
}

export function openSqlite(folder: string): Database {
  const path = join(folder, 'chalkplay.db');
  mkdirSync(folder, { recursive: true, mode: OWNER_ONLY.folder });
  // SQLite would let anyone read a new file, and would open one that it cannot write to.
  writeFileSync(path, '', { flag: 'a', mode: OWNER_ONLY.file });
  // This keeps other servers out. It is on a file of its own so that a backup can still read.
  const holder = tryLock(join(folder, 'chalkplay.lock'));
  if (!holder) throw new Error(SERVER.inUse);
  const sqlite = new Sqlite(path);
  sqlite.exec(`
    pragma journal_mode = wal;
    pragma synchronous = full;
    pragma cache_size = -16000;
    pragma wal_autocheckpoint = 4000;
    pragma foreign_keys = on;
    pragma secure_delete = on;`);
  const queries = new Kysely<Tables>({
    dialect: new TransactionalDialect({ database: withPreparedStatements(sqlite) }),
  });
  // The write-ahead log goes on holding deleted rows until it is emptied.
  const emptyLog = async () => void (await sql`pragma wal_checkpoint(truncate)`.execute(queries));
  const sizeOf = (file: string) => statSync(file, { throwIfNoEntry: false })?.size ?? 0;

  return {
    queries,
    isShared: false,
    path,
    now: () => sql.val(Date.now()),
    withoutSyncing: (work) =>
      queries.connection().execute(async (connection) => {
        sqlite.exec('pragma synchronous = normal');
        return work(connection).finally(() => sqlite.exec('pragma synchronous = full'));
      }),
    scrub: emptyLog,
    async usage() {
      const { bavail, bsize } = await statfs(folder);
      const bytes = sizeOf(path) + sizeOf(`${path}-wal`);
      return { kind: 'SQLite', bytes, freeBytes: bavail * bsize };
    },
    async close() {
      // If the disk is full the log stays, and is read at the next start.
      await emptyLog().catch(() => {});
      await queries.destroy();
      holder.close();
    },
  };
}

/** Writes a consistent copy of a database that may be in use. It blocks its thread until then. */
export function copyDatabase(from: string, to: string): void {
  const source = new Sqlite(from);
  try {
    source.exec(`vacuum into '${to.replaceAll("'", "''")}'`);
  } catch (error) {
    throw new Error(ENGLISH.fill(SERVER.noBackup, { path: to, reason: (error as Error).message }));
  } finally {
    source.close();
  }
}
