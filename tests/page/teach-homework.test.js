// A teacher's library, and the homework and live games that they make from it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { newToken } from '../../scripts/lib/room-client.js';
import { packBank, unpackBank } from '../../src/banks/packed.ts';
import { plainText } from '../../src/engine/questions/prose.ts';
import { hashOf } from '../../src/teach/place.ts';
import {
  choose,
  click,
  fill,
  listed,
  PNG,
  press,
  valueOf,
  whenStored,
} from '../helpers/builder.js';
import { bankOf, QUIZ } from '../helpers/rooms.js';
import * as site from '../helpers/site.js';
import { expectMessage, openTab, openTeach, select, setTimeField } from '../helpers/teach-pages.js';
import { doHomework, enterRoom, newClass, serveClasses } from '../helpers/teaching.js';

const SUMS = [1, 2, 3].map((n) => ({ prompt: `What is ${n} + ${n}?`, answer: `${2 * n}` }));
const RIVERS = `Question,Answer,Wrong 1,Image,Alt
Which river runs through Cairo?,Nile,Congo
Which river is this?,Po,Tiber,map.png,A map
Which river runs through Vienna?,Danube,Rhine
Which has no answer?,,Elbe
`;
const EDITOR_IS_OPEN = 'chalk-library-editor .steps:not([inert])';

const assertAccessible = async (page) => assert.deepEqual(await site.violationsIn(page), []);
const expectFocus = (page, selector) => site.find(page, `${selector}:focus`);

const textsOf = (page, selector) =>
  page.$$eval(`>>> ${selector}`, (all) =>
    all.map(({ textContent }) => textContent.replace(/\s+/g, ' ').trim()),
  );

async function openEditor(page, buttonName) {
  await press(page, buttonName);
  await site.find(page, EDITOR_IS_OPEN);
}

async function dropFile(page, name, content) {
  const input = await page.$('>>> .drop input[type=file]');
  await input.uploadFile(site.fileWith(name, content));
  await expectMessage(page, new RegExp(name));
}

async function agreeTo(page, buttonName) {
  await press(page, buttonName);
  await click(page, '.confirm button');
}

async function saveGame(teacher, game, questions) {
  const { title } = game;
  const asNew = () => ({ id: newToken(), version: 0, title });
  const set = questions && (await teacher.call('saveSet', { ...asNew(), bank: bankOf(questions) }));
  return teacher.call('saveGame', { ...asNew(), game: QUIZ, setId: set?.id, ...game });
}

async function promptsIn(teacher, id) {
  const { bank } = await teacher.call('readSet', { id });
  return unpackBank(bank).questions.map(({ prompt }) => plainText(prompt));
}

