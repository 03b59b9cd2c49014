// No one pupil may stop a class, or a school that shares their address.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { newToken, post } from '../../scripts/lib/room-client.js';
import { LIMITS } from '../../src/server/limits.ts';
import * as rooms from '../helpers/rooms.js';
import { query } from '../helpers/stored.js';
import { until } from '../helpers/until.js';

const { QUIZ, PUZZLE, LADDERS } = rooms;
const only = (burst) => ({ burst, perSecond: 0 });
const opening = () => ({ game: QUIZ, kind: 'class', token: newToken(), options: {} });
const refusalTo = async (url, greeting) => (await rooms.newDevice(greeting).enter(url)).refused;

test('a seat that sends huge answers is slowed, and its class goes on', async (context) => {
  const { url } = await rooms.serveWith(context, { movesASeat: only(130) });
  const settings = { size: 1, options: { board: LADDERS, timeScale: 20 } };
  const { teacher, players } = await rooms.openClass(url, QUIZ, ['Ana', 'Ben'], settings);
  const [ana, ben] = players;
  await rooms.start(teacher, players);
  await rooms.playUntil([ana], rooms.isAsked(ana));
  const tabs = [1, 2, 3].map(() => rooms.newDevice(ana.greeting));
  const response = Array(6).fill('x'.repeat(10_000));
  const outcomes = [];
  for (const tab of tabs) {
    await tab.enter(url);
    outcomes.push((await tab.ask(tab.moveOf({ type: 'answer', response }))).refused);
  }
  assert.deepEqual(outcomes, [undefined, undefined, 'tooFast']);
  assert.deepEqual(await ben.ask(ben.nextMove), {});
  assert.deepEqual(await teacher.ask({ type: 'remove', member: 0 }), {});
});

test('a seat that has made all its moves stops nobody else, and has more in the next game', async (context) => {
  const { url } = await rooms.serveWith(context, { moves: 3 });
  const { teacher, players } = await rooms.openClass(url, PUZZLE, ['Ana', 'Ben']);
  const [ana, ben] = players;
  await rooms.start(teacher, players);
  const outcomes = [];
  for (let move = 0; move < 4; move++) outcomes.push((await ana.ask(ana.nextMove)).refused);
  assert.deepEqual(outcomes, [undefined, undefined, undefined, 'seatSpent']);
  assert.deepEqual(await ben.ask(ben.nextMove), {});
  assert.deepEqual(await teacher.ask({ type: 'end' }), {});
  await until(() => players.every(({ snapshot }) => snapshot.end));
  await rooms.start(teacher, players, 1);
  assert.deepEqual(await ana.ask(ana.nextMove), {});
});

test('a seat is asked only so many questions, and a room has only so many games', async (context) => {
  const { url } = await rooms.serveWith(context, { questions: 2, rounds: 1 });
  const options = { board: LADDERS, minQuestions: 5 };
  const [ana] = (await rooms.openTable(url, QUIZ, ['Ana'], { options })).players;
  const isDueAThird = ({ view, actions }) =>
    view.racers[0].asked === 2 && actions[0].type === 'ask';
  await rooms.playUntil([ana], () => isDueAThird(ana.snapshot));
  assert.equal((await ana.ask(ana.nextMove)).refused, 'seatSpent');
  assert.deepEqual(await ana.ask({ type: 'end' }), {});
  assert.equal((await ana.ask({ type: 'start', starts: 1 })).refused, 'spent');
});

test('a connection takes one seat, and a seat only so many connections', async (context) => {
  const { url } = await rooms.serveWith(context, { devicesASeat: 2 });
  const { players } = await rooms.openClass(url, QUIZ, ['Ana']);
  const [ana] = players;
  const another = { ...ana.greeting, token: newToken(), name: 'Ana 2' };
  assert.equal((await ana.ask(another)).refused, 'tooManyJoins');
  assert.deepEqual(await ana.ask(ana.greeting), {});
  assert.equal(await refusalTo(url, ana.greeting), undefined);
  assert.equal(await refusalTo(url, ana.greeting), 'tooFast');
});

