// The quick way from /teach to pupils who are playing, and what happens the second time.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { choose, click, fill, pickFiles, press, RIVERS } from '../helpers/builder.js';
import { enter, QUIZ } from '../helpers/rooms.js';
import * as site from '../helpers/site.js';
import { expectQuestion, FIELD } from '../helpers/sprint-pages.js';
import { expectMessage, openTeach } from '../helpers/teach-pages.js';
import { enterRoom, newClass, serveClasses } from '../helpers/teaching.js';

const FRAME = { width: 800, height: 500 };

const startServer = () => serveClasses(new Date().toISOString());

const expectTitle = (page, title) => site.expectText(page, 'class-dashboard >>> h2', title);
const codeIn = async (page) => (await site.textOf(page, '.invitation .code')).replace(/\s/g, '');
const assertAccessible = async (page) => assert.deepEqual(await site.violationsIn(page), []);

/** Gives a function that lists the presses, keys and scrolls that the page has had. */
async function watchInput(page) {
  await page.evaluate(() => {
    window.inputs = [];
    for (const type of ['pointerdown', 'keydown', 'scroll'])
      addEventListener(type, () => window.inputs.push(type), { capture: true });
  });
  return () => page.evaluate(() => window.inputs);
}

/** The pupil types only the server's address. */
async function join(server, code, name) {
  const page = await site.newPage(site.PHONE);
  await page.goto(server.url);
  await (await site.find(page, '#room')).type(`${code}\n`);
  await (await site.find(page, '#room-name')).type(`${name}\n`);
  await site.find(page, '.waiting');
  return page;
}

test('three presses start a sprint, and its pupils go on to other topics with the same code', async () => {
  const server = await startServer();
  const teacher = await site.newPage(FRAME);
  await teacher.goto(`${server.url}/teach`);
  const inputs = await watchInput(teacher);
  await site.press(teacher, 'Play now');
  await site.press(teacher, 'Times tables');
  const code = await codeIn(teacher);
  const ana = await join(server, code, 'Ana');
  await site.expectText(teacher, '.status', /1 pupil has joined/);
  await site.press(teacher, 'Start the game');
  await site.expectText(teacher, '.show', /Ana/);
  assert.deepEqual(await inputs(), ['pointerdown', 'pointerdown', 'pointerdown']);

  await expectQuestion(ana, 1);
  await (await site.find(ana, FIELD)).type('7777\n');
  await site.press(teacher, 'Dashboard');
  await site.expectText(teacher, '.topics', /Times tables 1 of 1 missed/);

  await press(teacher, 'End all');
  await click(teacher, '.confirm button');
  await press(teacher, 'Another topic');
  await fill(teacher, '#topic-search', 'hcf');
  await site.expectText(teacher, '#topics-found', /topics? found/);
  await choose(teacher, 'sprint-game', 'escape-board');
  await assertAccessible(teacher);
  await press(teacher, 'Factors and primes');
  await site.expectText(teacher, '.leaders', /^Results of Game 1/);
  await press(teacher, 'Start the game');
  await site.find(ana, 'escape-board >>> .sprint-card');
  // A reload keeps whichever view was on the board.
  await site.find(teacher, '.show');
  await teacher.reload();
  await expectTitle(teacher, /Factors and primes/);
  await press(teacher, 'Dashboard');
  await teacher.reload();

  await press(teacher, 'End all');
  await click(teacher, '.confirm button');
  await site.button(teacher, 'Another topic');
  await teacher.goBack();
  await site.expectText(teacher, '.last-game', /1 pupil is connected/);
  await assertAccessible(teacher);
  await press(teacher, 'Area');
  await expectTitle(teacher, /Area/);
  assert.equal(await codeIn(teacher), code);

  // Once the pupils have gone, the next ones get a room of their own, and the results are kept.
  await ana.close();
  await click(teacher, '#to-play');
  await site.expectText(teacher, '.last-game', /0 pupils are connected/);
  await press(teacher, 'Angles');
  assert.notEqual(await codeIn(teacher), code);
  await click(teacher, '#to-play');
  await click(teacher, '.earlier-games summary');
  await press(teacher, `Open: Area · ${code}`);
  await site.expectText(teacher, '.leaders', /Ana/);
});

