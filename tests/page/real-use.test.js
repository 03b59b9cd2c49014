import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import Papa from 'papaparse';
import { IS_FIREFOX } from '../../scripts/lib/browser.js';
import * as site from '../helpers/site.js';

const game = (attributes) =>
  `${site.MODULE}<quiz-ladder-board autostart seed="use" ${attributes}></quiz-ladder-board>`;
const openActions = (page) =>
  page.$eval('quiz-ladder-board', ({ actions }) => actions.map(({ type }) => type));

test('a reload buys no new throw, no new question and no more time', async () => {
  const page = await site.visit(game('time-scale="10"').replace('seed="use"', ''));
  await site.press(page, 'Roll dice');
  await site.button(page, 'Move');
  const dice = () => page.$$eval('>>> .die', (dice) => dice.map(({ ariaLabel }) => ariaLabel));
  const thrown = await dice();
  await page.reload();
  await site.button(page, 'Move');
  assert.deepEqual(await dice(), thrown);

  await site.playUntilQuestion(page);
  const [prompt, seconds] = [
    await site.textOf(page, '.prompt'),
    await site.textOf(page, '.dial b'),
  ];
  const address = page.url();
  await page.goto('about:blank');
  await setTimeout(2000);
  // In Firefox, Puppeteer's goBack never returns.
  await (IS_FIREFOX ? page.goto(address) : page.goBack());
  await page.reload();
  assert.equal(await site.textOf(page, '.prompt'), prompt);
  assert.ok((await site.textOf(page, '.dial b')) <= seconds - 2);
  assert.deepEqual(await site.heard(page, 'game-start'), []);
});

test('pages that differ only in their query keep separate games', async () => {
  const page = await site.visit(game(''));
  await site.press(page, 'Roll dice');
  await page.goto(`${page.url()}?id=2`);
  await site.button(page, 'Roll dice');
  assert.deepEqual(await openActions(page), ['roll']);
});

test('a double click acts once, however slow it is', site.DEVTOOLS, async () => {
  const page = await site.visit(game(''));
  await (await site.button(page, 'Roll dice')).click();
  await site.button(page, 'Move');
  const session = await page.createCDPSession();
  const { x, y } = await (await site.button(page, 'Move')).clickablePoint();
  for (const type of ['mousePressed', 'mouseReleased']) {
    await session.send('Input.dispatchMouseEvent', { type, x, y, button: 'left', clickCount: 2 });
  }
  assert.deepEqual(await openActions(page), ['move']);
});

test('a phone types a minus and a fraction on the keypad', async () => {
  const page = await site.visit(game('topics="gradient-from-graph"'), site.PHONE);
  await site.playUntilQuestion(page);
  for (const key of ['minus', '1', 'fraction bar', '7', 'Delete', '2', '2', 'Check']) {
    await (await site.button(page, key)).tap();
  }
  assert.equal((await site.heard(page, 'game-answer'))[0].response, '-1/22');
});

test('a finger drags a point without scrolling the page, and arrow buttons nudge it', async () => {
  const page = await site.visit(
    `${game('topics="plot-point"')}<div style="height: 200vh"></div>`,
    site.PHONE,
  );
  await site.playUntilQuestion(page);
  const [[x, y]] = await site.responseIn(page, true);
  await page.touchscreen.touchStart(...(await site.screenPointOf(page, [0, 0])));
  for (const point of [
    [0, 3],
    [0, 6],
    [x + 1, y],
  ]) {
    await page.touchscreen.touchMove(...(await site.screenPointOf(page, point)));
  }
  await page.touchscreen.touchEnd();
  assert.equal(await page.evaluate(() => scrollY), 0);
  for (const name of ['Move P left', 'Check']) await (await site.button(page, name)).tap();
  assert.deepEqual((await site.heard(page, 'game-answer'))[0].response, [[x, y]]);
});

test('the full-screen button fills the screen, and leaves it', async () => {
  const page = await site.visit(game('style="width: 600px"'));
  await site.press(page, 'Full screen');
  await site.button(page, 'Leave full screen');
  assert.ok(await page.$eval('>>> .frame', (frame) => frame.offsetWidth === innerWidth));
  await site.press(page, 'Leave full screen');
  await site.button(page, 'Full screen');
});

test('the exported CSV keeps every name as text', async () => {
  const names = ['=1+1', '@SUM(A1)\n=2', 'Zoë "Z", Jr;=3', '＋5'];
  const page = await site.visit(`${game('topics="midpoint"')}<winners-board></winners-board>`);
  await site.find(page, '.next');
  await page.$eval(
    'quiz-ladder-board',
    (game, players) => Object.assign(game, { players }).start(),
    names,
  );
  await site.playUntilQuestion(page);
  await page.type('>>> input', await site.responseIn(page, true));
  for (const name of ['Check', 'Pause', 'End game', 'End the game']) await site.press(page, name);

  const file = await site.downloadedBy(() => site.press(page, 'Export CSV'));
  assert.equal(file.name, 'chalkplay-results.csv');
  const text = String(file.bytes);
  assert.equal(text[0], '\uFEFF');
  const rows = Papa.parse(text, { header: true }).data;
  assert.deepEqual(rows.map(({ Name }) => Name).sort(), [
    "'=1+1",
    "'@SUM(A1)\n=2",
    "'＋5",
    names[2],
  ]);
  const graded = rows.filter((row) => row['Score %']);
  assert.deepEqual(
    graded.map((row) => [row['Score %'], row['Cartesian coordinates: Right']]),
    [['100', '1']],
  );
});
