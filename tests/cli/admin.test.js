import assert from 'node:assert/strict';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import * as rooms from '../helpers/rooms.js';
import { query } from '../helpers/stored.js';
import { until } from '../helpers/until.js';

const { QUIZ, PUZZLE, ADMIN_KEY } = rooms;

const ask = ({ url }, route, key = ADMIN_KEY) =>
  fetch(`${url}/admin/${route}`, { headers: { authorization: `Bearer ${key}` } });

test('the page holds no data, and the routes under it take only the key', async () => {
  const server = await rooms.serveIn({ CHALKPLAY_ADMIN_KEY: ADMIN_KEY });
  const { teacher } = await rooms.openClass(server.url, QUIZ, ['Ana']);
  assert.equal((await fetch(`${server.url}/admin`)).status, 200);
  for (const route of ['status', 'backup', 'other']) {
    for (const key of [
      '',
      'wrong',
      ADMIN_KEY.slice(0, -1),
      `${ADMIN_KEY}x`,
      teacher.greeting.token,
    ])
      assert.equal((await ask(server, route, key)).status, 401, `${route} ${key}`);
    assert.equal((await fetch(`${server.url}/admin/${route}?key=${ADMIN_KEY}`)).status, 401);
  }
  const { isReady, load, storage } = await (await ask(server, 'status')).json();
  assert.deepEqual([isReady, load.devices, load.rooms, load.processes], [true, 2, 1, 1]);
  assert.deepEqual([storage.kind, storage.rooms], ['SQLite', 1]);
  assert.ok(storage.bytes > 0 && storage.freeBytes > 0);
});

for (const key of [undefined, ADMIN_KEY.slice(0, 23)]) {
  test(`with ${key ? 'a short' : 'no'} key, they are off`, async () => {
    const server = await rooms.serveIn({ CHALKPLAY_ADMIN_KEY: key });
    for (const route of ['status', 'backup']) {
      const response = await ask(server, route, key ?? '');
      assert.equal(response.status, 404);
      assert.match((await response.json()).message, /24 characters or more/);
    }
    assert.equal(/\/admin is off/.test(server.output), !!key);
  });
}

test('a backup taken during play has every move from before it, and plays on when restored', async () => {
  const temporary = rooms.newFolder();
  const server = await rooms.serveIn({ CHALKPLAY_ADMIN_KEY: ADMIN_KEY, TMPDIR: temporary });
  const tables = await Promise.all(
    [1, 2, 3].map(() => rooms.openTable(server.url, PUZZLE, ['Ana'])),
  );
  const players = tables.flatMap((table) => table.players);
  const movesOf = () => players.map(({ news }) => news.play.moves);
  let isPlaying = true;
  const playing = players.map(async (player) => {
    for (; isPlaying; await setTimeout(25)) assert.deepEqual(await player.ask(player.nextMove), {});
  });
  await until(() => movesOf().every((moves) => moves > 20));
  const before = movesOf();
  const backups = await Promise.all([ask(server, 'backup'), ask(server, 'backup')]);
  const [bytes] = await Promise.all(backups.map((backup) => backup.arrayBuffer()));
  isPlaying = false;
  await Promise.all(playing);
  assert.match(backups[0].headers.get('content-disposition'), /chalkplay-\d{4}-\d\d-\d\d\.db/);
  await until(() => !readdirSync(temporary).length);

  const data = rooms.newFolder();
  writeFileSync(join(data, 'chalkplay.db'), Buffer.from(bytes));
  const [[{ integrity_check }], orphans] = query(
    data,
    'pragma integrity_check',
    'pragma foreign_key_check',
  );
  assert.deepEqual([integrity_check, orphans], ['ok', []]);
  const restored = await rooms.serve('--data', data);
  for (const [at, player] of players.entries()) {
    assert.deepEqual(await player.enter(restored.url), {});
    assert.ok(player.news.play.moves >= before[at]);
    assert.deepEqual(await player.ask(player.nextMove), {});
  }
  await assert.rejects(rooms.serve('--data', server.data), /Another Chalkplay server/);
});