test('a class that one pupil has filled still lets others in, and is cleared with one order', async () => {
  const { url } = await rooms.serve();
  const { code, teacher } = await rooms.openClass(url, QUIZ, ['Ana']);
  const names = Array.from({ length: LIMITS.pupils - 1 }, (_, at) => `Nobody ${at}`);
  const flood = await Promise.all(
    names.map((name) => rooms.enter(url, { code, game: QUIZ, name })),
  );
  const pupils = () => teacher.news.class.pupils;
  const ben = { code, game: QUIZ, name: 'Ben' };
  assert.equal(await refusalTo(url, ben), 'full');
  flood[7].close();
  await until(() => pupils().some(({ isAway }) => isAway));
  assert.equal(await refusalTo(url, ben), undefined);
  await until(() => pupils().at(-1).name === 'Ben');

  const members = pupils().flatMap(({ id, name }) => (names.includes(name) ? id : []));
  assert.equal((await flood[0].ask({ type: 'removeMany', members: [0] })).refused, 'notHost');
  assert.deepEqual(await teacher.ask({ type: 'removeMany', members: [9999, ...members] }), {});
  await until(() => String(pupils().map(({ name }) => name)) === 'Ana,Ben');
});

test('wrong codes slow an address down, and lock nobody out', async (context) => {
  const limits = { guessesAnAddress: only(2), guessMs: 300 };
  const { url } = await rooms.serveWith(context, limits, { trustsProxy: true });
  const lookUp = async (code, address = '192.0.2.1') =>
    (await fetch(`${url}/rooms/${code}`, { headers: { 'x-forwarded-for': address } })).status;
  const isSlowed = async (code, status) => {
    const looking = lookUp(code);
    const isLate = await Promise.race([looking.then(() => false), setTimeout(250, true)]);
    assert.equal(await looking, status);
    return isLate;
  };
  const { code } = await rooms.openClass(url, QUIZ, []);
  for (const wrong of ['x', 'x', 'x', 'BBBBBB', 'CCCCCC']) assert.equal(await lookUp(wrong), 404);
  // A right code must wait as a wrong one does, or the wait would give the answer away.
  assert.deepEqual([await isSlowed('DDDDDD', 404), await isSlowed(code, 200)], [true, true]);
  const school = { extraHeaders: { 'x-forwarded-for': '192.0.2.1' } };
  assert.deepEqual(await rooms.newDevice({ code, game: QUIZ, name: 'Ana' }).enter(url, school), {});
});

test('a code that an address has been let into is not slowed, nor is one of the wrong shape', async (context) => {
  const { url } = await rooms.serveWith(context, { guessesAnAddress: only(1), guessMs: 1e9 });
  for (let count = 0; count < 5; count++) assert.equal((await fetch(`${url}/rooms/x`)).status, 404);
  const { code } = await rooms.openClass(url, QUIZ, []);
  assert.equal((await fetch(`${url}/rooms/BBBBBB`)).status, 404);
  await rooms.enter(url, { code, game: QUIZ, name: 'Ana' });
});

test('a class whose teacher is elsewhere gets in past a flood of guesses, which are held to a rate', async (context) => {
  const limits = { guessesAnAddress: only(0), guessMs: 100 };
  const { url } = await rooms.serveWith(context, limits);
  const { code } = await post(url, opening());
  const signs = [...'BCDFGHJKMN'];
  let answered = 0;
  for (const guess of signs.flatMap((one) => signs.map((other) => `3333${one}${other}`)))
    fetch(`${url}/rooms/${guess}`).then(
      () => answered++,
      () => {},
    );
  const names = Array.from({ length: 30 }, (_, at) => `Pupil ${at}`);
  await Promise.all(names.map((name) => rooms.enter(url, { code, game: QUIZ, name })));
  assert.ok(answered < 100, 'The class did not have to wait for every guess.');
});

