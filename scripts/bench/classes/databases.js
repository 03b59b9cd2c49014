// New, empty databases of each kind. Each has the server's flags for it, and can be opened directly.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openPostgres } from '../../../dist/lib/server/store/postgres.js';
import { openSqlite } from '../../../dist/lib/server/store/sqlite.js';
import { startPostgres } from '../../lib/postgres.js';

export function onSqlite() {
  const folder = mkdtempSync(join(tmpdir(), 'chalkplay-'));
  return {
    newDatabase() {
      const data = mkdtempSync(join(folder, 'data-'));
      return { flags: ['--data', data], open: () => openSqlite(data) };
    },
    stop: () => rmSync(folder, { recursive: true }),
  };
}

/** Gives nothing if PostgreSQL is not installed. */
export async function onPostgres() {
  const postgres = await startPostgres().catch((error) => {
    if (error.code !== 'ENOENT') throw error;
  });
  if (!postgres) return undefined;
  const urls = [];
  return {
    async newDatabase() {
      const url = await postgres.newDatabase();
      urls.push(url);
      return { flags: ['--database', url], open: () => openPostgres(url, console.warn) };
    },
    /** Does what autovacuum would have done over a year, and restarts to empty the cache. */
    async age() {
      for (const url of urls) await postgres.query(url, 'vacuum analyze');
      await postgres.kill('SIGINT');
      await postgres.start();
    },
    stop: () => postgres.stop(),
  };
}

/** Only one process may have a SQLite folder open, so its server must not be running. */
export async function withOpen(database, work) {
  const opened = await database.open();
  try {
    return await work(opened);
  } finally {
    await opened.close();
  }
}
