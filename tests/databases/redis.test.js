import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { startPostgres } from '../../scripts/lib/postgres.js';
import { freePort } from '../../scripts/lib/room-server.js';
import { healthOf, startRedis } from '../helpers/databases.js';
import { expectWhole, logOf, RELEASED } from '../helpers/released-logs.js';
import * as rooms from '../helpers/rooms.js';
import { until } from '../helpers/until.js';

const { QUIZ, PUZZLE } = rooms;

const redis = await startRedis();
after(() => redis.stop());

/** Puts the released samples in Redis, as the first release kept them. */
function storeReleasedLogs() {
  redis.ask('flushall');
  for (const sample of RELEASED) {
    const log = logOf(sample);
    const key = `chalkplay:room:${sample.stored.code}`;
    const { deletedAt } = JSON.parse(log[0]);
    redis.ask('rpush', key, ...log);
    redis.ask('pexpireat', key, deletedAt);
    redis.ask('zadd', 'chalkplay:rooms', deletedAt, key);
  }
}

async function expectToPlayOn({ teacher, players }) {
  assert.deepEqual(await teacher.ask({ type: 'resume' }), {});
  const mover = await until(() => players.find(({ snapshot }) => snapshot.actions.length));
  assert.deepEqual(await mover.ask(mover.nextMove), {});
}

test('released logs open whole, through two processes at once, and still expire', async () => {
  storeReleasedLogs();
  const servers = await Promise.all([1, 2].map(() => rooms.serve('--redis', redis.url)));
  assert.match(servers[0].output, /has rooms only/);
  assert.doesNotMatch(servers[0].output, /Warning/);
  for (const sample of RELEASED) {
    const [opened] = await Promise.all(servers.map(({ url }) => expectWhole(url, sample)));
    await expectToPlayOn(opened);
  }
  for (const key of redis.ask('keys', 'chalkplay:room:*').split('\n')) {
    const left = Number(redis.ask('pttl', key));
    assert.ok(left > 0 && left <= 3_600_000, `${key} ${left}`);
  }
});

test('with --database too, old and new rooms move from Redis to PostgreSQL', async (context) => {
  const postgres = await startPostgres();
  context.after(() => postgres.stop());
  storeReleasedLogs();
  const onRedis = await rooms.serve('--redis', redis.url);
  const { players } = await rooms.openTable(onRedis.url, QUIZ, ['Ana']);
  const [ana] = players;
  await rooms.playUntil(players, () => ana.snapshot.view.racers[0].asked === 1);
  const { racers } = ana.snapshot.view;
  const database = await postgres.newDatabase();
  await assert.rejects(
    rooms.serve('--redis', redis.url, '--database', database),
    /is using Redis\. Stop it/,
  );
  await onRedis.kill();

  const { url, output } = await rooms.serve('--redis', redis.url, '--database', database);
  assert.doesNotMatch(output, /rooms only|left in Redis/);
  assert.equal(redis.ask('keys', 'chalkplay:room:*'), '');
  for (const sample of RELEASED) await expectToPlayOn(await expectWhole(url, sample));
  assert.deepEqual(await ana.enter(url), {});
  assert.deepEqual(ana.snapshot.view.racers, racers);
  const answers = await postgres.query(
    database,
    `select 1 from answers where room = '${ana.greeting.code}'`,
  );
  assert.equal(answers.length, 1);
});

test('a user with no rights to channels can run two processes, and one with no scripts is told at once', async () => {
  redis.ask(
    'acl',
    'setuser',
    'plain',
    'on',
    '>word',
    '~chalkplay:*',
    'resetchannels',
    '+@all',
    '-@admin',
  );
  redis.ask('acl', 'setuser', 'bare', 'on', '>word', '~*', '+@all', '-@scripting');
  const urlAs = (user) => redis.url.replace('//', `//${user}:word@`);
  const servers = await Promise.all([1, 2].map(() => rooms.serve('--redis', urlAs('plain'))));
  assert.match(servers[0].output, /would not show its settings/);
  const urls = servers.map(({ url }) => url);
  const [ana, ben] = (await rooms.openTable(urls, PUZZLE, ['Ana', 'Ben'])).players;
  assert.deepEqual(await ana.ask(ana.nextMove), {});
  await until(() => ben.snapshot.view.attempts[0].moveCount === 1);
  await assert.rejects(
    rooms.serve('--redis', urlAs('bare')),
    /cannot keep its data in Redis: NOPERM/,
  );
});

test('a Redis that does not persist is warned of, and while it is down a server still stops', async (context) => {
  const careless = await startRedis([]);
  context.after(() => careless.stop());
  const server = await rooms.serve('--redis', careless.url);
  assert.match(server.output, /Warning: .*“appendonly yes”, “appendfsync always”\./);
  await rooms.openTable(server.url, QUIZ, ['Ana']);
  await careless.kill();
  await until(async () => (await healthOf(server)) === 503);
  assert.equal(await server.kill('SIGTERM'), 0);
});

test('a server stops though Redis is there and never answers', async () => {
  const server = await rooms.serve('--redis', redis.url);
  await rooms.openTable(server.url, QUIZ, ['Ana']);
  redis.child.kill('SIGSTOP');
  assert.equal(await server.kill('SIGTERM').finally(() => redis.child.kill('SIGCONT')), 0);
});

test('with no Redis at its address, it says so and stops', async () => {
  const nowhere = `redis://127.0.0.1:${await freePort()}`;
  await assert.rejects(rooms.serve('--redis', nowhere), /Redis could not be reached/);
});
