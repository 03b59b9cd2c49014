// Each player has a browser profile of their own.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createMatch, solveTiles, tilePuzzleGame } from '../../src/engine/index.ts';
import { PNG } from '../helpers/builder.js';
import { giveUp } from '../helpers/give-up.js';
import { linkIn } from '../helpers/links.js';
import * as live from '../helpers/live-pages.js';
import * as rooms from '../helpers/rooms.js';
import * as site from '../helpers/site.js';

const { QUIZ, ESCAPE, PUZZLE, LADDERS } = rooms;

async function seatTwo(server, tag, attributes = '', inside = '') {
  const ana = await site.visit(
    `${site.MODULE}<${tag} server="${server.url}" players="Ana" ${attributes}>${inside}</${tag}>`,
  );
  await site.find(ana, '.frame');
  const code = await ana.$eval(tag, (game) => game.openRoom());
  const ben = await site.visit(
    `${site.CLASSIC}<${tag} server="${server.url}" room="${code}" players="Ben" autostart></${tag}>`,
  );
  await site.expectText(ana, '.names', /Ben/);
  await ana.$eval(tag, (game) => game.start());
  await site.until(() => live.hasStarted(ben));
  return { pages: [ana, ben], ana, ben, code };
}

async function expectOneEnd(pages) {
  for (const page of pages) await site.find(page, '.outcome');
  const ends = await Promise.all(pages.map((page) => site.heard(page, 'game-end')));
  assert.deepEqual([ends[0].length, ends[1]], [1, ends[0]]);
  return ends[0][0];
}

test('Quiz Ladder: opened from its set-up screen, joined by its link, and played by the buttons through a kill', async () => {
  const server = await rooms.serve();
  const bank = {
    questions: [
      {
        prompt: 'What is shown?',
        answer: 'dot',
        image: `data:image/png;base64,${PNG.toString('base64')}`,
        alt: 'A picture',
      },
    ],
  };
  const ana =
    await site.visit(`${site.MODULE}<${QUIZ} server="${server.url}" seed="rooms" board="${LADDERS}" time-scale="10" min-questions="1">
    <script type="text/plain">${JSON.stringify(bank)}</script></${QUIZ}>`);
  await site.press(ana, 'Play on several devices…');
  await site.press(ana, 'Open a room');
  await site.expectText(ana, '.trouble', /Type your name/);
  await ana.keyboard.type('Ana');
  await site.press(ana, 'Open a room');
  const link = await linkIn(ana);

  const ben = await site.newPage(site.PHONE);
  await ben.goto(link);
  await (await site.find(ben, '#room-name')).type('ana\n');
  await site.expectText(ben, '.trouble', /called ana already/);
  await ben.$eval('>>> #room-name', (input) => input.select());
  await ben.keyboard.type('Ben\n');
  await site.expectText(ben, '.waiting', /Waiting for Ana/);
  assert.deepEqual(await site.violationsIn(ben), []);
  await site.expectText(ana, '.names', /Ana you, host.*Ben/);
  await site.press(ana, 'Start game');

  for (const label of [/Roll/, /Move/, /question/]) await live.pressNext(ana, label);
  await site.expectText(ben, '.card', /What is shown\?.*Waiting for Ana/);
  assert.equal(await ben.$('>>> .card input'), null);
  assert.equal(
    await ben.$eval('>>> .card img', (image) => image.decode().then(() => image.naturalWidth)),
    1,
  );
  assert.deepEqual(await site.violationsIn(ben), []);

  await (await site.find(ana, 'input[part=answer]')).type('dot');
  await server.kill();
  await site.expectText(ana, 'chalk-room-news', /Reconnecting/);
  await site.press(ana, 'Check');
  await server.start();
  await site.expectText(ana, '.verdict', /Right|Correct/i);
  await site.press(ana, 'To main page');
  await live.playOut([ana, ben], 'wrong');
  const { reason, standings } = await expectOneEnd([ana, ben]);
  assert.deepEqual(
    [reason, standings.map(({ name, score }) => [name, score])],
    [
      'won',
      [
        ['Ana', 1],
        ['Ben', 0],
      ],
    ],
  );
  assert.deepEqual(
    (await site.heard(ana, 'game-answer')).map(({ player }) => player),
    [0, 1],
  );

  await site.press(ana, 'Play again');
  await site.press(ana, 'Start game');
  await site.until(async () => (await site.heard(ben, 'game-start')).length === 2);
});

test('Escape: a reload and a closed tab return to the same seat, and the opener can skip who is away', async () => {
  const server = await rooms.serve();
  const { pages, ana, ben } = await seatTwo(server, ESCAPE, 'map="short" seed="rooms"');
  await live.playOut(pages, '', 8);
  const logIn = (page) => site.textOf(page, '.log');
  for (const page of pages) {
    await page.reload();
    await site.find(page, '.log');
    assert.deepEqual(await site.heard(page, 'game-start'), []);
  }
  await live.playOut(pages, '', 5);
  await site.until(async () => (await logIn(ana)) === (await logIn(ben)));

  const [address, profile] = [ben.url(), ben.browserContext()];
  const again = await profile.newPage();
  await ben.close();
  await site.expectText(ana, 'chalk-room-news', /Ben is away/);
  const maySkip = async () => /Skip their turn/.test(await site.textOf(ana, 'chalk-room-news'));
  await live.playOut([ana], '', 1000, maySkip);
  await site.press(ana, 'Skip their turn');
  await site.until(async () => (await live.actionsIn(ana)).length);
  await again.goto(address);
  await site.expectText(again, '.survivors', /Ana.*Ben/);
  await site.until(async () => !(await ana.$('>>> chalk-room-news .notice')));
  await live.playOut([ana, again]);
  await site.find(ana, '.outcome');
  assert.equal(await site.textOf(again, '.outcome'), await site.textOf(ana, '.outcome'));
  assert.equal((await site.heard(ana, 'game-end'))[0].reason, 'won');
});

