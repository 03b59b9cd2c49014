// The sprint: its rules in a simulation, classes on one server, and the projector.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startRoomServer } from '../lib/room-server.js';
import { measureClasses } from './sprint/classes.js';
import { measureAdapting, measureRaces } from './sprint/fairness.js';
import { measureProjector } from './sprint/projector.js';

/** The usual time to think, and that of a class at its times tables. */
const SECONDS_A_QUESTION = [12, 4];

async function onNewServer(measure, options) {
  const folder = mkdtempSync(join(tmpdir(), 'chalkplay-'));
  const server = await startRoomServer('--data', folder);
  try {
    await measure(server, options);
  } finally {
    await server.kill();
    rmSync(folder, { recursive: true });
  }
}

measureRaces();
measureAdapting();
for (const seconds of SECONDS_A_QUESTION) {
  await onNewServer(measureClasses, { count: 20, size: 30, seconds });
  await onNewServer(measureProjector, { seconds });
}
