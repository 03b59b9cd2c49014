import assert from 'node:assert/strict';
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../scripts/lib/run.js';
import { solveTiles } from '../../src/engine/index.ts';
import * as site from '../helpers/site.js';
import { giveUp } from '../helpers/give-up.js';
import { dealOf, newPuzzle, SHORT } from '../helpers/tiles.js';

const short = (attributes = '') =>
  `<tile-puzzle autostart deal="${SHORT}" ${attributes}></tile-puzzle>`;

async function middleOf(page, square, seat = 0) {
  await site.find(page, 'td[data-square]');
  return (await page.$$(`>>> td[data-square="${square}"]`))[seat].clickablePoint();
}

async function standingsAtEnd(page) {
  await site.find(page, '.ending');
  return (await site.heard(page, 'game-end')).at(-1).standings;
}

test('a finger swipes and taps a puzzle to its end, without scrolling the page', async () => {
  const page = await site.visit(
    `${site.MODULE}${short()}<div style="height: 200vh"></div>`,
    site.PHONE,
  );
  for (const [from, to] of [
    [22, 12],
    [12, 22],
  ]) {
    const [start, end] = [await middleOf(page, from), await middleOf(page, to)];
    await page.touchscreen.touchStart(start.x, start.y);
    await page.touchscreen.touchMove(end.x, end.y);
    await page.touchscreen.touchEnd();
  }
  const { x, y } = await middleOf(page, 2);
  await page.touchscreen.tap(x, y);
  assert.equal(await page.evaluate(() => scrollY), 0);
  assert.equal((await standingsAtEnd(page))[0].score, 3 / 5);
});

test('two players touch at the same time', site.DEVTOOLS, async () => {
  const page = await site.visit(site.MODULE + short('players="2" mode="race"'), {
    width: 800,
    height: 500,
    hasTouch: true,
  });
  const session = await page.createCDPSession();
  for (const square of [12, 7, 2]) {
    const touchPoints = [];
    for (const id of [0, 1]) touchPoints.push({ id, ...(await middleOf(page, square, id)) });
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
  assert.deepEqual(
    (await standingsAtEnd(page)).map(({ score }) => score),
    [1, 1],
  );
});

test('two tabs keep each other’s high scores', async () => {
  const first = await site.visit(site.MODULE + short('players="Ana"'));
  const second = await first.browserContext().newPage();
  await second.goto(site.publish(site.MODULE + short('players="Ben"')));
  await middleOf(second, 2);
  for (const page of [first, second]) {
    await page.bringToFront();
    const { x, y } = await middleOf(page, 2);
    await page.mouse.click(x, y);
    await site.find(page, '.high-scores');
  }
  assert.match(await site.textOf(second, '.high-scores'), /(?=.*Ana)(?=.*Ben)/);
});

test(
  'a solver that cannot be fetched is reported, and the game ends once it can be',
  site.DEVTOOLS,
  async () => {
    const page = await site.newPage();
    await page.evaluateOnNewDocument(() => {
      window.RealWorker = Worker;
      window.Worker = undefined;
    });
    const session = await page.createCDPSession();
    await session.send('Network.enable');
    await session.send('Network.setBlockedURLs', { urls: ['*in-slices*'] });
    await page.goto(site.publish(site.MODULE + short()));
    assert.match(await site.textOf(page, '.notice'), /could not be loaded/);
    await giveUp(page);
    await page.evaluate('window.Worker = RealWorker');
    assert.equal((await standingsAtEnd(page)).length, 1);
  },
);

const SEEDED = '<tile-puzzle autostart seed="par" difficulty="normal"></tile-puzzle>';
const par = solveTiles(dealOf(newPuzzle({ seed: 'par', difficulty: 'normal' })));

function fromDisk(body) {
  copyFileSync(join(ROOT, 'dist/chalkplay.classic.js'), join(site.scratch, 'chalkplay.classic.js'));
  writeFileSync(
    join(site.scratch, 'par.html'),
    `<script src="chalkplay.classic.js"></script>${body}`,
  );
  return pathToFileURL(join(site.scratch, 'par.html')).href;
}

const policy = (rule) => `<meta http-equiv="Content-Security-Policy" content="${rule}">`;
const HOSTS = [
  [
    'under a strict policy',
    true,
    () => site.publish(policy("default-src 'self'") + site.MODULE + SEEDED),
  ],
  ['from a file', true, () => fromDisk(SEEDED)],
  [
    'where workers are forbidden',
    false,
    () => site.publish(policy("worker-src 'none'") + site.MODULE + SEEDED),
  ],
  [
    'where there are no workers',
    false,
    () => fromDisk(`<script>delete window.Worker</script>${SEEDED}`),
  ],
];
for (const [where, usesWorker, address] of HOSTS) {
  test(`${where}, par is the same as in Node, and play does not wait for it`, async () => {
    const page = await site.newPage();
    await page.evaluateOnNewDocument(() => {
      const post = MessagePort.prototype.postMessage;
      window.slices = 0;
      MessagePort.prototype.postMessage = function (message) {
        window.slices++;
        post.call(this, message);
      };
      // The first move is made as soon as the game has begun.
      addEventListener('game-start', ({ target }) => {
        target.play(target.actions[0]);
        window.hadPar = target.save().includes('"proven"');
      });
    });
    await page.goto(address());
    await giveUp(page);
    assert.match(
      await site.textOf(page, '.runs'),
      new RegExp(`1 move .*Par ${(await par).moves.length} moves`),
    );
    const [slices, hadPar] = await page.evaluate(() => [window.slices, window.hadPar]);
    assert.deepEqual([slices > 1, hadPar], [!usesWorker, false]);
  });
}
