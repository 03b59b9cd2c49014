// From an empty server to a report, by the pages alone, with a browser profile for each device.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { click, fill, press } from '../helpers/builder.js';
import * as site from '../helpers/site.js';
import { expectQuestion, FIELD, promptIn, READY_TO_GO_ON } from '../helpers/sprint-pages.js';
import {
  exported,
  expectMessage,
  openTab,
  rowsOf,
  select,
  setTimeField,
} from '../helpers/teach-pages.js';
import { serveClasses } from '../helpers/teaching.js';

const { expectText, find } = site;

const LIST = 'Name,ID number\nAna Silva,1001\nBen Cole,1002\n=1+1,1003';
/** The last key is wrong. */
const SUMS = `Question,Answer,Topic
1 + 100,101,Sums
2 + 100,102,Sums
3 + 100,103,Sums
4 + 100,104,Sums
5 + 100,150,Sums`;

async function setUpClass(server) {
  const page = await site.newPage({ width: 1280, height: 800 });
  await page.goto(`${server.url}/teach`);
  await press(page, 'New class');
  await page.keyboard.type('7B');
  await press(page, 'Create');
  await fill(page, '#class-list', LIST);
  await press(page, 'Add 3 pupils');
  await expectText(page, '#pupils-title', /^3 pupils/);
  await page.evaluate(() => (window.print = () => {}));
  await press(page, 'Print cards');
  const cards = await page.$$eval('.pupil-card', (all) => all.map((card) => card.textContent));
  await openTab(page, 'settings');
  await select(page, 'time-zone', 'Europe/Madrid');
  await press(page, 'Change');
  await expectMessage(page, /Europe\/Madrid/);
  return { page, cardOf: (name) => cards.find((card) => card.includes(name)) };
}

async function setHomework(page, title, due, makeGame) {
  await openTab(page, 'homework');
  await press(page, 'Set homework');
  await makeGame?.();
  await fill(page, '#homework-title', title);
  await select(page, 'homework-measure', 'questions');
  await setTimeField(page, 'homework-due', due);
  await press(page, 'Set homework');
  await expectMessage(page, new RegExp(`“${title}” is set`));
}

/** Types in the two codes that are printed on a card. */
async function signIn(server, card, viewport) {
  const page = await site.newPage(viewport);
  await page.goto(`${server.url}/learn`);
  await fill(page, '#class-id', /[A-Z\d]{4}-[A-Z\d]{4}/.exec(card)[0]);
  await fill(page, '#code', /[A-Z\d]{5}-[A-Z\d]{5}/.exec(card)[0]);
  await press(page, 'Go in');
  await find(page, '#to-do');
  return page;
}

/** Answers these of the five questions. `slips` has the wrong answers, by each sum's first number. */
async function answer(page, numbers, slips) {
  for (const number of numbers) {
    await expectQuestion(page, number);
    const first = parseInt(await promptIn(page));
    await (await find(page, FIELD)).type(`${slips[first] ?? first + 100}\n`);
    if (number === 5) return press(page, 'Back to my list');
    const isWrong = await site.until(async () => {
      const heading = await site.textOf(page, '.sprint-card h2');
      if (heading.includes(`Question ${number + 1}`)) return 'no';
      return (await page.$(`>>> ${READY_TO_GO_ON}`)) && 'yes';
    });
    if (isWrong === 'yes') await click(page, READY_TO_GO_ON);
  }
}

const ALL = [1, 2, 3, 4, 5];

/** Time is the one figure that a test cannot fix. The room's own tests give it exact values. */
const withoutTimes = (row) => row.replace(/ \d+ (secs?|mins?)/g, '');