test('Tile Puzzle: tiles slide before the server answers, and each slide counts once', async () => {
  const server = await rooms.serve();
  const { pages, ana, ben } = await seatTwo(server, PUZZLE, 'seed="rooms"');
  const { deal } = createMatch(tilePuzzleGame, { seed: 'rooms' }).view();
  const { moves } = await solveTiles(deal);
  const KEYS = { U: 'ArrowDown', D: 'ArrowUp', L: 'ArrowRight', R: 'ArrowLeft' };
  const slide = async (gaps) => {
    for (const gap of gaps) await ben.keyboard.press(KEYS[gap]);
  };
  await (await site.find(ben, 'chalk-tiles table')).focus();
  await slide(moves.slice(0, 3));
  await server.kill();
  await slide(moves.slice(3, 8));
  await site.expectText(ben, '.side .stats', /Ben Moves 8/);
  assert.match(await site.textOf(ana, '.race'), /Ben Moves [0-3] /);
  await server.start();
  await site.expectText(ana, '.race', /Ben Moves 8 /);
  await slide(moves.slice(8));
  await giveUp(ana);
  const { standings } = await expectOneEnd(pages);
  assert.deepEqual(
    standings.map(({ name, score }) => [name, score]),
    [
      ['Ben', 1],
      ['Ana', 0],
    ],
  );
  assert.equal(await ben.$eval(PUZZLE, (game) => game.save()), null);
});

test('a kit plays its device’s seat, and only the opener pauses', async () => {
  const server = await rooms.serve();
  const { ana, ben } = await seatTwo(
    server,
    QUIZ,
    'board="mines: 99"',
    '<arduino-simulator></arduino-simulator>',
  );
  await (await ana.$('arduino-simulator')).scrollIntoView();
  await site.expectText(ana, '.lcd p', /Ana.*roll/i);
  await (await site.find(ana, 'button.reset')).click();
  await site.expectText(ben, '.commentary', /Ana rolls/);
  await assert.rejects(
    ben.$eval(QUIZ, (game) => game.play({ type: 'move' })),
    /No action is open/,
  );
  await ben.$eval(QUIZ, (game) => game.pause());
  assert.equal(await ana.$('>>> .sheet'), null);
  assert.equal((await live.actionsIn(ana))[0].type, 'move');
  await site.press(ana, 'Pause');
  await site.expectText(ben, '.sheet', /^Paused The clock has stopped\.$/);
});

test('a player who leaves gets their own set-up screen back, and a computer takes the seat', async () => {
  const { ana, ben } = await seatTwo(await rooms.serve(), QUIZ);
  await site.press(ana, 'Leave the room');
  await site.press(ana, 'Leave');
  await site.find(ana, 'chalk-setup');
  // Ana had not thrown, so only a computer can have taken her piece off Start.
  await site.expectText(ben, '.racers li', /Ana.*(Square|right)/);
  await site.button(ben, 'Pause');
  await ana.reload();
  await site.find(ana, 'chalk-setup');
});

test('a wrong code and a server that is down are each named, once', async () => {
  const server = await rooms.serve();
  const visit = () =>
    site.visit(
      `${site.MODULE}<${QUIZ} server="${server.url}" room="bbb bbb" players="Ana"></${QUIZ}>`,
    );
  const codesIn = async (page) => (await site.heard(page, 'game-error')).map(({ code }) => code);
  const first = await visit();
  await site.expectText(first, '.trouble', /There is no room BBBBBB/);
  assert.deepEqual(await codesIn(first), ['room-refused']);
  await server.kill();
  const second = await visit();
  await site.expectText(second, '.trouble', /cannot be reached/);
  await assert.rejects(
    second.$eval(QUIZ, (game) => game.openRoom()),
    /cannot be reached/,
  );
  assert.deepEqual(await codesIn(second), ['no-server']);
});

test('the client loads only when a room is used', async () => {
  const server = await rooms.serve();
  const page = await site.newPage();
  const bodies = [];
  page.on('response', (response) => response.url().endsWith('.js') && bodies.push(response.text()));
  const hasClient = async () =>
    (await Promise.all(bodies)).some((body) => body.includes('socket.io'));
  await page.goto(
    site.publish(`${site.MODULE}<${QUIZ} server="${server.url}" autostart></${QUIZ}>`),
  );
  await site.playUntilQuestion(page);
  assert.equal(await hasClient(), false);
  await page.$eval(QUIZ, (game) => game.openRoom());
  assert.equal(await hasClient(), true);
  await site.find(page, '.code');
});
