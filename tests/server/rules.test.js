// A room's entries, carried out with no server.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { scorecardOf } from '../../src/engine/questions/server-rules.ts';
import { Random } from '../../src/engine/random.ts';
import { PlayViews } from '../../src/server/room/play-views.ts';
import { apply } from '../../src/server/room/rules.ts';
import * as classes from '../helpers/classes.js';
import { ESCAPE, PUZZLE, QUIZ } from '../helpers/rooms.js';
import { roomFrom } from '../helpers/server-rules.js';

const { bank, ignoreRefusal, moveAt, overview } = classes;

function newClass(game, count, created = {}) {
  const first = { game, kind: 'class', key: 'teacher', options: {}, ...created };
  const [room, log] = [roomFrom('CODE', first), []];
  const submit = (command, wait = 0) => {
    log.push(JSON.stringify({ ...command, at: room.at + wait }));
    return apply(room, JSON.parse(log.at(-1)));
  };
  for (let at = 0; at < count; at++) submit(classes.joining(at));
  const start = (seed) => submit(classes.starting(room, seed));
  return { room, log, first, submit, start };
}

for (const [game, created] of classes.SHORT_GAMES) {
  test(`${game}: whatever the class does, its games end, and its entries play out the same again`, () => {
    fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 1, max: 6 }), (seed, count) => {
        const luck = Random.seeded(String(seed), 'luck');
        const { room, log, first, submit, start } = newClass(game, count, created);
        start(String(seed));
        for (let step = 0; room.playing.length; step++) {
          assert.ok(step < 3000);
          const mishap = classes.mishapIn(room, count, luck);
          const table = luck.pick(room.playing);
          ignoreRefusal(() =>
            submit(luck.percent(30) ? mishap : moveAt(table, luck), luck.int(0, 3000)),
          );
          assert.ok(table.match.over || table.open.length);
        }
        const again = roomFrom('CODE', first);
        for (const line of log) ignoreRefusal(() => apply(again, JSON.parse(line)));
        const saves = ({ tables }) => [...tables.values()].map(({ match }) => match.save());
        assert.deepEqual([saves(again), overview(again)], [saves(room), overview(room)]);
      }),
      { seed: 8, numRuns: 40 },
    );
  });

  test(`${game}: a game ends though one player is only ever skipped`, () => {
    const luck = Random.seeded('skip', 'luck');
    const { room, submit, start } = newClass(game, 2, created);
    const [{ table }] = start();
    for (let step = 0; !table.match.over; step++) {
      assert.ok(step < 3000);
      submit(table.awaited.includes(1) ? { type: 'skip', member: 1 } : moveAt(table, luck), 1000);
    }
    assert.equal(overview(room).pupils[1].scores[0], 0);
  });
}

const groups = (room) =>
  Object.values(
    room.members.reduce((all, { group }) => ({ ...all, [group]: (all[group] ?? 0) + 1 }), {}),
  );

test('pupils fill tables of four, and the teacher can even them out or move one', () => {
  const { room, submit } = newClass(QUIZ, 9);
  assert.deepEqual(groups(room), [4, 4, 1]);
  assert.throws(() => submit({ type: 'seat', member: 8, group: 0 }), /table is full/);
  submit({ type: 'seat', member: 0, group: 2 });
  assert.deepEqual(groups(room), [3, 4, 2]);
  submit({ type: 'arrange', size: 4, seed: 'x' });
  assert.deepEqual(groups(room), [3, 3, 3]);
  assert.throws(() => submit({ type: 'join', key: 'new', name: 'p3' }), /called p3 already/);
  submit({ type: 'lock', isLocked: true });
  assert.throws(() => submit({ type: 'join', key: 'new', name: 'New' }), /closed this class/);
});