/** Opens a topic's room, and starts its sprint for one pupil. Gives the room's code. */
async function startSprint(server, teacher, topic) {
  await press(teacher, topic);
  const code = await codeIn(teacher);
  await enter(server.url, { code, game: QUIZ, name: 'Ana' });
  await site.expectText(teacher, '.status', /1 pupil has joined/);
  await press(teacher, 'Start the game');
  await site.expectText(teacher, '.show', /Ana/);
  return code;
}

test('a second tab learns of the first one’s game, and neither loses the other’s results', async () => {
  const server = await startServer();
  const first = await site.newPage();
  const openTab = async () => {
    const tab = await first.browserContext().newPage();
    await tab.goto(`${server.url}/teach#play`);
    await site.button(tab, 'Fractions');
    return tab;
  };
  const second = await openTab();
  await first.bringToFront();
  await first.goto(`${server.url}/teach#play`);
  const fractions = await startSprint(server, first, 'Fractions');

  await second.bringToFront();
  await site.expectText(second, '.last-game', new RegExp(`Fractions · ${fractions}`));
  assert.equal(await second.$('>>> .earlier-games'), null);
  await choose(second, 'players', 'new');
  const area = await startSprint(server, second, 'Area');
  await second.close();

  // The first tab goes back into its own game, which is then the one that a new tab is shown.
  await first.bringToFront();
  await first.reload();
  await expectTitle(first, /Fractions/);
  const third = await openTab();
  await site.expectText(third, '.last-game', new RegExp(`Fractions · ${fractions}`));
  await click(third, '.earlier-games summary');
  await press(third, `Open: Area · ${area}`);
  await expectTitle(third, /Area/);

  // A game that the teacher has chosen to forget is not offered again.
  await click(third, 'summary ::-p-text(Your secret link)');
  await press(third, 'Set up another game');
  await click(third, '.confirm button');
  await site.button(third, 'Get a room code');
  await click(third, '#to-play');
  await click(third, '.earlier-games summary');
  await site.button(third, `Open: Fractions · ${fractions}`);
  assert.doesNotMatch(await site.textOf(third, '.earlier-games'), /Area/);
});

test('a game that is set aside while the server is down keeps its name', async () => {
  const server = await startServer();
  const teacher = await site.newPage();
  await teacher.goto(`${server.url}/teach#play`);
  const fractions = await startSprint(server, teacher, 'Fractions');
  await teacher.goto(`${server.url}/teach#play`);
  await site.find(teacher, '.last-game');
  await choose(teacher, 'players', 'new');
  const area = await startSprint(server, teacher, 'Area');

  await server.kill();
  await teacher.goto(`${server.url}/teach#play`);
  await click(teacher, '.earlier-games summary');
  await press(teacher, `Open: Fractions · ${fractions}`);
  await site.find(teacher, 'class-dashboard');
  await click(teacher, '#to-play');
  await click(teacher, '.earlier-games summary');
  await site.expectText(teacher, '.earlier-games', new RegExp(`Area · ${area}`));
});

test('a game is started from the projector, once someone has joined', async () => {
  const server = await startServer();
  const teacher = await site.newPage(FRAME);
  await teacher.goto(`${server.url}/teach#play`);
  await press(teacher, 'Fractions');
  await press(teacher, 'Projector');
  await site.find(teacher, '.projecting');
  await press(teacher, 'Start the game');
  await site.expectText(teacher, 'class-dashboard >>> .message', /Nobody is waiting/);
  await enter(server.url, { code: await codeIn(teacher), game: QUIZ, name: 'Ana' });
  await site.expectText(teacher, '.status', /1 pupil has joined/);
  assert.doesNotMatch(await site.textOf(teacher, 'class-dashboard >>> .frame'), /Nobody/);
  await assertAccessible(teacher);
  // This server listens on loopback alone, and the teacher must see that whichever view is up.
  await site.find(teacher, '.projecting .only-here');
  await press(teacher, 'Start the game');
  await site.expectText(teacher, '.show', /Ana/);
  await site.find(teacher, '.show .only-here');
});

