// Looks into a server's SQLite database, which can be read while the server runs.
import Sqlite from 'libsql';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { restoreRoom, restoreTable } from '../../src/server/room/checkpoint.ts';
import { Journal } from '../../src/server/room/journal.ts';
import { answerIn, commitIn } from '../../src/server/store/sql-rows.ts';
import { setupFrom } from './server-rules.js';

/** Runs statements in one transaction, and gives the rows of each. */
export function query(data, ...statements) {
  const database = new Sqlite(join(data, 'chalkplay.db'), { timeout: 5000 });
  const run = (text) => {
    const statement = database.prepare(text);
    return statement.reader ? statement.all() : statement.run();
  };
  try {
    return database.transaction(() => statements.map(run))();
  } finally {
    database.close();
  }
}

export function answersIn(data) {
  const [rows] = query(data, 'select * from answers order by room, round, member, number');
  return rows.map(answerIn);
}

/** Every byte that the folder holds, deleted or not. */
export const bytesIn = (data) =>
  readdirSync(data)
    .map((name) => readFileSync(join(data, name), 'latin1'))
    .join();

/** The folder's one room, as it is stored, once its game has started. */
export function roomIn(data) {
  const [[opening], [checkpoint], tables, commits] = query(
    data,
    'select * from openings',
    'select * from checkpoints',
    'select * from table_checkpoints where round = (select round from checkpoints)',
    'select * from commits where version > (select version from checkpoints) order by version',
  );
  const setup = setupFrom(opening.room, { ...JSON.parse(opening.created), bank: opening.bank });
  const journal = new Journal(restoreRoom(setup, checkpoint), checkpoint.version);
  for (const table of tables) restoreTable(journal.room, table);
  for (const commit of commits) journal.replay(commitIn(commit));
  return journal.room;
}
