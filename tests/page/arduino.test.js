import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import * as site from '../helpers/site.js';

const SIMULATOR = '<arduino-simulator id="kit"></arduino-simulator>';

async function shows(page, pattern) {
  const lcd = await site.find(page, '.lcd');
  await page.waitForFunction(
    (lcd, source) => new RegExp(source).test(lcd.lastElementChild.textContent),
    {},
    lcd,
    pattern.source,
  );
}

test('alone, the simulator runs a turn by keyboard, and reads its LCD out', async () => {
  const page = await site.visit(site.CLASSIC + SIMULATOR);
  await shows(page, /Roll [1-5]\. Battle\?/);
  assert.equal(await page.$eval('>>> .lcd p', ({ ariaLive }) => ariaLive), 'polite');
  for (const key of ['Tab', 'Enter', 'Enter']) await page.keyboard.press(key);
  await shows(page, /Press RESET/);
  for (const key of ['Tab', 'Tab', ' ']) await page.keyboard.press(key);
  await shows(page, /Roll [1-5]/);
});

test('nested in a game, it starts and rolls', async () => {
  const page = await site.visit(
    `${site.MODULE}<escape-board style="--chalk-height: 400px">${SIMULATOR}</escape-board>`,
  );
  await shows(page, /Green: start/);
  await site.press(page, 'Green yes');
  await shows(page, /RESET:roll/);
  await site.press(page, 'RESET roll');
  await shows(page, /Move up to/);
  assert.equal((await site.heard(page, 'game-change')).length, 1);
});

test('it loads only when seen, and rests when out of sight', async () => {
  const page = await site.newPage();
  await page.evaluateOnNewDocument(() => {
    window.fromKit = 0;
    window.Worker = class extends Worker {
      constructor(url) {
        super(url).addEventListener('message', () => window.fromKit++);
      }
    };
  });
  await page.goto(
    site.publish(
      `${site.MODULE}<escape-board device="kit"></escape-board><div style="height: 200vh"></div>${SIMULATOR}`,
    ),
    { waitUntil: 'networkidle0' },
  );
  assert.equal(page.workers().length, 0);
  await page.evaluate(() => scrollTo(0, 9999));
  await shows(page, /Green: start/);
  await page.evaluate(() => scrollTo(0, 0));
  await setTimeout(1000);
  const heard = await page.evaluate('fromKit');
  await setTimeout(2500);
  assert.equal(await page.evaluate('fromKit'), heard);
});

test('where workers are forbidden, it says so', async () => {
  const page = await site.visit(
    `<meta http-equiv="Content-Security-Policy" content="worker-src 'none'">${site.MODULE}${SIMULATOR}`,
  );
  assert.match(await site.textOf(page, '[role=alert]'), /forbids workers/);
});

test('in a frame without permission, the device says what the frame needs', async () => {
  const page = await site.visit(
    `<iframe allow="serial 'none'" src="${site.publish(`${site.MODULE}<arduino-device></arduino-device>`)}"></iframe>`,
  );
  assert.match(
    await site.textOf(await (await page.$('iframe')).contentFrame(), '.trouble'),
    /allow="serial"/,
  );
});
