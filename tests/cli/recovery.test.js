import assert from 'node:assert/strict';
import { test } from 'node:test';
import { newToken, post } from '../../scripts/lib/room-client.js';
import { startRoomServer } from '../../scripts/lib/room-server.js';
import { BEAT_MS, LONGEST_GAP_MS } from '../../src/server/store/store.ts';
import * as rooms from '../helpers/rooms.js';
import { bytesIn } from '../helpers/stored.js';
import { until } from '../helpers/until.js';

const { QUIZ, PUZZLE, LADDERS } = rooms;

async function comeBack({ url }, players) {
  for (const player of players) assert.deepEqual(await player.enter(url), {});
}

test('killed in a stream of moves, it has every one that it acknowledged, once', async () => {
  const server = await rooms.serve();
  const tables = await Promise.all(
    [1, 2, 3].map(() => rooms.openTable(server.url, PUZZLE, ['Ana', 'Ben'])),
  );
  const players = tables.flatMap((table) => table.players);
  const sent = players.map(() => []);
  let acknowledged = 0;
  const slide = async (player, at) => {
    for (;;) {
      sent[at].push(player.nextMove);
      if ((await player.ask(sent[at].at(-1))).refused) return;
      if (++acknowledged === 150) void server.kill();
    }
  };
  await Promise.all(players.map(slide));
  await server.restart();
  await comeBack(server, players);
  for (const [at, player] of players.entries()) {
    // The last was never acknowledged, so it may or may not have landed. A device sends it again.
    assert.ok(player.news.play.moves >= sent[at].length - 1);
    for (const move of sent[at].slice(-3)) await player.ask(move);
    assert.equal(player.snapshot.view.attempts[player.news.play.seat].moveCount, sent[at].length);
  }
});

for (const signal of ['SIGKILL', 'SIGTERM']) {
  test(`an outage by ${signal} costs no question time, nor does the wait to get back in`, async () => {
    const server = await rooms.serve();
    const { players } = await rooms.openTable(server.url, QUIZ, ['Ana', 'Ben'], {
      options: { board: LADDERS },
    });
    const [ana, ben] = players;
    await rooms.playUntil(players, rooms.isAsked(ana));
    const asked = performance.now();
    await comeBack(server, [ana]);
    const left = rooms.timeLeftFor(ana);
    assert.equal(await server.kill(signal), signal === 'SIGTERM' ? 0 : null);
    const upFor = performance.now() - asked;
    await server.restart(1000);
    await comeBack(server, [ben]);
    await new Promise((resolve) => setTimeout(resolve, 2000));
    const entering = performance.now();
    await comeBack(server, [ana]);
    // Of three seconds and more, only the moments of her own entering may count.
    const counted = upFor + performance.now() - entering;
    assert.ok(
      rooms.timeLeftFor(ana) > left - counted - BEAT_MS,
      `${left} became ${rooms.timeLeftFor(ana)}`,
    );
  });
}

test('a move that waited while the server stood still is taken', async () => {
  const server = await rooms.serve();
  const [ana] = (await rooms.openTable(server.url, QUIZ, ['Ana'])).players;
  server.child.kill('SIGSTOP');
  const reply = ana.ask(ana.nextMove);
  await new Promise((resolve) => setTimeout(resolve, LONGEST_GAP_MS + BEAT_MS));
  server.child.kill('SIGCONT');
  assert.deepEqual(await reply, {});
});

test('a pupil who only goes away gets no time back', async () => {
  const server = await rooms.serve();
  const { players } = await rooms.openTable(server.url, QUIZ, ['Ana'], {
    options: { board: LADDERS },
  });
  await rooms.playUntil(players, rooms.isAsked(players[0]));
  const { closesAt } = players[0].snapshot.view.clock;
  await comeBack(server, players);
  assert.equal(players[0].snapshot.view.clock.closesAt, closesAt);
});

test('a room is deleted when its time is up, or when its teacher says', async () => {
  const [brief, usual] = await Promise.all([rooms.serve('--keep-hours', '0.001'), rooms.serve()]);
  const token = newToken();
  const title = 'Wednesday';
  const expiring = await post(brief.url, { game: QUIZ, kind: 'class', token, title, options: {} });
  const closing = await rooms.openClass(usual.url, QUIZ, ['Anastasia']);
  const areKept = () => [
    bytesIn(brief.data).includes(title),
    bytesIn(usual.data).includes('Anastasia'),
  ];
  assert.deepEqual(areKept(), [true, true]);
  assert.deepEqual(await closing.teacher.ask({ type: 'close' }), {});
  await until(() => closing.players[0].news.out?.refused === 'closed' && !areKept().includes(true));
  const teacher = rooms.newDevice({ code: expiring.code, token });
  assert.equal((await teacher.enter(brief.url)).refused, 'noRoom');
  assert.equal((await closing.teacher.enter(usual.url)).refused, 'noRoom');
});

test('two servers do not share a folder, even while the first is suspended', async () => {
  const server = await rooms.serve();
  const [ana] = (await rooms.openTable(server.url, QUIZ, ['Ana'])).players;
  server.child.kill('SIGSTOP');
  await new Promise((resolve) => setTimeout(resolve, LONGEST_GAP_MS + BEAT_MS));
  await assert.rejects(startRoomServer('--data', server.data), /Another Chalkplay server is using/);
  server.child.kill('SIGCONT');
  assert.deepEqual(await ana.ask(ana.nextMove), {});
});
