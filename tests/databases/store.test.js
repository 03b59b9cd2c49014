// The same tests of each store, on the real thing.
import assert from 'node:assert/strict';
import { after, describe, test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { sql } from 'kysely';
import { startPostgres } from '../../scripts/lib/postgres.js';
import { migrate, MIGRATIONS } from '../../src/server/store/migrations.ts';
import { openStore } from '../../src/server/store/open-store.ts';
import { COMMITS_KEPT, LONGEST_GAP_MS } from '../../src/server/store/store.ts';
import { startRedis } from '../helpers/databases.js';
import { newFolder } from '../helpers/rooms.js';
import { until } from '../helpers/until.js';

const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
after(() => Promise.all([postgres.stop(), redis.stop()]));

const PLACES = {
  SQLite: () => ({ data: newFolder() }),
  PostgreSQL: async () => ({ database: await postgres.newDatabase() }),
  Redis: () => redis.ask('flushall') && { redis: redis.url },
};

/** Text that databases are known to trip on. */
const AWKWARD = `O'Brien"; drop table rooms; -- \0 \ud800 😀 \\u0000 $1 ?`;

const openingOf = (lastsMs = 1e6) => ({
  created: { format: 3, title: AWKWARD, deletedAt: Date.now() + lastsMs },
  bank: 'packed-H4sI',
});

const answerOf = (number, member = 0) => ({
  round: 0,
  member,
  number,
  answeredAt: 1_800_000_000_123,
  mark: {
    question: { prompt: [AWKWARD] },
    response: AWKWARD,
    said: [AWKWARD],
    correct: true,
    ms: 7,
  },
});

function writeOf(code, version, more = {}) {
  const entries = JSON.stringify([AWKWARD, version]);
  const commits = [{ version, entries, hasCheckpoint: !!more.checkpoint }];
  return { code, commits, answers: [], results: [], ...more };
}

const checkpointOf = (version, round, numbers) => ({
  version,
  round,
  state: `room at ${version}`,
  tables: numbers.map((number) => ({ number, state: `table at ${version}` })),
});

async function open(context, place) {
  const { store } = await openStore({ ...place, warn() {} });
  context.after(() => store.close());
  return store;
}

for (const [kind, newPlace] of Object.entries(PLACES)) {
  describe(kind, () => {
    async function withRooms(context, ...codes) {
      const store = await open(context, await newPlace());
      for (const code of codes) assert.equal(await store.create(code, openingOf()), true);
      return store;
    }

    test('a room is created once, and reads back as it was given', async (context) => {
      const store = await withRooms(context);
      const opening = openingOf();
      const outcomes = await Promise.all([1, 2].map(() => store.create('A', opening)));
      assert.deepEqual(outcomes.sort(), [false, true]);
      assert.deepEqual(await store.openingOf('A'), opening);
      assert.deepEqual(await store.load('A'), { commits: [], checkpoint: undefined, results: [] });
      assert.deepEqual([await store.openingOf('B'), await store.load('B')], [undefined, undefined]);
      const { rooms, bytes, kind: named } = await store.usage();
      assert.deepEqual([rooms, bytes > 0, named], [1, true, kind]);
    });

    test('a write can bring a new opening, and an answer that is a repeat', async (context) => {
      const store = await withRooms(context, 'A');
      const first = await store.openingOf('A');
      const next = { created: { ...first.created, edition: 1 }, bank: 'packed-next' };
      const answers = [{ ...answerOf(0), mark: { ...answerOf(0).mark, isRepeat: true } }];
      await store.write([writeOf('A', 2, { opening: next })]);
      assert.deepEqual(await store.openingOf('A'), first, 'A write out of turn changes nothing.');
      await store.write([writeOf('A', 1, { opening: next, answers })]);
      assert.deepEqual([await store.openingOf('A'), await store.answersOf('A')], [next, answers]);
      await store.write([writeOf('A', 2, { opening: { created: next.created } })]);
      assert.equal((await store.openingOf('A')).bank, undefined);
    });

    test('of a group, only the writes that come next are stored, each whole', async (context) => {
      const store = await withRooms(context, 'A', 'B', 'C');
      await store.write([writeOf('B', 1)]);
      const answers = [answerOf(0)];
      const group = [
        ['A', 1],
        ['B', 1],
        ['C', 2],
        ['D', 1],
      ].map((each) => writeOf(...each, { answers }));
      assert.deepEqual(await store.write(group), new Set(['A']));
      const codes = ['A', 'B', 'C', 'D'];
      assert.deepEqual(
        await store.versionsOf(codes),
        new Map([
          ['A', 1],
          ['B', 1],
          ['C', 0],
        ]),
      );
      assert.deepEqual(await Promise.all(codes.map((code) => store.answersOf(code))), [
        answers,
        [],
        [],
        [],
      ]);
      assert.deepEqual(await store.commitsAfter('A', 0), group[0].commits);
      assert.deepEqual(await store.commitsAfter('A', 1), []);
    });

    test('of writes that race, in any order of rooms, one wins each room', async (context) => {
      const codes = [...'ABCDEFGH'];
      const store = await withRooms(context, ...codes);
      for (let version = 1; version <= 10; version++) {
        const group = codes.map((code) => writeOf(code, version));
        const won = await Promise.all([group, group.toReversed()].map((each) => store.write(each)));
        assert.deepEqual(won.flatMap((each) => [...each]).sort(), codes);
      }
    });

    test('answers add up in order, and a result replaces the one before', async (context) => {
      const store = await withRooms(context, 'A');
      const timedOut = { question: {}, response: null, correct: false, ms: 15_000 };
      const last = { ...answerOf(0, 1), answeredAt: null, mark: timedOut };
      const many = Array.from({ length: 4000 }, (_, number) => answerOf(number));
      const resultOf = (member, score) => ({
        round: 0,
        member,
        result: { score, topics: [AWKWARD] },
      });
      await store.write([
        writeOf('A', 1, { answers: [last], results: [resultOf(1, null), resultOf(0, 1)] }),
      ]);
      await store.write([writeOf('A', 2, { answers: many, results: [resultOf(0, 2 / 3)] })]);
      assert.deepEqual(await store.answersOf('A'), [...many, last]);
      assert.deepEqual((await store.load('A')).results, [resultOf(0, 2 / 3), resultOf(1, null)]);
    });

    test('a checkpoint keeps its round’s unchanged tables, and drops old commits for good', async (context) => {
      const store = await withRooms(context, 'A');
      const checkpoints = {
        1: checkpointOf(1, 0, [0, 1, 2]),
        2: checkpointOf(2, 1, [0, 1]),
        50: checkpointOf(50, 1, [1]),
      };
      for (let version = 1; version <= 52; version++)
        await store.write([writeOf('A', version, { checkpoint: checkpoints[version] })]);
      const { checkpoint, commits } = await store.load('A');
      const tables = [checkpoints[2].tables[0], checkpoints[50].tables[0]];
      assert.deepEqual(checkpoint, { ...checkpoints[50], tables });
      assert.deepEqual([commits[0].version, commits.at(-1).version], [50 - COMMITS_KEPT, 52]);
      assert.deepEqual(await store.write([writeOf('A', 3)]), new Set());
    });

    test('a room goes, with all that it held, when it is removed or its time is up', async (context) => {
      const store = await withRooms(context, 'KEPT', 'UNUSED');
      const contents = writeOf('', 1, {
        answers: [answerOf(0)],
        checkpoint: checkpointOf(1, 0, [0]),
      });
      await store.create('REMOVED', openingOf(), contents);
      await store.create('BRIEF', openingOf(200), contents);
      assert.deepEqual(
        [await store.removeIfUnused('REMOVED'), await store.removeIfUnused('UNUSED')],
        [false, true],
      );
      await store.remove('REMOVED');
      await setTimeout(250);
      for (const code of ['UNUSED', 'REMOVED', 'BRIEF'])
        assert.equal(await store.load(code), undefined);
      assert.equal(await store.sweep(), 1);
      for (const code of ['REMOVED', 'BRIEF']) {
        assert.deepEqual(
          [await store.answersOf(code), await store.commitsAfter(code, 0)],
          [[], []],
        );
        assert.deepEqual(await store.write([writeOf(code, 2)]), new Set());
      }
    });

    test('the clock runs while any process beats, and stands while none does', async (context) => {
      const store = await withRooms(context);
      const first = await store.beat('one');
      await setTimeout(100);
      const second = await store.beat('two');
      await setTimeout(LONGEST_GAP_MS + 100);
      const third = await store.beat('two');
      assert.ok(second.time - first.time >= 95);
      assert.ok(third.time - second.time <= 1);
      assert.deepEqual([third.seen.one, third.seen.two], [first.time, third.time]);
    });

    if (kind !== 'SQLite')
      test('two that start together on nothing hear of each other’s writes', async (context) => {
        const place = await newPlace();
        const [writer, watcher] = await Promise.all([open(context, place), open(context, place)]);
        const heard = [];
        watcher.watch((...written) => heard.push(written));
        await writer.create('A', openingOf());
        let version = 0;
        await until(async () => (await writer.write([writeOf('A', ++version)])) && heard.length);
        await until(() => String(heard.at(-1)) === `A,${version}`);
      });

    if (kind === 'Redis') return;

    test('a group that fails part of the way leaves nothing behind', async (context) => {
      const store = await withRooms(context, 'A', 'B');
      const twice = writeOf('B', 1, { answers: [answerOf(0), answerOf(0)] });
      await assert.rejects(store.write([writeOf('A', 1), twice]), /unique/i);
      assert.deepEqual(await store.write([writeOf('A', 1), writeOf('B', 1)]), new Set(['A', 'B']));
    });

    test('a later migration keeps the data, and one that fails changes nothing', async (context) => {
      const store = await withRooms(context, 'A');
      const { queries } = store.database;
      const addTable = (db) => sql`create table later (id integer)`.execute(db);
      const failing = { up: (db) => addTable(db).then(() => Promise.reject(new Error('Cut off'))) };
      await assert.rejects(migrate(queries, { ...MIGRATIONS, '999-later': failing }), /Cut off/);
      await migrate(queries, { ...MIGRATIONS, '999-later': { up: addTable } });
      assert.ok(await store.openingOf('A'));
      await assert.rejects(migrate(queries), /newer version/);
    });
  });
}
