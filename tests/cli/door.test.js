import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { get } from 'node:http';
import { join } from 'node:path';
import { test } from 'node:test';
import { newToken, post } from '../../scripts/lib/room-client.js';
import { ROOT } from '../../scripts/lib/run.js';
import { readBank } from '../../src/banks/index.ts';
import { packBank } from '../../src/banks/packed.ts';
import * as rooms from '../helpers/rooms.js';

const { QUIZ } = rooms;
const opening = () => ({ game: QUIZ, kind: 'class', token: newToken(), options: {} });
const only = (burst) => ({ burst, perSecond: 0 });

/** Unlike `fetch`, it sends the path as it is written. */
const statusOf = (url, path) =>
  new Promise((resolve) => get(url, { path }, (response) => resolve(response.resume().statusCode)));

test('it listens on loopback, is healthy, and serves its own files and no others', async () => {
  const { url, output } = await rooms.serve();
  assert.match(output, /at http:\/\/127\.0\.0\.1:\d+.*\nOnly this computer/);
  for (const path of [
    '/',
    '/health',
    '/join?room=X',
    '/class',
    '/dist/builder.html',
    '/dist/chalkplay.js',
    '/dist/player.html',
  ])
    assert.equal(await statusOf(url, path), 200, path);
  for (const path of [
    '/package.json',
    '/dist/../package.json',
    '/dist/%2e%2e/README.md',
    '/dist/',
    '/dist/cli.js',
    '/dist/lib/index.js',
    '/%',
    '/rooms/..%2Fclock',
    '/socket.io.js',
  ])
    assert.equal(await statusOf(url, path), 404, path);
  assert.match(await (await fetch(url)).text(), /<game-builder data-files="dist\/">/);
});

test('a pupils’ address is found with capitals, a slash or a full stop, and keeps its code', async () => {
  const { url } = await rooms.serve();
  for (const [typed, page] of [
    ['/Join', '/join'],
    ['/join/?room=X', '/join?room=X'],
    ['/LEARN.', '/learn'],
  ]) {
    const response = await fetch(url + typed);
    assert.deepEqual([response.status, response.url], [200, url + page]);
  }
});

