// Each game's form is a download of its own, which may be slow, or may fail.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../scripts/lib/run.js';
import * as builder from '../helpers/builder.js';
import * as site from '../helpers/site.js';

const LADDER_SUMMARY = 'Snakes and Ladders, decided by questions.';

function isLadderForm(url) {
  const { pathname } = new URL(url);
  if (!/^\/dist\/.*\.js$/.test(pathname)) return false;
  return readFileSync(join(ROOT, pathname), 'utf8').includes(LADDER_SUMMARY);
}

/** Opens the builder, and holds back its request for the first game's form. */
async function openWithoutForm() {
  const page = await site.newPage();
  let held;
  await page.setRequestInterception(true);
  page.on('request', (request) => {
    if (isLadderForm(request.url())) held = request;
    else void request.continue();
  });
  const address = site.publish(`${site.MODULE}<game-builder></game-builder>`);
  await page.goto(address, { waitUntil: 'domcontentloaded' });
  return { page, request: await site.until(() => held, 'a request for the form') };
}

test('no setting is drawn until its form has arrived', site.DEVTOOLS, async () => {
  const { page, request } = await openWithoutForm();
  await site.expectText(page, '.desk[inert] [aria-labelledby=step-2]', /Loading…$/);
  assert.equal(await page.$('>>> #dice'), null);
  await request.continue();
  await site.find(page, '.desk:not([inert])');
  assert.ok(await page.$('>>> select#dice'));
  assert.equal(await page.$('>>> .design [role=alert]'), null);
});

test(
  'a form that fails to download is reported, through later messages',
  site.DEVTOOLS,
  async () => {
    const { page, request } = await openWithoutForm();
    await request.abort();
    await site.find(page, '.desk:not([inert])');
    await builder.press(page, 'Start again');
    await site.expectText(page, '.message', /are cleared/);
    await site.expectText(page, '.design [role=alert]', /could not be loaded/);
    await builder.choose(page, 'game', 'tile-puzzle');
    await site.expectText(page, 'label[for=difficulty]', /^Difficulty$/);
  },
);
