import assert from 'node:assert/strict';
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../scripts/lib/run.js';
import { lessonPage } from '../../scripts/lib/serve.js';
import * as site from '../helpers/site.js';

const TYPED = 'midpoint, function-value, line-from-graph';
/** Every first throw lands on a ladder, so a game is short and has a question. */
const SHORT_BOARD = `ladders: ${[2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map((foot) => `${foot}-100`)}`;
const SHORT_GAME = `<quiz-ladder-board autostart seed="short" players="Zoë" topics="${TYPED}" board="${SHORT_BOARD}"></quiz-ladder-board>`;

test('the lesson page leads with a sprint', async () => {
  const page = await site.visit(lessonPage());
  await (await site.find(page, '#sprint >>> chalk-setup input')).type('Ana');
  await site.press(page, 'Start game');
  await site.expectText(page, '#sprint >>> .sprint', /0 of 20/);
  assert.match(await site.textOf(page, '#heard li'), /^game-start: Ana, /);
});

test('the lesson page plays a whole classic game, and hears the scores', async () => {
  const page = await site.visit(
    lessonPage()
      .replace(/<quiz-ladder-board\s+id="sprint"[^]*?<\/quiz-ladder-board>/, '')
      .replace('id="game"', `id="game" seed="lesson" topics="${TYPED}"`),
  );
  await (await site.find(page, 'chalk-setup input')).type('Ana');
  await site.press(page, 'Start game');
  await site.playToTheEnd(page);

  const [{ reason, standings }] = await site.heard(page, 'game-end');
  assert.deepEqual([reason, standings[0].points, standings[0].score], ['won', 100, 1]);
  assert.match(await site.textOf(page, '#heard li'), /^game-end: .*100 points, 100%/);
  await page.reload();
  assert.match(await site.textOf(page, '.match'), new RegExp(`^${standings[0].name} wins!`));
});

test('the classic script plays from a file in any encoding, and adds no global', async () => {
  const script = '<script src="chalkplay.classic.js"></script>';
  copyFileSync(join(ROOT, 'dist/chalkplay.classic.js'), join(site.scratch, 'chalkplay.classic.js'));
  const html = `<meta charset="windows-1252"><script>const before = Object.keys(window)</script>${script}${SHORT_GAME}`;
  writeFileSync(join(site.scratch, 'game.html'), html, 'latin1');
  const page = await site.newPage();
  await page.goto(pathToFileURL(join(site.scratch, 'game.html')).href);
  assert.equal(await site.textOf(page, '.commentary'), 'It is Zoë’s turn.');
  await site.playToTheEnd(page);
  assert.equal((await site.heard(page, 'game-end'))[0].standings[0].score, 1);

  const added = await page.evaluate('Object.keys(window).filter((name) => !before.includes(name))');
  // Lit notes its own versions on the window.
  assert.deepEqual(
    added.filter((name) => !/^(lit|reactiveElement)|puppeteer|ariaQuery/.test(name)),
    [],
  );
});

test('a game plays in a sandboxed frame, where storage is blocked', async () => {
  const inner = site.publish(site.CLASSIC + SHORT_GAME);
  const page = await site.visit(
    `<iframe sandbox="allow-scripts" src="${inner}" width="800" height="500"></iframe>`,
  );
  const frame = await (await page.$('iframe')).contentFrame();
  assert.match(await site.textOf(frame, '.notice'), /not saving/);
  const overflow = await frame.evaluate(() => document.documentElement.scrollHeight - innerHeight);
  assert.equal(overflow, 0);
  await site.playToTheEnd(frame);
  assert.equal(await site.textOf(frame, '.outcome'), 'Well done, Zoë!');
});

test('the library survives being loaded twice', async () => {
  const page = await site.visit(site.MODULE + site.CLASSIC + site.CLASSIC + SHORT_GAME);
  await site.playToTheEnd(page);
  assert.equal((await site.heard(page, 'game-end')).length, 1);
});

test('the module loads only the elements in use, now or later, in shadow roots too', async () => {
  const page = await site.visit(site.MODULE);
  const defined = () =>
    page.evaluate(() =>
      ['quiz-ladder-board', 'winners-board'].map((tag) => !!customElements.get(tag)),
    );
  await page.waitForNetworkIdle();
  assert.deepEqual(await defined(), [false, false]);
  await page.evaluate(() => {
    const host = document.body.appendChild(document.createElement('div'));
    host.attachShadow({ mode: 'open' }).innerHTML = '<quiz-ladder-board></quiz-ladder-board>';
  });
  await site.button(page, 'Start game');
  assert.deepEqual(await defined(), [true, false]);
});

for (const [when, step] of [
  ['before the first screen', 'element'],
  ['at the start of play', 'play'],
]) {
  test(`a download that fails ${when} is shown and reported`, async () => {
    const page = await site.newPage();
    await page.setRequestInterception(true);
    page.on('request', (request) =>
      request.url().includes(`/parts/${step}-`) ? request.abort() : request.continue(),
    );
    await page.goto(site.publish(site.MODULE + SHORT_GAME));
    await page.waitForSelector('::-p-text(could not be loaded)', { visible: true });
    assert.deepEqual(
      (await site.heard(page, 'game-error')).map(({ code }) => code),
      ['load-failed'],
    );
  });
}

test('a question that is slow to download is waited for, and costs no time', async () => {
  const page = await site.visit(site.MODULE + SHORT_GAME);
  await site.button(page, 'Roll dice');
  const held = [];
  await page.setRequestInterception(true);
  page.on('request', (request) => held.push(request));
  for (const name of ['Roll dice', 'Move']) await site.press(page, name);
  await page.$eval('quiz-ladder-board', (game) => game.play({ type: 'ask' }));
  assert.deepEqual(await page.$eval('quiz-ladder-board', ({ actions }) => actions), []);
  page.removeAllListeners('request').on('request', (request) => request.continue());
  for (const request of held) await request.continue();
  await site.playToTheEnd(page);
  assert.equal((await site.heard(page, 'game-end'))[0].standings[0].score, 1);
});

test('a listener further down the page hears an early error', async () => {
  const listener = `<script>addEventListener('game-error', () => (document.title = 'heard'))</script>`;
  const page = await site.visit(
    `${site.CLASSIC}<quiz-ladder-board dice="9"></quiz-ladder-board>${listener}`,
  );
  assert.equal(await page.title(), 'heard');
});