test('a game is made, outlasts a reload unsaved, and is saved with all that was skipped', async () => {
  const server = await serveClasses();
  const teacher = await newClass(server);
  const page = await openTeach(teacher, 'library');
  await site.find(page, '.empty-state');
  assert.equal(await page.evaluate(() => !!customElements.get('chalk-own-questions')), false);

  await openEditor(page, 'New game');
  await expectFocus(page, '#editor-heading');
  await fill(page, '#game-title', 'Rivers <b>');
  await dropFile(page, 'rivers.csv', RIVERS);
  await whenStored(page);
  await page.reload();
  await site.find(page, EDITOR_IS_OPEN);
  assert.equal(await valueOf(page, '#game-title'), 'Rivers <b>');
  const keptBefore = await listed(page);
  assert.equal(keptBefore.length, 3);
  await assertAccessible(page);

  // Another teacher on this browser is shown none of it, and its owner is, even by a new link.
  const visitAs = async (token) => {
    await page.goto('about:blank');
    await page.goto(`${server.url}/teach${hashOf({ screen: 'library' })}&teacher=${token}`);
    await press(page, 'Open in this tab only');
  };
  await press(page, 'Finish later');
  await site.expectText(page, '.unsaved h4', /^Rivers <b>$/);
  await visitAs((await newClass(server)).token);
  await site.find(page, '.library');
  assert.deepEqual(await textsOf(page, '.library h4'), []);
  const token = newToken();
  await teacher.call('replaceLink', { token });
  const again = await newClass(server, [], { token });
  await visitAs(token);
  await openEditor(page, 'Continue: Rivers <b>');

  await fill(page, '#goal', 'many');
  await press(page, 'Save game');
  await expectFocus(page, '#goal');
  await fill(page, '#goal', '12');
  await (await site.button(page, 'Save game')).click({ count: 2 });
  await expectMessage(page, /^Saved “Rivers <b>”. 1 skipped question is left out/);
  await expectFocus(page, '.saved-games li button');
  assert.deepEqual(await textsOf(page, '.library h4'), ['Rivers <b>', 'Rivers <b>']);
  await assertAccessible(page);
  const { games, sets } = await again.call('readDesk');
  assert.deepEqual(
    games.map(({ settings, setId, version }) => [settings.goal, setId, version]),
    [['12', sets[0].id, 1]],
  );
  assert.equal(sets[0].questionCount, 2);

  await click(page, '.saved-sets li button');
  await site.expectText(page, '.shared-set', /A game uses this set: Rivers <b>/);
  assert.deepEqual(await listed(page), keptBefore);
  assert.equal((await listed(page, 'skipped')).length, 1);
  await dropFile(page, 'map.png', PNG);
  await press(page, 'Save question set');
  await site.expectText(page, '.saved-sets li', /3 questions · Used by 1 game/);

  // A download is read back as questions, with its picture.
  const file = await site.downloadedBy(() => press(page, 'Download: Rivers <b>'));
  assert.equal(file.name, 'Rivers -b-.html');
  await openEditor(page, 'New question set');
  await dropFile(page, 'kept.html', file.bytes);
  await site.expectText(page, 'chalk-own-questions header h4', /^3 questions ready$/);
  await site.find(page, '.kept img');
  await press(page, 'Save question set');
  await expectFocus(page, '#game-title');
  await agreeTo(page, 'Discard changes');
  await expectFocus(page, '#new-set');
  assert.deepEqual(await textsOf(page, '.unsaved'), []);
});

test('games share a set, and what is saved elsewhere is never written over', async () => {
  const teacher = await newClass(await serveClasses());
  const sums = await saveGame(teacher, { title: 'Sums', settings: {} }, SUMS);
  const page = await openTeach(teacher, 'library', { viewport: site.PHONE });
  await press(page, 'Make a copy: Sums');
  await expectMessage(page, /Made “Sums \(copy\)”/);
  await openEditor(page, 'Edit: Sums (copy)');
  await site.expectText(page, '.shared-set', /Another game uses this set too: Sums\./);
  await press(page, 'Remove: What is 1 + 1?');

  await select(page, 'question-set', '');
  await site.expectText(page, 'chalk-own-questions [role=alert]', /unsaved changes/);
  await press(page, 'Cancel');
  assert.equal(await valueOf(page, '#question-set'), sums.setId);

  // Both the set and the game are changed on another device meanwhile.
  const set = await teacher.call('readSet', { id: sums.setId });
  const own = unpackBank(set.bank);
  const bank = packBank({ ...own, questions: own.questions.slice(0, 1) });
  await teacher.call('saveSet', { id: set.id, title: set.title, version: 1, bank });
  const [{ savedAt: _, ...copy }] = (await teacher.call('readDesk')).games;
  await teacher.call('saveGame', { ...copy, title: 'Theirs' });
  for (const what of ['question set', 'game']) {
    await press(page, what === 'game' ? 'Save as a copy' : 'Save game');
    await site.expectText(page, '#conflict:focus', new RegExp(`^This ${what} has been changed`));
  }
  await assertAccessible(page);
  await press(page, 'Save as a copy');
  await expectMessage(page, /^Saved/);
  const { games, sets } = await teacher.call('readDesk');
  assert.equal(sets.length, 2);
  assert.deepEqual(
    await Promise.all(
      games.map(async (game) => [game.title, await promptsIn(teacher, game.setId)]),
    ),
    [
      ['Sums (copy) (copy)', ['What is 2 + 2?', 'What is 3 + 3?']],
      ['Theirs', ['What is 1 + 1?']],
      ['Sums', ['What is 1 + 1?']],
    ],
  );

  const deleteSet = async () => {
    await click(page, `[data-id="${games[0].setId}"] chalk-confirm button`);
    await click(page, '.confirm button');
  };
  await deleteSet();
  await expectMessage(page, /The game “Sums \(copy\) \(copy\)” asks from this set/);
  await openEditor(page, 'Edit: Sums (copy) (copy)');
  await select(page, 'question-set', sums.setId);
  await site.expectText(page, '.shared-set', /Other games use this set too: Theirs and Sums\./);
  await press(page, 'Save game');
  await expectMessage(page, /^Saved/);
  await deleteSet();
  await expectFocus(page, '#new-set');
  await agreeTo(page, 'Delete: Theirs');
  await expectFocus(page, '#new-game');
  assert.deepEqual(await textsOf(page, '.library h4'), ['Sums (copy) (copy)', 'Sums', 'Sums']);
});