test('a double click opens one room, the whole form is a press away, and a lost server is named', async () => {
  const server = await startServer();
  const page = await site.newPage();
  const openings = [];
  page.on('request', (request) => request.url().endsWith('/rooms') && openings.push(request));
  await page.goto(`${server.url}/teach#play`);
  await (await site.button(page, 'Fractions')).click({ count: 2 });
  const code = await codeIn(page);
  assert.equal(openings.length, 1);

  await page.goBack();
  await press(page, 'Use your own questions');
  await press(page, 'Use this game');
  assert.equal(await codeIn(page), code);
  await page.goBack();
  await choose(page, 'players', 'new');
  await press(page, 'Use your own questions');
  await site.button(page, 'Get a room code');

  await page.goBack();
  await site.expectText(page, '#about-ratio', /Ages/);
  await server.kill();
  await press(page, 'Ratio');
  await expectMessage(page, /127\.0\.0\.1/);
});

test('three presses start a sprint for a class, under its pupils’ own names', async () => {
  const teacher = await newClass(await startServer(), ['Ana']);
  const page = await openTeach(teacher, 'classes');
  for (const topic of ['Fractions', 'Area']) {
    await press(page, 'Play with this class: 7B');
    await press(page, topic);
    await expectTitle(page, new RegExp(topic));
    // The second time, the class has a room open already.
    if (topic === 'Fractions') await click(page, '#to-classes');
  }
  await enterRoom(teacher.pupils.Ana, (await teacher.pupils.Ana.call('readWork')).live);
  await site.expectText(page, 'class-dashboard >>> .status', /1 pupil has joined/);
  await press(page, 'Start the game');
  await site.expectText(page, '.show', /Ana/);

  // The class's code is on the board, and works in the box for a room's.
  await page.goto(`${teacher.server.url}/join?room=${teacher.classId}`);
  await site.expectText(page, 'chalk-learn >>> .frame', /personal code/);
});

test('the builder’s game is played live, and put in the library, with no file in between', async () => {
  const teacher = await newClass(await startServer());
  const page = await openTeach(teacher, 'classes');
  const openBuilder = async () => {
    await click(page, '#to-builder');
    await site.find(page, '.desk:not([inert])');
  };
  await openBuilder();
  await fill(page, '#game-title', 'Rivers');
  await pickFiles(page, site.fileWith('rivers.csv', RIVERS));
  await press(page, 'Play it now');
  await expectTitle(page, /Rivers/);

  await openBuilder();
  await press(page, 'Add it to my library');
  await site.find(page, 'chalk-library-editor .steps:not([inert])');
  await press(page, 'Save game');
  await site.expectText(page, '.saved-games', /4 questions from “Rivers”/);
});

test('the teacher’s pages have the same links, which keep the language', async () => {
  const server = await startServer();
  const page = await site.newPage();
  const linksAt = async (path) => {
    await page.goto(server.url + path);
    await site.find(page, '.frame');
    return page.$$eval('chalk-top-bar a', (links) =>
      links.map((link) => `${link.text}${link.ariaCurrent === 'page' ? '*' : ''}${link.search}`),
    );
  };
  const marking = (current) =>
    ['Jugar ya', 'Clases', 'Biblioteca', 'Creador'].map(
      (name) => `${name}${name === current ? '*' : ''}?lang=es`,
    );
  assert.deepEqual(await linksAt('/teach?lang=es#library'), marking('Biblioteca'));
  assert.deepEqual(await linksAt('/class?lang=es'), marking('Jugar ya'));
  assert.deepEqual(await linksAt('/builder.html?lang=es'), marking('Creador'));
  assert.deepEqual(await linksAt('/dist/builder.html'), []);
});
