// What happens to a pupil's screen between moves: pauses, leaving, second tabs and closed ones.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { test } from 'node:test';
import { giveUp } from '../helpers/give-up.js';
import * as live from '../helpers/live-pages.js';
import * as rooms from '../helpers/rooms.js';
import * as site from '../helpers/site.js';

const { QUIZ, PUZZLE, LADDERS } = rooms;

async function goToDoor(page, { url }, code) {
  await page.goto(`${url}/join?room=${code}`);
  return site.find(page, '#room-name');
}

async function join(page, server, code, name) {
  await (await goToDoor(page, server, code)).type(`${name}\n`);
  await site.expectText(page, '.names', new RegExp(`${name} you`));
  return page;
}

const anotherTab = (page) => page.browserContext().newPage();

test('a watcher sees the choices and whose answer it was; a pause hides the question and keeps the pick', async () => {
  const server = await rooms.serve('--origin', 'https://lms.example.org');
  const { code, teacher } = await rooms.openClass(server.url, QUIZ, [], {
    options: { board: LADDERS, timeScale: 10 },
    bank: rooms.bankOf([{ prompt: 'Cairo’s river?', answer: 'Nile', wrong: 'Congo' }]),
  });
  const ana = await join(await site.newPage(), server, code, 'Ana');
  const ben = await join(await site.newPage(site.PHONE), server, code, 'Ben');
  await rooms.start(teacher, []);
  await Promise.all([ana, ben].map((page) => site.find(page, '.next')));
  await live.playOut([ana], '', 3);
  await site.expectText(ben, '.card', /(Nile Congo|Congo Nile) Waiting for Ana/);
  assert.equal(await ben.$('>>> .card input:enabled'), null);

  await ana.bringToFront();
  await site.pick(ana, 'Congo', 'radio');
  await teacher.ask({ type: 'pause' });
  await site.find(ana, '.sheet');
  const isSeen = (prompt) => prompt.checkVisibility({ visibilityProperty: true });
  assert.equal(await ana.$eval('>>> .prompt', isSeen), false);
  await site.find(ana, '.sheet :focus');
  await teacher.ask({ type: 'resume' });
  await site.find(ana, '.card :focus');
  await site.press(ana, 'Check');
  await site.expectText(ana, '.solution', /You said Congo/);
  await site.expectText(ben, '.solution', /Ana said Congo/);
});

test('a pupil who finishes first keeps their result, and is told that the others play on', async () => {
  const server = await rooms.serve();
  const { code, teacher, players } = await rooms.openClass(server.url, PUZZLE, ['Ben'], {
    size: 1,
    options: { seed: 'field' },
  });
  const ana = await join(await site.newPage(), server, code, 'Ana');
  await rooms.start(teacher, players);
  await giveUp(ana);
  await site.find(ana, '.outcome');
  assert.equal(await ana.$('>>> .ending header button'), null);
  await site.expectText(ana, 'chalk-room-news', /Others are still playing/);
  await teacher.ask({ type: 'end' });
  await site.expectText(ana, 'chalk-room-news', /Everyone has finished/);
  await rooms.start(teacher, players, 1);
  await site.button(ana, 'Give up');
});

test('leaving in one tab lets the other go too, and the same name can join again at once', async () => {
  const server = await rooms.serve();
  const { code } = await rooms.openClass(server.url, QUIZ, []);
  const first = await join(await site.newPage(), server, code, 'Ana');
  const second = await join(await anotherTab(first), server, code, 'Ana');
  await site.press(second, 'Leave the room');
  await site.find(second, 'chalk-room-news button:focus');
  await site.press(second, 'Leave');
  await site.find(second, 'form');
  await first.bringToFront();
  await site.find(first, 'form');
  await join(first, server, code, 'Ana');
});

test('a pupil whom the teacher has renamed gets their seat back by the new name', async () => {
  const server = await rooms.serve();
  const { code, teacher } = await rooms.openClass(server.url, QUIZ, []);
  const first = await join(await site.newPage(), server, code, 'Dragon');
  await teacher.ask({ type: 'rename', member: 0, name: 'Cy' });
  await site.expectText(first, '.names', /Cy/);
  const second = await anotherTab(first);
  await first.close();
  await join(second, server, code, 'Cy');
});