test('homework is set, changed and deleted, by the class’s own clocks', async () => {
  // It is already Tuesday in Auckland, whose clocks go back on Sunday 7 April.
  const server = await serveClasses('2030-04-01T20:00Z');
  const teacher = await newClass(server, ['Ana', 'Ben'], { timeZone: 'Pacific/Auckland' });
  const homeworkCalled = async (name) =>
    (await teacher.call('readClass')).assignments.find(({ title }) => title === name);
  const page = await openTeach(teacher, 'homework');
  await press(page, 'Set homework');
  await site.expectText(page, '.homework-form', /time zone, Pacific\/Auckland/);
  await assertAccessible(page);
  await (await site.button(page, 'Set homework')).click({ count: 2 });
  await expectMessage(page, /“Maths practice” is set/);
  const { assignments } = await teacher.call('readClass');
  assert.deepEqual(
    assignments.map(({ dueAt, homework }) => [dueAt, homework.goal]),
    [[Date.parse('2030-04-09T04:00Z'), 20]],
  );

  // What is typed outlasts making a game, and a reload.
  await press(page, 'Set homework');
  await fill(page, '#homework-attempts', '30');
  await select(page, 'homework-counts', 'first');
  await select(page, 'homework-late', 'refused');
  await openEditor(page, 'Make a new game');
  await fill(page, '#game-title', 'Sums');
  await fill(page, '#pasted', 'Question,Answer\nWhat is 1 + 1?,2\nWhat is 2 + 2?,4');
  await press(page, 'Save game');
  await expectFocus(page, '#saved-game');
  await page.reload();
  await site.expectText(page, '.warning', /only 2 questions, so they will repeat/);
  await select(page, 'homework-measure', 'questions');
  await site.expectText(page, '.warning', /only 2 questions, so no more will be asked/);
  await click(page, '.tick small');
  await setTimeField(page, 'homework-due', '2030-04-02T08:00');
  await press(page, 'Set homework');
  await expectFocus(page, '#homework-due');
  await setTimeField(page, 'homework-due', '2030-04-03T08:00');
  await press(page, 'Set homework');
  await expectFocus(page, '#homework-attempts');
  await fill(page, '#homework-attempts', '3');
  await page.keyboard.press('Enter');
  await expectMessage(page, /“Sums” is set/);
  const { id, homework } = await homeworkCalled('Sums');
  const { opens: _, ...terms } = homework;
  assert.deepEqual(terms, {
    due: '2030-04-03T08:00',
    attempts: 3,
    counts: 'first',
    takesLateWork: false,
    questions: 2,
    hasReview: true,
  });
  const asked = await doHomework(teacher.pupils.Ana, id, () => '2');
  assert.deepEqual(asked.sort(), ['What is 1 + 1?', 'What is 2 + 2?']);

  await saveGame(teacher, { title: 'Tiles', game: 'tile-puzzle', settings: {} });
  server.setTime('2030-04-04T00:00Z');
  await page.reload();
  await press(page, 'Set homework');
  await site.expectText(page, '.homework-form', /This game asks no questions/);
  await click(page, '.tick');
  await press(page, 'Set homework');
  await expectMessage(page, /“Tiles” is set/);
  assert.deepEqual(await textsOf(page, '.homework-list :is(h3, h4, .finished p)'), [
    ...['Open', 'Maths practice', '0 of 2 finished'],
    ...['Not yet open', 'Tiles'],
    ...['Past due', 'Sums', '1 of 2 finished'],
  ]);
  await assertAccessible(page);

  await press(page, 'Change: Sums');
  await site.expectText(page, '.warning', /has passed, so nobody will be able to do it/);
  await fill(page, '#homework-title', 'Doubles');
  await setTimeField(page, 'homework-due', '2030-09-29T02:30');
  await press(page, 'Save changes');
  await expectMessage(page, /the clocks go forward/);
  await setTimeField(page, 'homework-due', '2030-09-29T09:00');
  await press(page, 'Save changes');
  await expectFocus(page, `.stage-open [data-id="${id}"] .change`);
  assert.equal((await homeworkCalled('Doubles')).dueAt, Date.parse('2030-09-28T20:00Z'));

  await agreeTo(page, 'Delete: Tiles');
  await expectFocus(page, '#set-homework');
  assert.equal(await homeworkCalled('Tiles'), undefined);

  await press(page, 'Set homework');
  await click(page, '.homework-form .more summary');
  await fill(page, '#topic-search', 'denominator');
  await page.keyboard.press('Enter');
  await press(page, 'Fractions');
  await site.expectText(page, '#saved-game-note', /Sprint · Built-in maths: Fractions$/);
  await press(page, 'Set homework');
  await expectMessage(page, /“Fractions” is set/);
  await press(page, 'See the report: Doubles');
  await site.until(() => page.url().endsWith(`tab=reports&detail=${id}`));
});

