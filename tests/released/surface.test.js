import assert from 'node:assert/strict';
import { test } from 'node:test';
import { recordedSurface, surface } from '../../scripts/lib/surface.js';
import * as rooms from '../helpers/rooms.js';

const [now, recorded] = [await surface(), recordedSurface()];

test('all that was released is still there', () => {
  assert.ok(recorded.length > 1000);
  assert.deepEqual(
    recorded.filter((line) => !now.includes(line)),
    [],
  );
});

test('nothing has become public unrecorded', () => {
  const added = now.filter((line) => !recorded.includes(line));
  assert.deepEqual(
    added,
    [],
    `If these are to stay for good, run npm run surface:\n${added.join('\n')}`,
  );
});

test('a server has every page and file that was released', async () => {
  const { url } = await rooms.serve();
  const files = [
    'chalkplay.js',
    'chalkplay.classic.js',
    'chalkplay.readers.js',
    'player.html',
    'player.js',
    'builder.html',
  ];
  const paths = [
    '/',
    '/health',
    '/join',
    '/class',
    '/builder.html',
    ...files.map((name) => `/dist/${name}`),
  ];
  for (const path of paths) assert.equal((await fetch(url + path)).status, 200, path);
});
