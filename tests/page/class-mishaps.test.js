// What a teacher meets beside the main path: idle pupils, second games, second classes and their lists.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import Papa from 'papaparse';
import * as builder from '../helpers/builder.js';
import * as rooms from '../helpers/rooms.js';
import * as site from '../helpers/site.js';

const { QUIZ, PUZZLE, LADDERS } = rooms;
const click = async (page, selector) => (await site.find(page, selector)).click();
const valueOf = (page, selector) => page.$eval(`>>> ${selector}`, ({ value }) => value);
const linkTo = ({ url }, { greeting }) =>
  `${url}/class#chalkplay-class=${greeting.code}.${greeting.token}`;

async function openDashboard(server, teacher) {
  const page = await site.newPage({ width: 1280, height: 800 });
  await page.goto(linkTo(server, teacher));
  await site.find(page, '.controls');
  return page;
}

async function exported(page, name) {
  const { bytes } = await site.downloadedBy(() => site.press(page, name));
  return Papa.parse(String(bytes), { delimiter: ',' }).data;
}

test('the teacher sees who holds a table up, and can skip them or seat a computer until they return', async (context) => {
  const server = await rooms.serveWith(context, { idleMs: 200 });
  const { code, teacher } = await rooms.openClass(server.url, QUIZ, [], {
    options: { board: 'mines: 99' },
  });
  const ana = await site.newPage(site.PHONE);
  await ana.goto(`${server.url}/join?room=${code}`);
  await (await site.find(ana, '#room-name')).type('Ana\n');
  await site.find(ana, '.names');
  const ben = await rooms.enter(server.url, { code, game: QUIZ, name: 'Ben' });
  const page = await openDashboard(server, teacher);
  await site.press(page, 'Start the game');
  await site.expectText(page, '.hold-ups', /Ana \(Table 1\)/);
  assert.deepEqual(await site.violationsIn(page), []);
  await site.press(page, 'Skip their turn: Ana');
  await site.expectText(page, '.hold-ups', /Ben \(Table 1\)/);
  assert.equal(ben.snapshot.actions[0].type, 'roll');

  await click(page, '#pupil-0');
  await site.press(page, 'Seat a computer: Ana');
  await ana.bringToFront();
  await site.expectText(ana, 'chalk-room-news', /A computer is playing for you/);
  await site.press(ana, 'Take my seat back');
  await site.until(() => !ben.snapshot.seats[0].computer);
});

test('ending a pupil’s puzzle asks first', async (context) => {
  const server = await rooms.serveWith(context, { idleMs: 200 });
  const opening = { size: 1, options: { difficulty: 'easy' } };
  const { teacher, players } = await rooms.openClass(server.url, PUZZLE, ['Ana', 'Ben'], opening);
  await rooms.start(teacher, players);
  const page = await openDashboard(server, teacher);
  await site.press(page, 'End their puzzle: Ana');
  await site.expectText(page, '.confirm', /count as given up/);
  assert.equal(players[0].snapshot.end, null);
  await click(page, '.confirm button');
  await site.until(() => players[0].snapshot.end);
});