test('a door that has a code offers no other room, and the opener can remove who has gone', async () => {
  const server = await rooms.serve();
  const ana = await site.visit(`${site.MODULE}<${QUIZ} server="${server.url}" players="Ana">`);
  await site.find(ana, '.frame');
  const code = await ana.$eval(QUIZ, (game) => game.openRoom());
  (await rooms.enter(server.url, { code, game: QUIZ, name: 'Ben' })).close();
  await site.press(ana, 'Remove Ben');
  await site.expectText(ana, '.names', /^(?!.*Ben)/);

  const ben = await site.newPage();
  await goToDoor(ben, server, code);
  assert.doesNotMatch(await site.textOf(ben, '.door'), /Open a room/);
  await join(ben, server, code, 'Ben');
});

test('a reload of the join page returns to the seat, though the school has used up its guesses', async (context) => {
  const guessesAnAddress = { burst: 1, perSecond: 0 };
  const server = await rooms.serveWith(context, { guessesAnAddress });
  const { code } = await rooms.openClass(server.url, QUIZ, []);
  const ana = await join(await site.newPage(), server, code, 'Ana');
  await fetch(`${server.url}/rooms/BBBBBB`);
  await ana.reload();
  await site.expectText(ana, '.names', /Ana you/);
});

test('Back on the join page returns to its form, and no game is left behind it', async (context) => {
  const server = await rooms.serveWith(context);
  const { code } = await rooms.openClass(server.url, PUZZLE, []);
  const page = await site.newPage(site.PHONE);
  await goToDoor(page, server, code);
  await site.press(page, 'Back');
  await site.find(page, '#room:focus');
  assert.deepEqual([await page.$(PUZZLE), page.url()], [null, `${server.url}/join`]);
  await page.type('#room', `${code}\n`);
  await site.find(page, '#room-name');
});

test('a friend can start, and then go on, when the opener has closed their tab', async (context) => {
  const server = await rooms.serveWith(context);
  const { code, players } = await rooms.openTable(server.url, QUIZ, ['Ana'], { starts: false });
  const ben = await join(await site.newPage(site.PHONE), server, code, 'Ben');
  players[0].close();
  await site.expectText(ben, '.names', /Ben you, host/);
  await ben.click('>>> chalk-room .primary');
  await site.press(ben, 'Skip their turn');
  await site.until(async () => (await live.actionsIn(ben)).length);
});

test('a question that is withdrawn leaves the pupil’s screen with no mark', async (context) => {
  const server = await rooms.serveWith(context);
  const options = { board: LADDERS, timeScale: 10 };
  const { code, teacher } = await rooms.openClass(server.url, QUIZ, [], { options });
  const ana = await join(await site.newPage(), server, code, 'Ana');
  await rooms.start(teacher, []);
  await site.find(ana, '.next');
  await live.playOut([ana], '', 3);
  await site.find(ana, '.card .prompt');
  await teacher.ask({ type: 'replace', member: 0 });
  await site.until(async () => !(await ana.$('>>> .card .prompt')));
  assert.doesNotMatch(await site.textOf(ana, '.racers li'), /of \d+ right/);
  assert.deepEqual(await site.heard(ana, 'game-answer'), []);
});

test('a friend who presses nothing is named, and can be skipped', async (context) => {
  const server = await rooms.serveWith(context, { idleMs: 200 });
  const { code, players } = await rooms.openTable(server.url, QUIZ, ['Ana'], { starts: false });
  const ben = await join(await site.newPage(site.PHONE), server, code, 'Ben');
  await rooms.start(players[0], players);
  await site.expectText(ben, 'chalk-room-news', /Ana is holding up the game/);
  await site.press(ben, 'Skip their turn');
  await site.expectText(ben, 'chalk-room-news', /others are waiting for you/);
});

test('a device falls back to polling behind a filter that never answers a WebSocket’s handshake', async (context) => {
  const server = await rooms.serveWith(context);
  const { code, teacher } = await rooms.openClass(server.url, QUIZ, []);
  const stalled = [];
  const filter = createServer((incoming, outgoing) => {
    const { method, headers } = incoming;
    const onward = request(server.url + incoming.url, { method, headers }, (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(onward.on('error', () => outgoing.destroy()));
  }).on('upgrade', (_, socket) => stalled.push(socket.on('error', () => {})));
  await once(filter.listen(0, '127.0.0.1'), 'listening');
  context.after(() => {
    for (const socket of stalled) socket.destroy();
    filter.close().closeAllConnections();
  });

  const url = `http://127.0.0.1:${filter.address().port}`;
  const ana = await join(await site.newPage(), { url }, code, 'Ana');
  await rooms.start(teacher, []);
  await live.pressNext(ana, /Roll/);
  await site.until(async () => (await live.actionsIn(ana))[0]?.type === 'move');
  assert.ok(stalled.length);
  assert.deepEqual(await site.heard(ana, 'game-error'), []);
});
