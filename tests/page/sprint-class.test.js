// A class sprints in separate profiles, with its teacher at the dashboard and the projector.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import Papa from 'papaparse';
import * as builder from '../helpers/builder.js';
import * as rooms from '../helpers/rooms.js';
import * as site from '../helpers/site.js';
import * as pages from '../helpers/sprint-pages.js';
import * as sprints from '../helpers/sprint-rooms.js';
import { typedQuestions } from '../helpers/sprints.js';

const { QUIZ } = rooms;
const { expectQuestion, FIELD, READY_TO_GO_ON, typeAnswer } = pages;
const DESK = { width: 1280, height: 800 };

const click = async (page, selector) => (await site.find(page, selector)).click();
const textsIn = (page, selector) =>
  page.$$eval(`>>> ${selector}`, (all) => all.map(({ textContent }) => textContent.trim()));

async function join({ url }, code, name, viewport) {
  const page = await site.newPage(viewport);
  await page.goto(`${url}/join?room=${code}`);
  await (await site.find(page, '#room-name')).type(`${name}\n`);
  await site.find(page, ':is(.waiting, .sprint-card)');
  return page;
}

async function openDashboard({ url }, { greeting: { code, token } }) {
  const page = await site.newPage(DESK);
  await page.goto(`${url}/class#chalkplay-class=${code}.${token}`);
  await site.find(page, '.controls');
  return page;
}

/** Answers question `number`, and goes on to the next. */
async function answer(page, number, correct) {
  await expectQuestion(page, number);
  // In Firefox, `:focus` matches only in the window that was opened last.
  await site.until(() =>
    page.$eval(`>>> ${FIELD}`, (field) => field.getRootNode().activeElement === field),
  );
  await typeAnswer(page, correct);
  if (!correct) {
    await site.find(page, READY_TO_GO_ON);
    await page.keyboard.press('Enter');
  }
  await expectQuestion(page, number + 1);
}

async function endAll(teacher) {
  await site.press(teacher, 'End all');
  await click(teacher, '.confirm button');
}

test('a class sprints through a kill of its server, and goes on to another game with no new code', async () => {
  const server = await rooms.serve();
  const teacher = await site.newPage(DESK);
  await teacher.goto(`${server.url}/class`);
  await site.find(teacher, '.planning:not([inert])');
  assert.equal(await builder.valueOf(teacher, 'input[name=preset]:checked'), 'practice');
  await builder.choose(teacher, 'preset', 'check');
  await builder.pickFiles(teacher, site.fileWith('questions.csv', pages.sheetOf(12)));
  await site.expectText(teacher, '.caution', /small bank for a sprint: 12 questions/);
  await builder.click(teacher, '.more summary');
  await builder.fill(teacher, '#min-questions', '4');
  await builder.fill(teacher, '#time-scale', '0.1');
  await builder.press(teacher, 'Get a room code');
  const code = (await site.textOf(teacher, '.invitation .code')).replace(/\s/g, '');

  const ana = await join(server, code, 'Ana');
  await site.press(teacher, 'Start the game');
  await answer(ana, 1, true);
  const ben = await join(server, code, 'Ben', site.PHONE);
  await answer(ben, 1, false);
  await answer(ana, 2, true);
  assert.equal(await ana.$('>>> .tool[title="Leave the room"]'), null);

  const open = await pages.promptIn(ana);
  await ana.keyboard.type('a');
  await server.kill();
  await site.expectText(ana, 'chalk-room-news', /Reconnecting/);
  await server.start();
  await site.until(() => ana.$eval(pages.GAME, ({ actions }) => actions.length));
  await site.until(async () => !(await ana.$('>>> chalk-room-news .notice')));
  assert.equal(await pages.promptIn(ana), open);
  await ana.keyboard.type(`${(await pages.keyIn(ana)).slice(1)}\n`);
  await expectQuestion(ana, 4);
  await ben.reload();
  await answer(ben, 2, true);

  await site.expectText(teacher, '.leaders', /Ana.*3 of 3 right.*Ben.*1 of 2 right/);
  await site.expectText(teacher, '.missed-questions', /Being missed now.*Question \d+\?/);
  assert.deepEqual(await site.violationsIn(teacher), []);
  await endAll(teacher);
  await site.expectText(ana, '.summary', /75%.*missed nothing/);
  await site.expectText(ben, '.summary', /25%.*Try the missed question again/);

  await site.press(teacher, 'Another game or other questions');
  await builder.choose(teacher, 'game', 'tile-puzzle');
  await builder.press(teacher, 'Use this game');
  for (const page of [ana, ben]) await site.find(page, 'tile-puzzle >>> .waiting');
  await site.press(teacher, 'Start the game');
  await answer(ben, 1, true);
  await site.expectText(ben, '.spare', /3 moves/);
  await endAll(teacher);
  await site.button(teacher, 'Another game or other questions');
  const { bytes } = await site.downloadedBy(() => site.press(teacher, 'Export results (CSV)'));
  assert.deepEqual(
    Papa.parse(String(bytes).trim()).data.map((row) => row.slice(0, 3)),
    [
      ['Nickname', 'Score % 1', 'Score % 2'],
      ['Ana', '75', '0'],
      ['Ben', '25', '25'],
    ],
  );
});

