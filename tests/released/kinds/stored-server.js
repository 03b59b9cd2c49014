// A sample of a server is its whole SQLite database, and the time on its calendar. It is opened an
// hour after that time, whatever the date is, so nothing in it falls due or is deleted.
import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { migrate, MIGRATIONS } from '../../../src/server/store/migrations.ts';
import { newFolder } from '../../helpers/rooms.js';
import { query } from '../../helpers/stored.js';
import { IS_POSTGRES, postgres } from '../../helpers/teaching.js';
import { sampleOfDatabase, writeDatabase } from './stored-room.js';

const HOUR_MS = 3_600_000;

/** Samples are made long ago, so that one which depended on the real date would fail at once. */
export const START = Date.parse('2024-03-04T09:00Z');

/** `time` is the server's own, such as the `now` of a call. */
export const sampleOfServer = ({ data }, time) => ({ time, database: sampleOfDatabase(data) });

export const timeToOpen = ({ time }) => time + HOUR_MS;

/** In the order that they were made, which puts each after those that it refers to. */
function tablesIn(data) {
  const [tables] = query(
    data,
    "select name from sqlite_master where type = 'table' and name not like 'kysely%' order by rowid",
  );
  return tables.map(({ name }) => name);
}

/** Makes the tables as they were at the sample's release, and leaves the rest to the server. */
async function copyToPostgres(data) {
  const url = await (await postgres()).newDatabase();
  const pool = new pg.Pool({ connectionString: url });
  const queries = new Kysely({ dialect: new PostgresDialect({ pool }) });
  const [applied] = query(data, 'select name from kysely_migration');
  await migrate(queries, Object.fromEntries(applied.map(({ name }) => [name, MIGRATIONS[name]])));
  for (const table of tablesIn(data)) {
    const [rows] = query(data, `select * from ${table}`);
    if (rows.length) await queries.insertInto(table).values(rows).execute();
  }
  await queries.destroy();
  return url;
}

/** Replaces one text by another in every cell that holds it. */
export function replaceIn(data, old, replacement) {
  for (const table of tablesIn(data)) {
    const [columns] = query(data, `select name from pragma_table_info('${table}')`);
    const updateOf = ({ name }) =>
      `update ${table} set "${name}" = replace("${name}", '${old}', '${replacement}')
       where instr("${name}", '${old}')`;
    query(data, ...columns.map(updateOf));
  }
}

/** Gives the flags that start a server on a sample. `change` is first given its folder. */
export async function flagsFor(stored, change) {
  const data = newFolder();
  writeDatabase(data, stored);
  change?.(data);
  return IS_POSTGRES ? ['--database', await copyToPostgres(data)] : ['--data', data];
}
