// How many games a learner may play, and what becomes of a later one that is left half-way.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as builder from '../helpers/builder.js';
import { GAME, upload, uploadPage } from '../helpers/lms.js';
import { again, quiz, reporter, says } from '../helpers/lms-lesson.js';
import { play, positionIn } from '../helpers/playing.js';
import * as site from '../helpers/site.js';

const enrol = (terms, version = '1.2') => uploadPage(version, quiz() + reporter(terms)).enrol();
const buttonsIn = (frame) =>
  frame.$$eval('>>> button', (all) => all.map((each) => each.textContent.trim()));

for (const tag of ['quiz-ladder-board', 'escape-board', 'tile-puzzle']) {
  test(`${tag} with one game allowed offers no second, in this visit or the next`, async () => {
    const settings = { 'max-games': 1, seed: 'graded', autostart: '' };
    if (tag === 'escape-board') settings.map = 'short';
    const ada = upload(builder.pack(tag, 'scorm12', ...builder.sets(settings)).bytes).enrol();
    ada.mode = 'normal';
    const first = await ada.launch();
    await says(first.frame, /no more games after this one/);
    await play(first.frame, { actions: 2 });
    assert.ok(!(await buttonsIn(first.frame)).includes('Reset'));
    await first.frame.$eval(GAME, (game) => game.pause());
    for (const name of ['End game', 'End the game']) await site.press(first.frame, name);
    await first.leave();
    const { frame } = await ada.launch();
    const position = await positionIn(frame);
    await site.find(frame, '.outcome');
    await says(frame, /You have no games left/);
    assert.ok(!(await buttonsIn(frame)).includes('Play again'));
    await again(frame);
    assert.deepEqual(await positionIn(frame), position);
  });
}

test('the games that are left outlast a visit, and the attempt stays open for them', async () => {
  const ada = enrol('max-games="2" pass-mark="80"');
  const first = await ada.launch();
  await says(first.frame, /You have 1 more game after this one/);
  await play(first.frame, { right: 'ynnn' });
  await first.leave();
  assert.deepEqual([ada.grade, ada.status], [25, 'incomplete']);
  const { frame } = await ada.launch();
  await says(frame, /You have 1 game left/);
  await site.press(frame, 'Play again');
  await says(frame, /no more games after this one/);
  await play(frame, { right: 'yynn' });
  await says(frame, /^Score recorded: 50%\. Not passed\..*no games left/);
  assert.deepEqual([ada.grade, ada.status], [50, 'failed']);
});

test('a game that a script opens beyond the limit is not counted', async () => {
  const other = await enrol('').launch();
  const stranger = await other.frame.$eval(GAME, (game) => game.save());
  const ada = enrol('max-games="1"');
  ada.mode = 'normal';
  const { frame, leave } = await ada.launch();
  const opening = await frame.$eval(GAME, (game) => game.save());
  await play(frame, { right: 'ynnn' });
  const position = await positionIn(frame);
  for (const save of [stranger, opening]) {
    await frame.$eval(GAME, (game, save) => game.restore(save), save);
    await play(frame);
    await says(frame, /^Score recorded: 25%.*This game is not graded/);
  }
  await leave();
  assert.deepEqual([ada.grade, ada.interactions.length], [25, 4]);
  assert.deepEqual(await positionIn((await ada.launch()).frame), position);
});

test('a game that can no longer be opened is given back', async () => {
  const packaged = (ground) => {
    // A map of this size is left out of the saved place, and has to be the same on the next visit.
    // Its cabin is far off, so that a computer which moves first cannot win.
    const rows = [`S${ground}${'.'.repeat(37)}V`, ...Array(39).fill('.'.repeat(40))];
    const game = `<escape-board autostart map="${rows.join('\n')}"></escape-board>`;
    return uploadPage('1.2', game + reporter('max-games="1"')).enrol();
  };
  const ada = packaged('.');
  await (await ada.launch()).leave();
  ada.files = packaged('?').files;
  const { frame } = await ada.launch();
  await says(frame, /no more games after this one.*could not be opened/);
  await site.find(frame, '.next');
});

for (const version of ['1.2', '2004']) {
  test(`SCORM ${version}: a second game left half-way is resumed, and graded`, async () => {
    const ada = enrol('', version);
    await (await ada.launch()).leave();
    const first = await ada.launch();
    await play(first.frame, { right: 'yynn' });
    await again(first.frame);
    await play(first.frame, { answers: 1 });
    const position = await positionIn(first.frame);
    await first.leave();
    const { frame } = await ada.launch();
    await says(frame, /^Recorded so far: 50% in this attempt\./);
    assert.deepEqual(await positionIn(frame), position);
    await play(frame);
    assert.deepEqual([ada.grade, ada.status], [100, 'completed']);
    await says(frame, /^Score recorded: 100%\. That is for this attempt\./);
  });
}

test('a pass is not taken back for another game, which the learner is told to finish', async () => {
  const ada = enrol('pass-mark="60" max-games="3"');
  const { frame } = await ada.launch();
  await play(frame, { right: 'yyyn' });
  await says(frame, /2 games left.*may not be able to play again/);
  await again(frame);
  await play(frame, { answers: 1 });
  await says(frame, /Finish this game before you leave/);
  assert.deepEqual([ada.grade, ada.status], [75, 'passed']);
});

test('the builder limits games and extra time, and then asks for one attempt', async () => {
  const teacher = await builder.openBuilder();
  await builder.fill(teacher, '#max-games', '0');
  await site.expectText(teacher, '#max-games-note', /“Games allowed” cannot be “0”/);
  await builder.fill(teacher, '#max-games', '2');
  await site.expectText(teacher, '.how', /Number of attempts to 1 attempt/);
  for (const extraTime of ['', 'off']) {
    await (await site.find(teacher, '#extra-time')).select(extraTime);
    const { frame, page } = await upload((await builder.download(teacher)).bytes)
      .enrol()
      .launch();
    const offers = async (selector) => /Extra time/.test(await site.textOf(frame, selector));
    await says(frame, /You have 2 games left/);
    await site.button(frame, 'Start game');
    assert.equal(await offers('chalk-setup'), !extraTime);
    await site.press(frame, 'Start game');
    await site.press(frame, 'Pause');
    assert.equal(await offers('[part=sheet]'), !extraTime);
    await page.close();
  }
});
