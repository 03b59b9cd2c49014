import assert from 'node:assert/strict';
import { test } from 'node:test';
import Papa from 'papaparse';
import { solveTiles } from '../../src/engine/index.ts';
import * as builder from '../helpers/builder.js';
import * as live from '../helpers/live-pages.js';
import * as rooms from '../helpers/rooms.js';
import * as site from '../helpers/site.js';
import { bytesIn } from '../helpers/stored.js';

async function openDashboard({ url }) {
  const page = await site.newPage({ width: 1280, height: 800 });
  await page.goto(`${url}/class`);
  await site.find(page, '.planning:not([inert])');
  await builder.chooseClassic(page);
  return page;
}

async function getCode(page) {
  await site.press(page, 'Get a room code');
  return (await site.textOf(page, '.invitation .code')).replace(/\s/g, '');
}

async function enrol({ url }, code, game, names) {
  const devices = [];
  for (const name of names) devices.push(await rooms.enter(url, { code, game, name }));
  return devices;
}

const seatingIn = (page) =>
  page.$$eval('>>> .table', (tables) =>
    tables.map((table) =>
      [...table.querySelectorAll('.pupil bdi')].map(({ textContent }) => textContent).join(),
    ),
  );
const expectSeating = (page, ...tables) =>
  site.until(
    async () => String(await seatingIn(page).then((all) => all.join(' | '))) === tables.join(' | '),
    tables.join(' | '),
  );
const click = async (page, selector) => (await site.find(page, selector)).click();

async function exported(page, name) {
  const { bytes } = await site.downloadedBy(() => site.press(page, name));
  return Papa.parse(String(bytes)).data;
}

test('a class plays the teacher’s questions, from one code to a file for the gradebook', async () => {
  const server = await rooms.serve();
  const teacher = await openDashboard(server);
  await builder.fill(teacher, '#game-title', 'Rivers');
  await builder.fill(teacher, '#min-questions', '1');
  await click(teacher, '.more summary');
  await builder.fill(teacher, '#time-scale', '10');
  await builder.fill(teacher, '#seed', 'rivers');
  await (
    await site.find(teacher, '#board')
  ).select(await teacher.$eval('>>> #board', ({ options }) => options[2].value));
  await builder.fill(teacher, '#own-board', rooms.LADDERS);
  await builder.pickFiles(
    teacher,
    site.fileWith('q.csv', 'Question,Answer,Topic\nCairo’s river?,Nile,Africa'),
  );
  assert.deepEqual(await site.violationsIn(teacher), []);
  const code = await getCode(teacher);

  const ana = await site.newPage(site.PHONE);
  await ana.goto(`${server.url}/join`);
  await site.find(ana, '#room:focus');
  await ana.keyboard.type(`${code.toLowerCase()}\n`);
  await (await site.find(ana, '#room-name')).type('Ana\n');
  await site.expectText(ana, '.waiting', /Waiting for your teacher/);
  const others = await enrol(server, code, rooms.QUIZ, ['Ben', 'xX_Cy_Xx', 'Rude', '=1+1']);
  await expectSeating(teacher, 'Ana,Ben,xX_Cy_Xx,Rude', '=1+1');

  await click(teacher, '#pupil-2');
  await builder.fill(teacher, '.renaming input', 'Cy');
  await site.press(teacher, 'Rename');
  await (await site.find(teacher, '#move')).select('1');
  await expectSeating(teacher, 'Ana,Ben,Rude', 'Cy,=1+1');
  await click(teacher, '#pupil-3');
  await teacher.bringToFront();
  await site.press(teacher, 'Remove');
  await click(teacher, '.confirm button');
  await expectSeating(teacher, 'Ana,Ben', 'Cy,=1+1');
  await site.find(teacher, '#tables-title:focus');
  await site.until(() => others[2].news.out?.refused === 'removed');
  await click(teacher, '#pupil-0');
  await (await site.find(teacher, '#extra-time')).select('2');
  await click(teacher, '#pupil-0');

  await site.press(teacher, 'Start the game');
  await site.find(ana, '.next');
  await live.playOut([ana], '', 3);
  // Only Ana is sent her clock, so a second device of hers reads it.
  const token = await live.tokenIn(ana);
  const anaAgain = await rooms.enter(server.url, { code, game: rooms.QUIZ, name: 'Ana', token });
  const clock = await site.until(() => anaAgain.snapshot?.view.clock);
  assert.equal(clock.closesAt - clock.openedAt, 2 * clock.usualMs);
  await site.press(teacher, 'Pause all');
  await site.expectText(ana, '.sheet', /Paused/);
  await site.press(teacher, 'Resume all');
  await live.playOut([ana], 'Nile', 2);
  const [ben, cy, , formula] = others;
  await rooms.playUntil([cy, formula], () => cy.snapshot.view.racers.every(({ asked }) => asked));
  await rooms.playUntil([ben], () => ben.snapshot.view.racers[1].asked === 1);
  await site.expectText(teacher, '[part=standings] tbody', /^1 Ana 1 of 1 right 2 /);
  await site.expectText(teacher, '.topics', /Africa 3 of 4 missed/);
  assert.deepEqual(await site.violationsIn(teacher), []);
  await site.press(teacher, 'End all');
  await click(teacher, '.confirm button');
  await site.find(ana, '.outcome');
  await site.expectText(teacher, '.status', /Everyone has finished/);

  await click(teacher, '.results-section summary');
  const list =
    'First name,Last name,ID number,Quiz 1\nAna,Silva,0071,9\nBen,Berg,0072,8\nCyrus,Obi,0073,7\nDee,Wu,0074,6\nEd,Fox,,5';
  await builder.fill(teacher, '#class-list', list);
  await site.expectText(teacher, '.results-section .caution', /2 still to match/);
  await site.expectText(teacher, '.results-section', /no id: Ed Fox/);
  await (await site.find(teacher, '#match-2')).select('2');
  assert.deepEqual(await exported(teacher, 'Export for the gradebook (CSV)'), [
    ['First name', 'Last name', 'ID number', 'Rivers'],
    ['Ana', 'Silva', '0071', '100'],
    ['Ben', 'Berg', '0072', '0'],
    ['Cyrus', 'Obi', '0073', '0'],
  ]);
  await site.expectText(teacher, '.message', /no grade for them: =1\+1/);
  const results = await exported(teacher, 'Export results (CSV)');
  assert.deepEqual(results[1], [
    'Ana',
    'Silva',
    '0071',
    'Ana',
    '100',
    '1',
    '1',
    '100',
    '1',
    '1',
    '1',
    '1',
  ]);
  assert.equal(results[4][3], "'=1+1");
  assert.doesNotMatch(bytesIn(server.data), /Silva|Cyrus/);
});