test('tables get different games, latecomers a table of their own, and each round keeps its scores', () => {
  const { room, submit, start } = newClass(QUIZ, 5, { options: { minQuestions: 2 } });
  const [one, two] = start().map(({ table }) => JSON.parse(table.match.save()).data);
  assert.notDeepEqual([one.random, one.state.deck.random], [two.random, two.state.deck.random]);
  assert.throws(start, /Nobody is waiting/);
  submit({ type: 'join', key: 'late', name: 'Late' });
  assert.deepEqual(
    start().map(({ table }) => table.members.map(({ name }) => name)),
    [['Late']],
  );
  submit({ type: 'end' });
  submit({ type: 'join', key: 'later', name: 'Later' });
  start();
  assert.deepEqual(
    overview(room)
      .pupils.slice(-2)
      .map(({ scores }) => scores),
    [
      [0, 0],
      [null, 0],
    ],
  );
});

test('a removed pupil’s name leaves the table and the results', () => {
  const { room, submit, start } = newClass(ESCAPE, 2);
  start();
  const [change] = submit({ type: 'remove', member: 1 });
  assert.doesNotMatch(
    JSON.stringify([new PlayViews(room, change, 0).playFor(0, true), overview(room)]),
    /P1/,
  );
});

test('a puzzle that a computer solves earns its pupil no rank or score, even if they come back', () => {
  const { room, submit, start } = newClass(PUZZLE, 2);
  const [{ table }] = start();
  const resultOf = () => {
    const { merit, figures, points, scores } = overview(room).pupils[1];
    return { merit, figures, points, scores };
  };
  const before = resultOf();
  submit({ type: 'replace', member: 1 });
  while (table.awaited.includes(1)) submit({ type: 'tick', matchId: table.matchId }, 5000);
  assert.equal(table.match.view().attempts[1].outcome, 'solved');
  assert.deepEqual(resultOf(), before);
  submit({ type: 'here', member: 1, process: 'p', refund: 0 });
  assert.deepEqual(resultOf(), before);
});

test('a pupil who has tried and missed ranks no lower than one who has not been asked', () => {
  const meritOf = (...marks) =>
    scorecardOf(
      marks.map((correct) => ({ correct })),
      0,
    ).merit;
  assert.deepEqual(meritOf(false), meritOf());
  assert.deepEqual(meritOf(true, false), [1, -2]);
});

test('each seat is sent the happenings that the game lets it see', () => {
  const luck = Random.seeded('sent', 'luck');
  const { room, submit, start } = newClass(QUIZ, 2, { bank });
  const [{ table }] = start();
  while (table.open[0].type !== 'answer') submit(moveAt(table, luck));
  const [{ player }] = table.open;
  const typesSentOn = (response) => {
    const [change] = submit({ ...moveAt(table, luck), action: { type: 'answer', response } });
    const views = new PlayViews(room, change, 0);
    return [player, 1 - player].map((seat) =>
      views.playFor(seat).happenings.map(({ type }) => type),
    );
  };
  assert.deepEqual(typesSentOn('no such choice'), [['unreadable'], []]);
  assert.deepEqual(typesSentOn([0]), [['answer'], ['answer']]);
});

test('a teacher is offered extra time where there are questions, or a lone player’s clock', () => {
  const isOffered = (game, created) => overview(newClass(game, 1, created).room).hasExtraTime;
  assert.equal(isOffered(QUIZ), true);
  assert.equal(isOffered(ESCAPE, { bank }), true);
  assert.equal(isOffered(ESCAPE, { options: { minutes: 5 }, size: 1 }), false);
  assert.equal(isOffered(PUZZLE, { options: { minutes: 5 }, size: 1 }), true);
  assert.equal(isOffered(PUZZLE, { options: { minutes: 5 }, size: 2 }), false);
  assert.equal(isOffered(PUZZLE, { size: 1 }), false);
});

test('joining and leaving without end neither fills a class nor forgets a result', () => {
  const { room, submit, start } = newClass(QUIZ, 2);
  start();
  submit({ type: 'leave', member: 0 });
  submit({ type: 'end' });
  start();
  for (let at = 2; at < 2200; at++) {
    submit(classes.joining(at));
    submit({ type: 'leave', member: at });
  }
  assert.ok(room.everyone.size < 510);
  assert.deepEqual(
    overview(room).pupils.map(({ name }) => name),
    ['P0', 'P1'],
  );
});