test('the projector has every token, hides names below the top five, and ends on a podium', async () => {
  const server = await rooms.serve();
  const names = sprints.namesOf(8);
  const room = await sprints.startSprint(server.url, QUIZ, names, { board: 'mines: 99' });
  await room.teacher.ask({ type: 'teams', count: 2 });
  for (const [seat, player] of room.players.entries())
    await sprints.answerAll(player, Array(seat % 4 ? 1 : 3).fill(true));
  const teacher = await openDashboard(server, room.teacher);
  const pointsOf = (name) => sprints.pupilIn(room.teacher, name)?.points;
  await site.until(() => names.every(pointsOf));
  const ranking = [...names].sort((a, b) => pointsOf(b) - pointsOf(a));

  await site.press(teacher, 'Projector');
  await site.find(teacher, '.racer');
  assert.equal((await textsIn(teacher, '.racer')).filter(Boolean).length, 8);
  assert.deepEqual(await textsIn(teacher, '.front-runners bdi'), ranking);
  const means = [0, 1].map((team) => {
    const theirs = room.teacher.news.class.pupils.filter((pupil) => pupil.team === team);
    return Math.round((10 * theirs.reduce((sum, { points }) => sum + points, 0)) / 4) / 10;
  });
  assert.deepEqual(
    (await textsIn(teacher, '.team-standings b')).map(Number),
    means.sort((a, b) => b - a),
  );
  assert.deepEqual(await site.violationsIn(teacher), []);

  await room.teacher.ask({ type: 'hideNames', hidesNames: true });
  await site.until(async () => (await textsIn(teacher, '.front-runners bdi')).length === 5);
  const tokens = await textsIn(teacher, '.racer');
  assert.deepEqual([tokens.length, tokens.filter(Boolean).length], [8, 5]);
  await room.teacher.ask({ type: 'end' });
  await site.expectText(teacher, '.finish', /Together, 12 right answers!/);
  assert.deepEqual(await textsIn(teacher, '.winners bdi'), ranking.slice(0, 3));
  assert.deepEqual(await textsIn(teacher, '.show bdi'), ranking.slice(0, 5));
  assert.deepEqual(await site.violationsIn(teacher), []);
});

test('wrong answers reach the projector only once the teacher has read them', async () => {
  const server = await rooms.serve();
  const questions = typedQuestions(1, () => ({ explanation: 'This is why.' }));
  const room = await sprints.startSprint(server.url, QUIZ, sprints.namesOf(3), {}, questions);
  for (const [seat, said] of ['Rome', 'Rome', '<b>Rude</b>'].entries())
    await sprints.answer(room.players[seat], false, said);
  await room.teacher.ask({ type: 'end' });
  const teacher = await openDashboard(server, room.teacher);
  async function projectAnswer() {
    await builder.press(teacher, 'Go over them on the projector');
    await site.expectText(teacher, '.going-over', /3 of 3 missed.*Question 0\?/);
    assert.doesNotMatch(await site.textOf(teacher, '.going-over'), /a0|This is why/);
    await site.press(teacher, 'Show the answer');
    await site.expectText(teacher, '.going-over', /a0.*This is why\./);
    return textsIn(teacher, '.wrong-answers .prose');
  }
  assert.deepEqual(await projectAnswer(), []);
  assert.deepEqual(await site.violationsIn(teacher), []);

  await site.press(teacher, 'Dashboard');
  await builder.click(teacher, '.missed-questions summary');
  await site.expectText(teacher, '.missed-questions details', /Rome 2 times.*<b>Rude<\/b> 1 time/);
  await builder.click(teacher, '.missed-questions label:last-of-type input');
  assert.deepEqual(await projectAnswer(), ['Rome']);
});

test('a room’s server marks a teacher’s quantity, and gives the bank’s feedback to the pupil', async () => {
  const server = await rooms.serve();
  const bank = await rooms.bankOfFile('How long is it? {=12 cm =%0%24 cm#That is twice round.}');
  const opening = { options: { pace: 'sprint', ...sprints.QUICK }, bank };
  const { teacher } = await rooms.openClass(server.url, QUIZ, [], opening);
  const page = await join(server, teacher.greeting.code, 'Ana');
  await rooms.start(teacher, []);
  await (await site.find(page, FIELD)).type('24cm');
  await site.expectText(page, '.entry .unit', /^cm$/);
  await site.expectText(page, '.reading', /Read as\s+24 cm/);
  await page.keyboard.press('Enter');
  await site.expectText(page, '.advice', /^That is twice round\.$/);
  await click(page, READY_TO_GO_ON);
  await expectQuestion(page, 2);
  await (await site.find(page, FIELD)).type('12.0\n');
  await expectQuestion(page, 3);
});