test('a saved game is played live, and another takes its place', async () => {
  const teacher = await newClass(await serveClasses(), ['Ana']);
  const settings = { pace: 'sprint', lang: 'es' };
  const sums = await saveGame(teacher, { title: 'Sums', settings }, SUMS);
  const page = await openTeach(teacher, 'live');
  await openEditor(page, 'Make a new game');
  await choose(page, 'preset', 'classic');
  await fill(page, '#game-title', 'Ladders');
  await press(page, 'Save game');
  await select(page, 'size', '2');
  await assertAccessible(page);
  await press(page, 'Play live');
  await site.expectText(page, 'class-dashboard >>> h2', /Ladders/);
  await expectFocus(page, '#live-room');

  await click(page, '.another-game summary');
  await select(page, 'saved-game', sums.id);
  await press(page, 'Play live');
  await site.until(async () => (await textsOf(page, 'class-dashboard >>> h2'))[0] === 'Sums');
  const { live } = await teacher.pupils.Ana.call('readWork');
  assert.equal(live.lang, 'es');
  await enterRoom(teacher.pupils.Ana, live);
  await openTab(page, 'homework');
  await openTab(page, 'live');
  await site.expectText(page, 'class-dashboard >>> .status', /1 pupil has joined/);
  await assertAccessible(page);

  await press(page, 'Start the game');
  await site.expectText(page, 'class-dashboard >>> .status', /The sprint is on/);
  await click(page, '.another-game summary');
  await press(page, 'Play live');
  await site.expectText(page, '.message.bad', /End it first/);

  // The dashboard alone fills the screen, so none of the teacher's page is projected.
  await press(page, 'Projector');
  await site.find(page, 'class-dashboard:fullscreen');
});
