// The builder, the dashboard and a room's door work by keyboard alone, and by taps alone.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { audit, expectFit } from '../helpers/audit.js';
import { openBuilder } from '../helpers/builder.js';
import { KEYBOARD, TAPS } from '../helpers/hands.js';
import * as rooms from '../helpers/rooms.js';
import * as site from '../helpers/site.js';

for (const hand of [KEYBOARD, TAPS]) {
  test(`a game is built by ${hand.name}`, async () => {
    const page = await openBuilder(hand.viewport);
    await hand.press(page, 'input[name=game][value=escape-board]');
    await hand.press(page, '#add-question');
    await hand.type(page, '#prompt', 'Cairo’s river?');
    await hand.type(page, '.answers li > input', 'Nile');
    await audit(page);
    await hand.press(page, '“Save question”');
    await site.expectText(page, '.kept', /Cairo’s river\? Answer: Nile/);
    const { name } = await site.downloadedBy(() => hand.press(page, '“Download the SCORM zip”'));
    assert.match(name, /^escape.*\.zip$/);
    await expectFit(page, 'After the download');
  });

  test(`a class is run by ${hand.name}`, async () => {
    const { url } = await rooms.serve();
    const page = await site.newPage(hand.viewport);
    await page.goto(`${url}/class`);
    await site.find(page, '.planning:not([inert])');
    await hand.press(page, '“Get a room code”');
    const code = (await site.textOf(page, '.invitation .code')).replace(/\s/g, '');
    for (const name of ['Ana', 'Ben', 'Rude'])
      await rooms.enter(url, { code, game: rooms.QUIZ, name });
    await hand.press(page, '#pupil-2');
    await hand.press(page, '“Remove”');
    await hand.press(page, '.confirm button');
    await site.expectText(page, '.status', /2 pupils/);
    await hand.press(page, '“Start the game”');
    await hand.press(page, '“Pause all”');
    await site.button(page, 'Resume all');
    await audit(page);
    await hand.press(page, '“Resume all”');
    await hand.press(page, '“End all”');
    await hand.press(page, '.confirm button');
    await site.expectText(page, '.status', /Everyone has finished/);
    const { bytes } = await site.downloadedBy(() => hand.press(page, '“Export results (CSV)”'));
    assert.match(String(bytes), /Ana[^]*Ben/);
  });

  test(`a class is joined by ${hand.name}`, async () => {
    const { url } = await rooms.serve();
    const { code, teacher } = await rooms.openClass(url, rooms.QUIZ, []);
    const page = await site.newPage(hand.viewport);
    await page.goto(`${url}/join?room=${code}`);
    await hand.type(page, '#room-name', 'Ana');
    await audit(page);
    await hand.press(page, '“Join”');
    await site.find(page, '.waiting');
    await audit(page);
    await rooms.start(teacher, []);
    await hand.press(page, '“Roll dice”');
    await site.button(page, 'Move');
  });
}