test('a field races one deal; the secret link opens the dashboard elsewhere, and the code does not', async () => {
  const server = await rooms.serve();
  const teacher = await openDashboard(server);
  await builder.choose(teacher, 'game', rooms.PUZZLE);
  await builder.click(teacher, '.more summary');
  await builder.fill(teacher, '#seed', 'field');
  const code = await getCode(teacher);
  const names = Array.from({ length: 12 }, (_, at) => `Entrant ${at}`);
  const field = await enrol(server, code, rooms.PUZZLE, names);
  await site.expectText(teacher, '.status', /12 pupils/);
  await site.press(teacher, 'Start the game');
  await site.until(() => field.every(({ snapshot }) => snapshot));
  await site.expectText(teacher, 'tbody tr', /0 moves, \d in place$/);
  const { moves } = await solveTiles(field[0].snapshot.view.deal);
  const slide = (gap) => ({ type: 'slide', gap });
  for (const [entrant, detour] of [
    [field[3], [slide(moves[0]), { type: 'undo' }]],
    [field[7], []],
  ])
    for (const action of [...detour, ...[...moves].map(slide)])
      await entrant.ask(entrant.moveOf(action));

  await site.expectText(teacher, '#pupil-7', /finished/);
  // Those who have not solved it share third place, and no medal.
  assert.equal((await teacher.$$('>>> .medal:is(.rank-1, .rank-2, .rank-3)')).length, 2);

  const link = await teacher.$eval('>>> .secret', ({ text }) => text);
  await teacher.reload();
  await site.expectText(teacher, '.status', /2 of 12 finished/);
  const projector = await site.newPage({ width: 1920, height: 1080 });
  await projector.goto(link.replace(/\.[\w-]+$/, ''));
  await site.expectText(projector, '.message', /does not open that class/);
  await projector.goto(link);
  await site.press(projector, 'Projector');
  await site.find(projector, '.projecting');
  await site.expectText(
    projector,
    'tbody',
    new RegExp(
      `^1 Entrant 7 ${moves.length} moves, \\d:\\d\\d 2 Entrant 3 ${moves.length + 2} moves`,
    ),
  );
  assert.deepEqual(
    [projector.url(), (await projector.$$('>>> tbody tr')).length],
    [`${server.url}/class`, 10],
  );
  assert.equal(await projector.$('>>> .secret'), null);
  assert.ok(
    await projector.$eval(
      '>>> tbody',
      (rows) => rows.getBoundingClientRect().bottom <= innerHeight,
    ),
  );

  field[0].close();
  await teacher.bringToFront();
  await builder.press(teacher, 'Seat a computer: Entrant 0');
  await site.find(teacher, '#pupil-0:focus');

  await teacher.setViewport({ width: 320, height: 640 });
  assert.equal(await teacher.$eval('>>> .class', (all) => all.scrollWidth - all.clientWidth), 0);
  await click(teacher, '.results-section details:last-child summary');
  await site.press(teacher, 'Delete this game');
  await click(teacher, '.confirm button');
  await site.expectText(projector, '.message', /has been closed/);
});

test('a teacher removes a flood of names at once, by keyboard', async () => {
  const server = await rooms.serve();
  const teacher = await openDashboard(server);
  const code = await getCode(teacher);
  const pupils = await enrol(server, code, rooms.QUIZ, ['Ana', 'Gone', 'Ben', 'x1', 'x2', 'x3']);
  pupils[1].close();
  await site.expectText(teacher, '#pupil-1', /away/);
  const pressEnterOn = async (name) => (await site.button(teacher, name)).press('Enter');
  await pressEnterOn('Remove several');
  await pressEnterOn('Tick those who are away');
  await (await site.find(teacher, '.removing li:nth-child(4) input')).press(' ');
  await pressEnterOn('Tick all after the last ticked');
  // Someone who joins meanwhile was not chosen, and stays.
  await enrol(server, code, rooms.QUIZ, ['Cy']);
  await site.expectText(teacher, '.removing', /Cy/);
  assert.deepEqual(await site.violationsIn(teacher), []);
  await pressEnterOn('Remove 4');
  await site.expectText(teacher, '.confirm', /Remove 4 pupils, and their results\?/);
  await pressEnterOn('Remove 4');
  await expectSeating(teacher, 'Ana,Ben', 'Cy');
  await site.find(teacher, '#tables-title:focus');
  assert.equal(pupils[5].news.out.refused, 'removed');
});
