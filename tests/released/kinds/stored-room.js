// A sample of a room is either a released log, or a whole SQLite database with one room in it.
import Sqlite from 'libsql';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { startRoomServer } from '../../../scripts/lib/room-server.js';
import { newFolder } from '../../helpers/rooms.js';
import { query } from '../../helpers/stored.js';

/** It is taken from a running server, so that it holds entries after the last checkpoint. */
export function sampleOfDatabase(data) {
  const copy = join(newFolder(), 'copy.db');
  new Sqlite(join(data, 'chalkplay.db')).exec(`vacuum into '${copy}'`);
  return gzipSync(readFileSync(copy), { level: 9 }).toString('base64');
}

export const writeDatabase = (data, { database }) =>
  writeFileSync(join(data, 'chalkplay.db'), gunzipSync(Buffer.from(database, 'base64')));

/** Starts a server on a folder that holds a sample. Its room is given another hour. */
export async function serveStoredRoom({ code, log, database }) {
  const data = newFolder();
  const deletedAt = Date.now() + 3_600_000;
  if (log) writeFileSync(join(data, `${code}.${deletedAt}.log`), `${log.join('\n')}\n`);
  else {
    writeDatabase(data, { database });
    query(data, `update rooms set deleted_at = ${deletedAt}`);
  }
  return Object.assign(await startRoomServer('--data', data), { data });
}
