import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startRoomServer } from '../../../scripts/lib/room-server.js';
import { newFolder } from '../../helpers/rooms.js';

/** Starts a server on a folder that holds one room's log. The file's name keeps it for another hour. */
export function serveStoredRoom(code, log) {
  const data = newFolder();
  writeFileSync(join(data, `${code}.${Date.now() + 3_600_000}.log`), `${log.join('\n')}\n`);
  return startRoomServer('--data', data);
}
