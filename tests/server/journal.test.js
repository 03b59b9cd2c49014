// A room's entries, stored in a real SQLite and read back.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import fc from 'fast-check';
import { copy } from '../../src/engine/copy.ts';
import { Random } from '../../src/engine/random.ts';
import { readRoom } from '../../src/server/read-room.ts';
import { Journal } from '../../src/server/room/journal.ts';
import { Room } from '../../src/server/room/room.ts';
import { openStore } from '../../src/server/store/open-store.ts';
import { COMMITS_KEPT } from '../../src/server/store/store.ts';
import * as classes from '../helpers/classes.js';
import { newFolder, PUZZLE, QUIZ } from '../helpers/rooms.js';
import { setupFrom } from '../helpers/server-rules.js';

const { store } = await openStore({ data: newFolder() });
after(() => store.close());
let opened = 0;

async function newClass(game, count, settings) {
  const created = { game, kind: 'class', key: 't', options: {}, deletedAt: 9e12, ...settings };
  const setup = setupFrom(`ROOM${opened++}`, created);
  await store.create(setup.code, setup);
  const journal = new Journal(new Room(setup));
  const { room } = journal;
  const submit = (command, wait = 0) => journal.record({ ...command, at: room.at + wait });
  const commit = async () => assert.equal((await store.write([journal.takeWrite()])).size, 1);
  for (let at = 0; at < count; at++) submit(classes.joining(at));
  submit(classes.starting(room));
  await commit();
  return { setup, room, submit, commit };
}

const reopen = async (setup) => (await readRoom(store, setup)).journal.room;

/** A sprint's overview depends on the time, so two rooms are looked at `at` the same one. */
const stateOf = (room, at) =>
  copy({
    overview: classes.overview(room, at),
    tables: [...room.tables.values()].map(({ match, state, open }) => [match.save(), state, open]),
  });

const marksIn = ({ everyone }) =>
  [...everyone.values()].flatMap(({ place }) => place?.table.match.marksOf(place.seat) ?? []);

for (const [game, settings] of [...classes.SHORT_GAMES, ...classes.SHORT_SPRINTS]) {
  const { pace = 'classic' } = settings.options;
  test(`${game}, ${pace}: whatever the class does, it opens as it stood, with a row for each answer`, async (context) => {
    const reports = context.mock.method(console, 'error');
    const property = fc.asyncProperty(
      fc.nat(),
      fc.integer({ min: 1, max: 6 }),
      async (seed, count) => {
        const luck = Random.seeded(String(seed), 'luck');
        const { setup, room, submit, commit } = await newClass(game, count, settings);
        const marks = [];
        for (const isLastRound of [false, true]) {
          while (room.playing.length) {
            const command = luck.percent(30)
              ? classes.mishapIn(room, count, luck)
              : classes.moveAt(luck.pick(room.playing), luck);
            classes.ignoreRefusal(() => submit(command, luck.int(0, 3000)));
            if (room.sprint && luck.percent(3))
              classes.ignoreRefusal(() => submit(classes.joining(room.joined)));
            if (!luck.percent(10)) continue;
            await commit();
            assert.deepEqual(stateOf(await reopen(setup), room.at), stateOf(room));
          }
          marks.push(...marksIn(room));
          if (!isLastRound) classes.ignoreRefusal(() => submit(classes.starting(room, 'again')));
          if (!room.playing.length) break;
        }
        await commit();
        assert.deepEqual(stateOf(await reopen(setup), room.at), stateOf(room));
        const rows = await store.answersOf(setup.code);
        assert.deepEqual(
          rows.map(({ mark }) => mark),
          copy(marks),
        );
      },
    );
    await fc.assert(property, { seed: 15, numRuns: 8 });
    assert.equal(reports.mock.callCount(), 0, 'No replay disagreed.');
  });
}

test('however long a room runs, only its last few entries are kept or replayed', async () => {
  const luck = Random.seeded('long', 'luck');
  const { setup, room, submit, commit } = await newClass(PUZZLE, 1);
  const [table] = room.playing;
  for (let moves = 0; moves < 600; moves++) {
    const move = classes.moveAt(table, luck);
    submit({ ...move, action: moves % 2 ? { type: 'undo' } : { type: 'slide', gap: 'D' } });
    await commit();
    const { commits } = await store.load(setup.code);
    assert.ok(commits.length <= COMMITS_KEPT + 145, `${commits.length} after ${moves}`);
  }
  assert.deepEqual(stateOf(await reopen(setup), room.at), stateOf(room));
});

test('a finished game keeps its scores under rules that would give others', async () => {
  const luck = Random.seeded('scores', 'luck');
  const { setup, room, submit, commit } = await newClass(QUIZ, 2, classes.SHORT_GAMES[0][1]);
  while (room.playing.length) submit(classes.moveAt(room.playing[0], luck), 1000);
  await commit();
  const { serverRules } = setup;
  const harsher = {
    ...serverRules,
    scorecard: () => ({ progress: 0, merit: [], figures: {} }),
    gameWith(questions) {
      const game = serverRules.gameWith(questions);
      const standings = (state) => game.standings(state).map((each) => ({ ...each, score: 0 }));
      return { ...game, standings };
    },
  };
  const reopened = await reopen({ ...setup, serverRules: harsher });
  assert.ok(classes.overview(room).pupils.some(({ scores }) => scores[0] > 0));
  assert.deepEqual(copy(classes.overview(reopened)), copy(classes.overview(room)));
});

test('an answer that another process stores during a replay that disagrees is counted once', async (context) => {
  context.mock.method(console, 'error', () => {});
  const luck = Random.seeded('race', 'luck');
  const { setup, room, submit, commit } = await newClass(QUIZ, 1, classes.SHORT_GAMES[0][1]);
  async function answerOneMore() {
    const before = marksIn(room).length;
    while (marksIn(room).length === before) submit(classes.moveAt(room.playing[0], luck));
    await commit();
  }
  await answerOneMore();
  const { serverRules } = setup;
  const failing = { ...serverRules, gameWith: () => ({ ...serverRules.game, apply: assert.fail }) };
  const answersOf = store.answersOf.bind(store);
  const racing = (code) => answerOneMore().then(() => answersOf(code));
  context.mock.method(store, 'answersOf', racing, { times: 1 });
  const { journal } = await readRoom(store, { ...setup, serverRules: failing });
  assert.deepEqual(marksIn(journal.room), copy(marksIn(room)));
  assert.deepEqual(await store.commitsAfter(setup.code, journal.version), []);
});
