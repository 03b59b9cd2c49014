import assert from 'node:assert/strict';
import { test } from 'node:test';
import { giveUp } from '../helpers/give-up.js';
import { GAME, uploadPage } from '../helpers/lms.js';
import { play } from '../helpers/playing.js';
import * as site from '../helpers/site.js';
import { SHORT } from '../helpers/tiles.js';

const enrol = (attributes) =>
  uploadPage(
    '1.2',
    `<tile-puzzle autostart ${attributes}></tile-puzzle><lms-reporter pass-mark="70"></lms-reporter>`,
  ).enrol();

test('a graded deal that comes again hides par’s moves, and counts earlier hints', async () => {
  const ada = enrol(`deal="${SHORT}"`);
  const first = await ada.launch();
  await site.press(first.frame, 'Hint');
  await site.find(first.frame, '.nudge');
  await giveUp(first.frame);
  await site.expectText(first.frame, 'chalk-replay', /Par is 3\. Its moves are not shown/);
  assert.doesNotMatch(await site.textOf(first.frame, '.runs'), /Par/);
  await first.leave();

  // Some platforms let a learner play on after a finished game.
  ada.mode = 'normal';
  const { frame, leave } = await ada.launch();
  await site.find(frame, '.ending');
  await frame.$eval(GAME, (game) => game.start());
  await site.expectText(frame, '.notes', /hints that you took on this deal still count: 1/);
  await play(frame);
  await site.expectText(frame, '.outcome', /score of 50%.*did not reach the pass mark of 70%/);
  assert.equal(await frame.$('>>> .cup'), null);
  await leave();
  assert.equal(ada.grade, 50);
});

test('a graded deal that is random shows par’s moves', async () => {
  const { frame } = await enrol('').launch();
  await giveUp(frame);
  await site.expectText(frame, '.runs', /Par \d+ moves/);
});
