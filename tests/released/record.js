// Writes samples of the formats that are in use today, where there are none yet.
import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { seal } from '../../src/engine/save.ts';
import { ROOM_FORMAT } from '../../src/server/room/entries.ts';
import { KINDS, SAMPLES } from './kinds/index.js';

const saves = `saves-${JSON.parse(seal('any', {})).chalkplay}`;
const rooms = `rooms-${ROOM_FORMAT}`;
const folder = new URL(`${saves}-${rooms}/`, SAMPLES);
mkdirSync(folder, { recursive: true });

/** Each kind depends on one of the two formats, so a change to the other needs no new sample of it. */
function hasSamples(kind) {
  const isOfTodaysFormat = (name) =>
    kind === 'logs' || kind === 'marks' ? name.endsWith(`-${rooms}`) : name.startsWith(`${saves}-`);
  return readdirSync(SAMPLES)
    .filter(isOfTodaysFormat)
    .some((name) => existsSync(new URL(`${name}/${kind}.json`, SAMPLES)));
}

for (const [kind, { make, open }] of Object.entries(KINDS)) {
  const file = new URL(`${kind}.json`, folder);
  if (hasSamples(kind)) continue;
  test(`${kind} are written, and open as they were left`, async () => {
    const samples = JSON.parse(JSON.stringify(await make()));
    for (const [name, { stored, holds }] of Object.entries(samples))
      assert.deepEqual(JSON.parse(JSON.stringify(await open(stored, name))), holds, name);
    writeFileSync(file, `${JSON.stringify(samples, null, 2)}\n`);
  });
}