test('two weeks of homework, through a kill and a change of the clocks, give the report that they should', async () => {
  const server = await serveClasses('2030-03-25T09:00Z');
  const { page: teacher, cardOf } = await setUpClass(server);
  // Madrid's clocks go forward at 02:00 that Sunday, so this is 07:00 UTC, and not 08:00.
  await setHomework(teacher, 'First', '2030-03-31T09:00', async () => {
    await press(teacher, 'Make a new game');
    await find(teacher, 'chalk-library-editor .steps:not([inert])');
    await fill(teacher, '#game-title', 'Sums');
    await fill(teacher, '#pasted', SUMS);
    await click(teacher, 'chalk-library-editor details.more summary');
    await fill(teacher, '#time-scale', '0.01');
    await press(teacher, 'Save game');
    await find(teacher, '#saved-game:focus');
  });

  server.setTime('2030-03-31T06:45Z');
  const anasPhone = await signIn(server, cardOf('Ana Silva'), site.PHONE);
  await expectText(anasPhone, '#to-do', /First Due .*\b0?9:00/);
  await press(anasPhone, 'Start');
  await answer(anasPhone, [1, 2], { 1: '0' });
  await expectQuestion(anasPhone, 3);
  const third = await promptIn(anasPhone);
  await server.kill();
  await anasPhone.goto('about:blank');
  await server.start();
  const ana = await signIn(server, cardOf('Ana Silva'));
  await press(ana, 'Carry on');
  await expectQuestion(ana, 3);
  assert.equal(await promptIn(ana), third);
  await answer(ana, [3, 4, 5], { 1: '0' });
  await expectText(ana, '#past li', /3 of 5 right.*60%/);

  server.setTime('2030-03-31T07:15Z');
  const ben = await signIn(server, cardOf('Ben Cole'));
  await expectText(ben, '#to-do', /Overdue/);
  await press(ben, 'Start');
  await answer(ben, ALL, { 1: '0', 2: '7', 3: '7' });

  await teacher.bringToFront();
  await openTab(teacher, 'reports');
  await find(teacher, '#report-work-table');
  const workRows = async () => (await rowsOf(teacher, '#report-work-table')).map(withoutTimes);
  assert.deepEqual(await workRows(), [
    '=1+1 1 overdue|Missing',
    'Ana Silva|60%',
    'Ben Cole|20% Late',
  ]);
  const missed = await rowsOf(teacher, '.report-questions');
  const rank = 1 + missed.findIndex((row) => /\|5 \+ 100.*2 of 2.*\|105 2 times\|150/.test(row));
  await press(teacher, `See answers: question ${rank}`);
  await press(teacher, 'Correct the key');
  await fill(teacher, '#key-list-0 input', '105');
  await press(teacher, 'See what would change');
  await expectText(teacher, 'chalk-question-answers', /2 answers become right/);
  await press(teacher, 'Change the marks');
  await expectMessage(teacher, /The key is corrected/);

  server.setTime('2030-04-02T15:00Z');
  await setHomework(teacher, 'Second', '2030-04-05T16:00');
  for (const [pupil, slips] of [
    [ana, {}],
    [ben, { 1: '0', 2: '7', 3: '9' }],
  ]) {
    await pupil.reload();
    await click(pupil, '#to-do li button');
    await answer(pupil, ALL, slips);
  }
  await expectText(ben, '#past', /Second.*2 of 5 right.*40%.*First.*Late.*40%/);
  assert.doesNotMatch(await site.textOf(ana, '#past'), /Late/);

  // Ana missed only 1 + 100 in the first week. Ben missed 1, 2 and 3 + 100 in both.
  await teacher.bringToFront();
  await openTab(teacher, 'reports');
  await expectText(
    teacher,
    '.report-cards',
    /^First .* 2 of 3 done Missing =1\+1 Late Ben Cole Second .* 2 of 3 done Not started =1\+1$/,
  );
  assert.deepEqual(await workRows(), [
    '=1+1 1 overdue|Not started|Missing',
    'Ana Silva|100%|80%',
    'Ben Cole|40%|40% Late',
  ]);
  const questions = (await rowsOf(teacher, '.report-questions')).map((row) => row.slice(2));
  assert.deepEqual(questions.sort(), [
    '1 + 100 Sums|75% 3 of 4 Too few to judge|0 3 times|101 See answers',
    '2 + 100 Sums|50% 2 of 4 Too few to judge|7 2 times|102 See answers',
    '3 + 100 Sums|50% 2 of 4 Too few to judge|7 1 time 9 1 time|103 See answers',
  ]);
  await expectText(
    teacher,
    '.report-concern',
    /^Ben Cole Behind Sums 40% right lately \(4 of 10\)$/,
  );
  await press(teacher, 'Sums, week by week');
  await find(teacher, '#report-progress-table:focus');
  assert.deepEqual(await rowsOf(teacher, '#report-progress-table'), [
    'Whole class|60% 6 of 10|70% 7 of 10',
    '=1+1|No answers|No answers',
    'Ana Silva|80% 4 of 5|100% 5 of 5',
    'Ben Cole|40% 2 of 5|40% 2 of 5',
  ]);
  await expectText(teacher, 'chalk-corrections', /5 \+ 100.*150.*105.*2 answers became right/);

  const work = await exported(teacher, 'Export (CSV): Who has not done it?');
  assert.ok(work.lines.some((line) => line.startsWith(`"'=1+1"`)));
  await click(teacher, '.report-gradebook summary');
  assert.deepEqual((await exported(teacher, 'Export for the gradebook (CSV)')).lines, [
    'Name,"ID number","First","Second"',
    '"Ana Silva","1001",80,100',
    '"Ben Cole","1002",40,40',
  ]);
});
