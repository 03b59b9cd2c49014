// Challenges and invitations, as they are made and followed in whole pages.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../scripts/lib/run.js';
import { giveUp } from '../helpers/give-up.js';
import { invitationIn, linkIn } from '../helpers/links.js';
import { play, stateIn } from '../helpers/playing.js';
import * as site from '../helpers/site.js';
import { SHORT } from '../helpers/tiles.js';

const CHALLENGE = `chalkplay-deal=${SHORT.replaceAll(' ', '')}`;

const player = (fields) => site.address(`/dist/player.html#${fields}`);

async function opened(address, viewport) {
  const page = await site.newPage(viewport);
  await page.goto(address);
  return page;
}

test('a challenge made on the player keeps its settings, which outlast it', async () => {
  const settings = 'game=tile-puzzle&autostart=true&title=Week%201';
  const maker = await opened(player(settings));
  await giveUp(maker);
  const friend = await opened(`${await linkIn(maker)}.`);
  await site.find(friend, '.puzzle .challenge');
  assert.deepEqual((await stateIn(friend)).deal, (await stateIn(maker)).deal);
  assert.equal(await friend.title(), 'Week 1');
  await play(friend);
  await site.press(friend, 'Play again');
  await site.until(async () => (await friend.evaluate('location.href')) === player(settings));
});

test('an invitation made on the player opens its game, even over another', async () => {
  const host = await opened(player('game=escape-board&map=short'));
  const link = await invitationIn(host);
  const guest = await opened(player('game=tile-puzzle'));
  await site.button(guest, 'Start game');
  const loaded = new Promise((resolve) => guest.once('load', resolve));
  await guest.evaluate((link) => void (location.href = link), `${link}).`);
  await loaded;
  await site.find(guest, '.seats');
  assert.deepEqual((await stateIn(guest)).call, (await stateIn(host)).call);
});

test('a link from the release, which names no game, opens the game that takes it', async () => {
  const page = await opened(player(`for=mine&${CHALLENGE}`));
  await site.expectText(page, '.challenge', /A challenge/);
});

const lesson = () =>
  site.publish(
    readFileSync(join(ROOT, 'src/page/lesson.html'), 'utf8').replace('"dist/', '"/dist/'),
  );

async function expectInView(page, selector) {
  // The builder is the last of the page's elements to load.
  await site.find(page, '.desk');
  await site.find(page, 'quiz-ladder-board >>> chalk-setup');
  const topOf = () => page.$eval(selector, (game) => game.getBoundingClientRect().top);
  await site.until(async () => Math.abs(await topOf()) < 120, `${selector} in view`);
}

test('on the lesson page, a link goes to its game, and a plain visit stays at the top', async () => {
  const address = lesson();
  const page = await opened(address, site.PHONE);
  await site.find(page, 'escape-board >>> chalk-setup');
  assert.equal(await page.evaluate('scrollY'), 0);
  const invitation = await invitationIn(page);
  await expectInView(await opened(invitation, site.PHONE), '#escape');
  await page.evaluate((hash) => void (location.hash = hash), `for=puzzle&${CHALLENGE}`);
  await expectInView(page, '#puzzle');
});

test('a link in a frame’s address does not scroll the page around it', async () => {
  const page = await site.visit(`<div style="height: 200vh"></div>
    <iframe width="800" height="200" src="${player(`game=tile-puzzle&${CHALLENGE}`)}"></iframe>`);
  await site.find(await page.waitForFrame((each) => each.url().includes('player')), '.challenge');
  assert.equal(await page.evaluate('scrollY'), 0);
});

test('par’s solution, seen after giving up, sets no high score in another tab by a link', async () => {
  const first = await site.visit(`${site.MODULE}<tile-puzzle autostart></tile-puzzle>`);
  await giveUp(first);
  const link = await linkIn(first);
  const second = await first.browserContext().newPage();
  await second.goto(link);
  await site.expectText(second, '.notes', /No high score/);
  await play(second);
  await second.reload();
  await site.expectText(second, 'chalk-tile-scores', /No high score/);
  assert.equal(await second.$('>>> .high-scores'), null);
});
