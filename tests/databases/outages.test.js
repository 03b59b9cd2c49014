// Kills, full disks and restarts of the database, on SQLite and PostgreSQL alike.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { startPostgres } from '../../scripts/lib/postgres.js';
import { freePort } from '../../scripts/lib/room-server.js';
import { healthOf, mountDisk } from '../helpers/databases.js';
import * as rooms from '../helpers/rooms.js';
import { query } from '../helpers/stored.js';
import { until } from '../helpers/until.js';

const { QUIZ, LADDERS } = rooms;

const postgres = await startPostgres();
after(() => postgres.stop());

/** A device's guess is always right, so any wrong mark is the server's doing. */
const bank = rooms.bankOf(
  Array.from({ length: 20 }, (_, at) => ({ prompt: `Question ${at}`, answer: 'guess' })),
);
const VERDICTS = 'select member, is_correct from answers';

async function onSqlite(data = rooms.newFolder()) {
  return { server: await rooms.serve('--data', data), verdicts: () => query(data, VERDICTS)[0] };
}

async function onPostgres(host = postgres) {
  const database = await host.newDatabase();
  const server = await rooms.serve('--database', database);
  return { server, verdicts: () => host.query(database, VERDICTS) };
}

/** Pupils who each answer question after question, and come back as a page does. */
async function startAnswering({ url }, { timeScale = 1 } = {}) {
  const options = { board: LADDERS, minQuestions: 100, timeScale };
  const names = ['Ana', 'Ben', 'Cy', 'Di'];
  const { teacher, players } = await rooms.openClass(url, QUIZ, names, { size: 1, options, bank });
  await rooms.start(teacher, players);
  const acknowledged = players.map(() => 0);
  let isStopped = false;
  const playing = players.map(async (player, seat) => {
    for (; !isStopped; await setTimeout(25)) {
      if (!player.socket.connected && (await player.enter(url)).refused) player.close();
      const move = player.nextMove;
      if (move && !(await player.ask(move)).refused && move.action.type === 'answer')
        acknowledged[seat]++;
    }
  });
  const total = () => acknowledged.reduce((sum, count) => sum + count);
  return {
    untilMore(count) {
      const wanted = total() + count;
      return until(() => total() >= wanted, `${count} more answers`);
    },
    /** Every acknowledged answer is there once, and right. Each outage may add one more. */
    async expectKept(verdicts, outages) {
      isStopped = true;
      await Promise.all(playing);
      const rows = await verdicts();
      assert.deepEqual(
        rows.filter(({ is_correct }) => !is_correct),
        [],
      );
      const { pupils } = (await rooms.enter(url, teacher.greeting)).news.class;
      for (const [id, count] of acknowledged.entries()) {
        const stored = rows.filter(({ member }) => member === id).length;
        assert.ok(stored >= count && stored <= count + outages, `${stored} of ${count}`);
        assert.deepEqual(pupils[id].figures, { right: stored, asked: stored });
      }
    },
  };
}

/** Questions last five seconds at most, and an outage outlasts them. */
const HURRIED = { timeScale: 0.2 };
const OUTAGE_MS = 5500;

async function outlastQuestions(server) {
  await until(async () => (await healthOf(server)) === 503);
  await setTimeout(OUTAGE_MS);
  assert.equal(await healthOf(server), 503);
}

for (const [kind, start] of Object.entries({ SQLite: onSqlite, PostgreSQL: onPostgres })) {
  test(`${kind}: killed again and again, a server loses no answer that it acknowledged`, async () => {
    const { server, verdicts } = await start();
    const answering = await startAnswering(server);
    for (let kill = 0; kill < 4; kill++) {
      await answering.untilMore(30);
      await server.restart();
    }
    await answering.untilMore(10);
    await answering.expectKept(verdicts, 4);
  });
}

async function onSmallPostgres(context, disk) {
  const host = await startPostgres({ parent: disk.path });
  context.after(() => host.crash());
  return onPostgres(host);
}

for (const [kind, size, start] of [
  ['SQLite', '40m', (_, disk) => onSqlite(disk.path)],
  ['PostgreSQL', '120m', onSmallPostgres],
]) {
  test(`${kind}: on a full disk it is unhealthy and the clocks stand, and then all goes on`, async (context) => {
    const disk = mountDisk(context, `size=${size}`);
    const { server, verdicts } = await start(context, disk);
    const answering = await startAnswering(server, HURRIED);
    await answering.untilMore(10);
    disk.fill();
    await outlastQuestions(server);
    assert.match(server.output, /disk is full|No space left/);
    disk.free();
    await answering.untilMore(20);
    assert.equal(await healthOf(server), 200);
    await server.restart();
    await answering.untilMore(10);
    await answering.expectKept(verdicts, 2);
  });
}

for (const [how, stop] of Object.entries({
  crashes: () => postgres.crash(),
  'is shut down': () => postgres.kill('SIGINT'),
})) {
  test(`when PostgreSQL ${how} and comes back, nothing is lost and nobody runs out of time`, async () => {
    const { server, verdicts } = await onPostgres();
    const answering = await startAnswering(server, HURRIED);
    await answering.untilMore(20);
    await stop();
    await outlastQuestions(server).finally(() => postgres.start());
    await answering.untilMore(20);
    await answering.expectKept(verdicts, 1);
  });
}

test('a server stops when it is told to, though PostgreSQL is down', async () => {
  const { server } = await onPostgres();
  await rooms.openTable(server.url, QUIZ, ['Ana']);
  await postgres.crash();
  assert.equal(await server.kill('SIGTERM').finally(() => postgres.start()), 0);
});

test('a folder that is read-only or full is refused at the start, by name', async (context) => {
  const full = mountDisk(context, 'size=2m');
  full.fill();
  for (const { path } of [mountDisk(context, 'ro'), full]) {
    for (const data of [path, `${path}/new`])
      await assert.rejects(
        rooms.serve('--data', data),
        new RegExp(`cannot keep its data in ${data}: `),
      );
  }
});

test('a PostgreSQL that is not there is named, without its password', async () => {
  const address = `127.0.0.1:${await freePort()}/school`;
  const { message } = await rooms
    .serve('--database', `postgres://me:hush@${address}`)
    .catch((error) => error);
  assert.match(message, new RegExp(`PostgreSQL at ${address}: .*ECONNREFUSED`));
  assert.doesNotMatch(message, /hush/);
});

test('a PostgreSQL that does not wait for its disk is warned of, and has no backup here', async () => {
  const database = await postgres.newDatabase();
  await postgres.query(
    database,
    `alter database ${database.split('/').at(-1)} set synchronous_commit = off`,
  );
  const { url, output } = await rooms.serveIn(
    { CHALKPLAY_ADMIN_KEY: rooms.ADMIN_KEY },
    '--database',
    database,
  );
  assert.match(output, /Warning: this PostgreSQL can lose marks/);
  const backup = await fetch(`${url}/admin/backup`, {
    headers: { authorization: `Bearer ${rooms.ADMIN_KEY}` },
  });
  assert.deepEqual([backup.status, /pg_dump/.test(await backup.text())], [501, true]);
});
