// What users stored with a release opens, whole, in every later one. A sample is never rewritten.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { seal } from '../../src/engine/save.ts';
import { ROOM_FORMAT } from '../../src/server/room/entries.ts';
import { KINDS, SAMPLES } from './kinds/index.js';

const folders = readdirSync(SAMPLES);

test('the formats that are written today have samples', () => {
  const { chalkplay: format } = JSON.parse(seal('any', {}));
  assert.ok(folders.includes(`saves-${format}-rooms-${ROOM_FORMAT}`), 'Run: npm run samples');
});

for (const folder of folders) {
  for (const file of readdirSync(new URL(folder, SAMPLES))) {
    const samples = JSON.parse(readFileSync(new URL(`${folder}/${file}`, SAMPLES), 'utf8'));
    for (const [name, { stored, holds }] of Object.entries(samples)) {
      test(`${folder}/${file}: ${name} opens whole`, async () => {
        const opened = await KINDS[file.replace('.json', '')].open(stored, name);
        assert.deepEqual(JSON.parse(JSON.stringify(opened)), holds);
      });
    }
  }
}