test('one transport cannot connect again to take another seat', async () => {
  const { url } = await rooms.serve();
  const [ana] = (await rooms.openClass(url, QUIZ, ['Ana'])).players;
  const { engine } = ana.socket.io;
  const heard = [];
  engine.on('message', (text) => heard.push(text));
  // These are Socket.IO's own packets for disconnecting and connecting.
  engine.send('1');
  await setTimeout(100);
  engine.send('0');
  await until(() => heard.some((text) => text.includes('tooFast')));
});

test('rooms that were opened in a flood and deserted give way, and one from before it does not', async (context) => {
  const { url } = await rooms.serveWith(context, { roomsAnAddress: only(6), slowedMs: 0 });
  const prepared = await rooms.openClass(url, QUIZ, []);
  prepared.teacher.close();
  for (let count = 0; count < 12; count++) {
    (await rooms.openTable(url, QUIZ, ['Ana'])).players[0].close();
    await setTimeout(25);
  }
  await rooms.openClass(url, QUIZ, ['Ben']);
  assert.deepEqual(await prepared.teacher.enter(url), {});
});

test('joins past an address’s allowance are slowed, and not refused', async (context) => {
  const { url } = await rooms.serveWith(context, { joinsAnAddress: only(1), slowedMs: 50 });
  await rooms.openClass(url, QUIZ, ['Ana', 'Ben', 'Cy']);
});

for (const limits of [{ roomsAnAddress: only(3) }, { rooms: 3 }]) {
  test(`at the limit of ${Object.keys(limits)}, rooms that nobody has entered give way to a teacher’s`, async (context) => {
    const data = rooms.newFolder();
    const { url } = await rooms.serveWith(context, { ...limits, slowedMs: 0 }, { data });
    const prepared = await rooms.openClass(url, QUIZ, []);
    prepared.teacher.close();
    for (let count = 0; count < 10; count++) assert.equal((await post(url, opening())).status, 201);
    await rooms.openClass(url, QUIZ, ['Ana']);
    assert.deepEqual(await prepared.teacher.enter(url), {});
    assert.equal(query(data, 'select * from rooms')[0].length, 3);
  });
}

test('at an address’s limit, a connection that is in no room gives way to a pupil’s', async (context) => {
  const { url } = await rooms.serveWith(context, { connectionsAnAddress: 2 });
  const { code } = await rooms.openClass(url, QUIZ, []);
  const idle = rooms.newDevice({ code });
  assert.equal((await idle.enter(url)).refused, 'notTeacher');
  await rooms.enter(url, { code, game: QUIZ, name: 'Ana' });
  await until(() => !idle.socket.connected);
  assert.equal(await refusalTo(url, { code, game: QUIZ, name: 'Ben' }), 'tooManyConnections');
});

test('at that limit, so does one that has long been silent', async (context) => {
  const { url } = await rooms.serveWith(context, { connectionsAnAddress: 2, silentMs: 0 });
  const { code, teacher, players } = await rooms.openClass(url, QUIZ, ['Ana']);
  await teacher.ask({ type: 'lock', isLocked: false });
  await rooms.enter(url, { code, game: QUIZ, name: 'Ben' });
  await until(() => !players[0].socket.connected);
  assert.equal(teacher.socket.connected, true);
});

test('while large uploads are being unpacked, moves are made and a class is opened', async () => {
  const { url } = await rooms.serve();
  const [ana] = (await rooms.openTable(url, PUZZLE, ['Ana'])).players;
  const bank = rooms.bankOf(
    Array.from({ length: 5000 }, (_, at) => ({ prompt: `${at}?`, answer: 'a' })),
  );
  let unpacked = 0;
  const uploads = Array.from({ length: 15 }, async () => {
    assert.equal((await post(url, { ...opening(), bank })).status, 201);
    unpacked++;
  });
  await until(() => unpacked);
  for (let move = 0; move < 10; move++) assert.deepEqual(await ana.ask(ana.nextMove), {});
  await rooms.openClass(url, QUIZ, ['Ben'], {
    bank: await rooms.bankOfFile('Question,Answer\nCairo’s river?,Nile'),
  });
  assert.ok(unpacked < uploads.length, 'They did not wait for the uploads.');
  await Promise.all(uploads);
});
