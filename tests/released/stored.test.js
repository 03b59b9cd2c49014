// What users stored with a release opens, whole, in every later one. A sample is never rewritten.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { IS_POSTGRES } from '../helpers/teaching.js';
import { SAMPLES, TODAYS_FOLDER } from './folders.js';
import { DATABASE_KINDS, KINDS } from './kinds/index.js';

const folders = readdirSync(SAMPLES);

test('this version, and the formats that it writes, have samples', () => {
  assert.ok(folders.includes(TODAYS_FOLDER), 'Run: npm run samples');
});

for (const folder of folders) {
  for (const file of readdirSync(new URL(folder, SAMPLES))) {
    const kind = file.replace('.json', '');
    if (IS_POSTGRES && !(kind in DATABASE_KINDS)) continue;
    const samples = JSON.parse(readFileSync(new URL(`${folder}/${file}`, SAMPLES), 'utf8'));
    for (const [name, { stored, holds }] of Object.entries(samples)) {
      test(`${folder}/${file}: ${name} opens whole`, async () => {
        const opened = await KINDS[kind].open(stored, name);
        assert.deepEqual(JSON.parse(JSON.stringify(opened)), holds);
      });
    }
  }
}
