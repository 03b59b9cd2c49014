// Writes this release's samples, where there are none yet. It never writes over a file.
import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { hasTodaysRooms, SAMPLES, TODAYS_FOLDER } from './folders.js';
import { KINDS } from './kinds/index.js';

/** These are large and slow, and hold only classic rooms, so one set for each format is enough. */
const ONCE_FOR_A_ROOM_FORMAT = ['logs', 'marks'];

const fileOf = (folder, kind) => new URL(`${folder}/${kind}.json`, SAMPLES);

function hasSamples(kind) {
  const folders = ONCE_FOR_A_ROOM_FORMAT.includes(kind)
    ? readdirSync(SAMPLES).filter(hasTodaysRooms)
    : [TODAYS_FOLDER];
  return folders.some((folder) => existsSync(fileOf(folder, kind)));
}

mkdirSync(new URL(TODAYS_FOLDER, SAMPLES), { recursive: true });

for (const [kind, { make, open }] of Object.entries(KINDS)) {
  if (hasSamples(kind)) continue;
  test(`${kind} are written, and open as they were left`, async () => {
    const samples = JSON.parse(JSON.stringify(await make()));
    for (const [name, { stored, holds }] of Object.entries(samples))
      assert.deepEqual(JSON.parse(JSON.stringify(await open(stored, name))), holds, name);
    writeFileSync(fileOf(TODAYS_FOLDER, kind), `${JSON.stringify(samples, null, 2)}\n`, {
      flag: 'wx',
    });
  });
}