for (const [flags, told] of [
  ['--port eighty', /“port” cannot be “eighty”/],
  ['--origin lms.example.org', /such as https:/],
  ['--redis localhost', /such as redis:/],
  ['--database mysql://me:hush@localhost', /“mysql:\/\/me:…@localhost”.*such as postgres:/],
  ['--data x --database postgres://127.0.0.1', /--data or --database, not both/],
  ['--data x --redis redis://127.0.0.1', /not both/],
]) {
  test(`serve ${flags} says what is wrong`, () => {
    const command = [join(ROOT, 'dist/cli.js'), 'serve', ...flags.split(' ')];
    const { status, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' });
    assert.match(stderr, told);
    assert.equal(status, 1);
  });
}

test('origins can be restricted, for WebSockets too', async () => {
  const { url } = await rooms.serve('--origin', 'https://lms.example.org/course');
  const { code } = await post(url, opening(), { origin: 'https://lms.example.org' });
  for (const [origin, refused] of [
    ['https://lms.example.org', undefined],
    [url, undefined],
    ['https://lms.example.org.other.example', 'origin'],
    ['null', 'origin'],
  ]) {
    const device = rooms.newDevice({ code, game: QUIZ, name: `From ${origin}`.slice(0, 40) });
    assert.equal((await device.enter(url, { extraHeaders: { origin } })).refused, refused);
    assert.equal((await post(url, opening(), { origin })).refused, refused);
  }
});

test('with origins restricted, its own pages still get in, though a browser names no origin for them', async () => {
  const { url } = await rooms.serve('--origin', 'https://lms.example.org');
  const { code } = await post(url, opening(), { origin: url });
  const statusWith = async (headers) => (await fetch(`${url}/rooms/${code}`, { headers })).status;
  assert.equal(await statusWith({}), 200);
  assert.equal(await statusWith({ 'sec-fetch-site': 'cross-site' }), 403);
  const device = rooms.newDevice({ code, game: QUIZ, name: 'Ana' });
  assert.deepEqual(await device.enter(url, { transports: ['polling'] }), {});
});

test('questions count against an address at their unpacked size', async (context) => {
  const { url } = await rooms.serveWith(context, { bytesAnAddress: only(100_000) });
  const bank = rooms.bankOf(
    Array.from({ length: 60 }, (_, at) => ({
      prompt: `${at} ${'long '.repeat(200)}`,
      answer: 'a',
    })),
  );
  await rooms.openClass(url, QUIZ, [], { bank });
  assert.equal((await post(url, { ...opening(), bank })).status, 429);
});

test('a large picture counts as many messages, to the last', async (context) => {
  const { url } = await rooms.serveWith(context, { changesAConnection: only(10) });
  const pictures = { 'bank:large': `data:image/png;base64,${'A'.repeat(1_000_000)}` };
  const { questions } = await readBank([{ prompt: 'What is shown?', answer: 'a' }]);
  const bank = packBank({ questions, pictures });
  const { players } = await rooms.openClass(url, QUIZ, ['Ana'], { bank });
  const ask = async () => (await players[0].ask({ type: 'picture', name: 'bank:large' })).refused;
  assert.deepEqual([await ask(), await ask()], [undefined, 'tooFast']);
});

test('rooms are limited by address and in all, and a proxy’s word is taken only when asked', async (context) => {
  for (const [trustsProxy, outcomes] of [
    [false, [201, 429, 429, 429, 429]],
    [true, [201, 429, 201, 429, 201]],
  ]) {
    const { url } = await rooms.serveWith(
      context,
      { roomsAnAddress: only(1), rooms: 3, slowedMs: 0 },
      { trustsProxy },
    );
    const from = async (address) => {
      const body = opening();
      const { status, code } = await post(url, body, { 'x-forwarded-for': address });
      if (code) await rooms.enter(url, { code, token: body.token });
      return status;
    };
    const statuses = [];
    for (const address of [
      '192.0.2.1',
      '192.0.2.9, 192.0.2.1',
      '2001:db8::1',
      '2001:db8:0:0:5::2',
      '192.0.2.2',
    ])
      statuses.push(await from(address));
    assert.deepEqual(
      [...statuses, await from('192.0.2.3')],
      [...outcomes, trustsProxy ? 503 : 429],
    );
  }
});

test('connections and messages each have a limit, and a refusal that says so', async (context) => {
  const { url } = await rooms.serveWith(context, {
    connectionsAnAddress: 1,
    messagesAConnection: only(5),
  });
  const { code, players } = await rooms.openTable(url, 'tile-puzzle', ['Ana']);
  const outcomes = [];
  for (let move = 0; move < 4; move++)
    outcomes.push((await players[0].ask(players[0].nextMove)).refused);
  assert.deepEqual(outcomes, [undefined, undefined, undefined, 'tooFast']);
  assert.match(
    (await rooms.newDevice({ code }).enter(url)).message,
    /takes 1 devices from one network/,
  );
});

test('a whole school behind one address meets no limit', async () => {
  const { url } = await rooms.serve();
  const names = Array.from({ length: 30 }, (_, at) => `Pupil ${at}`);
  const classes = await Promise.all(
    Array.from({ length: 10 }, () => rooms.openClass(url, QUIZ, names)),
  );
  await Promise.all(classes.map(({ teacher, players }) => rooms.start(teacher, players)));
  const typo = rooms.newDevice({ code: 'BBBBBB', game: QUIZ, name: 'Typo' });
  assert.equal((await typo.enter(url)).refused, 'noRoom');
});

test('a code is read as people type it, and a nickname loses what cannot be seen', async () => {
  const { url } = await rooms.serve();
  const { code } = await post(url, opening());
  const typed = ` ${code.slice(0, 3).toLowerCase()}-${code.slice(3)}`;
  const { news } = await rooms.enter(url, {
    code: typed,
    game: QUIZ,
    name: ' Zoe\u0308\u202e\n B\u200b',
  });
  assert.equal(news.room.people[0].name, 'Zoë B');
  for (const [name, refused] of [
    ['\u200b ', 'blankName'],
    ['\u3164\u2800', 'blankName'],
    ['Zoë B\u200d', 'nameTaken'],
    ['x'.repeat(41), 'malformed'],
  ])
    assert.equal((await rooms.newDevice({ code, game: QUIZ, name }).enter(url)).refused, refused);
});