test('a second game asks first, leaves a latecomer their turn, and keeps the first one’s ranks and topics', async (context) => {
  const server = await rooms.serveWith(context);
  const { code, teacher, players } = await rooms.openClass(server.url, QUIZ, ['Ana'], {
    title: 'Rivers',
    options: { board: LADDERS, timeScale: 20, minQuestions: 2 },
    bank: rooms.bankOf([{ prompt: 'Cairo’s river?', answer: 'Nile', topic: 'Africa' }]),
  });
  await rooms.start(teacher, players);
  const late = await rooms.enter(server.url, { code, game: QUIZ, name: 'Late' });
  const page = await openDashboard(server, teacher);
  await site.press(page, 'End all');
  await site.expectText(page, '.confirm', /1 pupil has had fewer than 2 questions/);
  const pause = await (await site.button(page, 'Pause all')).boundingBox();
  await rooms.playUntil(players);
  await site.expectText(page, '.status', /1 pupil has yet to play/);
  await page.mouse.click(pause.x + pause.width / 2, pause.y + pause.height / 2);

  await site.press(page, 'Start 1 waiting');
  await site.until(() => late.snapshot);
  await rooms.playUntil([late]);
  await rooms.enter(server.url, { code, game: QUIZ, name: 'Later' });
  await site.expectText(page, '.frame', /Later/);
  await site.press(page, 'Play again');
  await site.expectText(page, '.confirm', /results are kept\. The pupil who is still waiting/);
  assert.equal(teacher.news.class.round, 1);
  await click(page, '.confirm button');
  await (await site.find(page, '#round')).select('0');
  await site.expectText(page, '.topics', /Africa 4 of 4 missed/);
  await site.expectText(page, 'tbody', /^1 Ana 0 of 2 right 1 Late 0 of 2 right$/);
  const [header, ana] = await exported(page, 'Export results (CSV)');
  const cells = ['Game 1: Rank', 'Game 1: Africa: Asked'].map((name) => ana[header.indexOf(name)]);
  assert.deepEqual(cells, ['1', '2']);

  await click(page, '.results-section summary');
  await builder.fill(page, '#class-list', 'Name,ID\nAna,1\nLater Wu,2\nAbsent,3');
  await (await site.find(page, '#match-2')).select('1');
  await site.expectText(page, '.blanks', /Later Wu\. Importing a blank erases/);
  assert.deepEqual(await exported(page, 'Export for the gradebook (CSV)'), [
    ['Name', 'ID', 'Rivers 1', 'Rivers 2'],
    ['Ana', '1', '0', '0'],
    ['Later Wu', '2', '', '0'],
  ]);
  await site.expectText(page, '.message', /1 on the list has no score here/);
  assert.deepEqual(await site.violationsIn(page), []);
});

test('a class keeps its own list, matches and title, in every tab, and its deletion is reported as done', async (context) => {
  const server = await rooms.serveWith(context);
  const opening = { title: 'Monday', size: 1, options: { difficulty: 'easy' } };
  const { teacher, players } = await rooms.openClass(server.url, PUZZLE, ['Finn', 'Ana'], opening);
  await rooms.start(teacher, players);
  const page = await openDashboard(server, teacher);
  const other = await page.browserContext().newPage();
  await other.goto(linkTo(server, teacher));
  await site.find(other, '.results-section');
  await page.bringToFront();
  await click(page, '.results-section summary');
  await builder.fill(page, '#class-list', 'Finn, Oliver, 1003\nMurphy, Finn, 1004\nWu, Ana, 1005');
  await site.expectText(page, '.results-section .caution', /2 still to match/);
  assert.deepEqual(await site.violationsIn(page), []);
  await site.press(page, 'Export for the gradebook (CSV)');
  await site.expectText(page, '.message', /nothing to export/);
  await site.press(page, 'Finn: This is Murphy Finn');
  await site.find(page, '#match-0:focus');
  await (await site.find(page, '#class-list')).type('6');
  assert.equal(await valueOf(page, '#match-0'), '1');
  await site.until(
    async () => (await other.$('>>> #match-0')) && (await valueOf(other, '#match-0')) === '1',
  );
  await other.close();

  await click(page, '.results-section details:last-child summary');
  await site.press(page, 'Set up another game');
  await click(page, '.confirm button');
  await site.find(page, '.planning:not([inert])');
  await builder.chooseClassic(page);
  await builder.fill(page, '#game-title', 'Tuesday');
  await site.press(page, 'Get a room code');
  await site.expectText(page, '#title', /Tuesday/);
  await click(page, '.results-section summary');
  assert.equal(await valueOf(page, '#class-list'), '');
  await site.expectText(page, '.previous', /3 pupils: Finn Oliver/);
  await site.press(page, 'Use the last list');
  await site.expectText(page, '.results-section', /3 on the list/);
  await click(page, '.results-section details:last-child summary');
  await site.press(page, 'Delete this game');
  await click(page, '.confirm button');
  await site.find(page, '.planning');
  await site.expectText(page, '.message:not(.bad)', /have been deleted/);

  await page.goto(linkTo(server, teacher));
  assert.deepEqual(await exported(page, 'Export for the gradebook (CSV)'), [
    ['Name', 'ID', 'Monday'],
    ['Murphy Finn', '1004', '0'],
  ]);
});
