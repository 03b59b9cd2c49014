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

test('the record holds all of the first release’s', () => {
  const first = recordedSurface(new URL('surface-0.1.0.txt', import.meta.url));
  assert.equal(first.length, 2519);
  assert.deepEqual(
    first.filter((line) => !recorded.includes(line)),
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
  const pages = recorded.flatMap((line) => /^page (.*)/.exec(line)?.[1] ?? []);
  const files = recorded.flatMap(
    (line) => /^file (dist\/(?!cli|translations).*)/.exec(line)?.[1] ?? [],
  );
  const paths = ['/health', '/builder.html', ...pages, ...files.map((path) => `/${path}`)];
  for (const path of paths) assert.equal((await fetch(url + path)).status, 200, path);
});
