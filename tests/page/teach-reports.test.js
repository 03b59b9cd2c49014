import assert from 'node:assert/strict';
import { test } from 'node:test';
import { unpackBank } from '../../src/banks/packed.ts';
import { plainText } from '../../src/engine/questions/prose.ts';
import { bankFrom } from '../helpers/banks.js';
import * as site from '../helpers/site.js';
import { expectMessage, exported, openTeach, rowsOf } from '../helpers/teach-pages.js';
import {
  doHomework,
  newClass,
  rightly,
  serveClasses,
  setHomework,
  sprintOn,
  sums,
  wronglyAt,
} from '../helpers/teaching.js';

const PICTURE = `data:image/svg+xml;base64,${btoa('<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"/>')}`;
const MAP = { prompt: 'Which city?', answer: 'Cusco', topic: 'Maps', image: PICTURE, alt: 'Peru' };

const expectFocus = (page, selector) => site.find(page, `${selector}:focus`);

test('the reports answer their questions, follow a correction, make a game and export', async () => {
  const server = await serveClasses('2030-03-04T09:00Z');
  const year7 = await newClass(server, ['=1+1', 'Ana', 'Ben']);
  const { Ana, Ben } = year7.pupils;
  const adding = await setHomework(year7, sums(1, 10), { title: 'Sums', due: '2030-03-08T16:00' });
  await doHomework(Ana, adding, wronglyAt(1));
  server.setTime('2030-03-11T09:00Z');
  await doHomework(Ben, adding, wronglyAt(1, 2, 3, 4, 5, 6));
  const maps = await setHomework(year7, [MAP], { title: 'Maps', due: '2030-03-12T16:00' });
  await doHomework(Ana, maps, () => 'Lima');
  const game = { ...sprintOn(undefined, { topics: 'function-value' }), title: 'Graphs' };
  const graphs = await setHomework(year7, undefined, { game, questions: 1 });
  await doHomework(Ben, graphs, () => '999');

  const page = await openTeach(year7, 'reports');
  await site.expectText(
    page,
    '.report-summary',
    /2 pupils have not done “Maps”.*1 pupil is behind/,
  );
  await site.expectText(page, '.report-current', /^Maps .* 1 of 3 done Not started =1\+1, Ben$/);
  const withoutTimes = (row) => row.replace(/ \d+ (secs?|mins?)/g, '');
  assert.deepEqual((await rowsOf(page, '#report-work-table')).map(withoutTimes), [
    '=1+1 1 overdue|Not started|Not started|Missing',
    'Ana|Not started|0%|90%',
    'Ben|0%|Not started|40% Late',
  ]);
  await site.find(page, '.report-questions img[alt=Peru]');
  assert.equal(
    (await rowsOf(page, '.report-questions'))[0],
    '1|1 + 100 Sums|100% 2 of 2 Too few to judge|0 2 times|101 See answers',
  );
  await site.expectText(page, '.report-concern', /^Ben Behind Sums 40% right lately \(4 of 10\)$/);
  assert.deepEqual(await site.violationsIn(page), []);

  await site.press(page, 'Sums, week by week');
  await expectFocus(page, '#report-progress-table');
  assert.deepEqual(await rowsOf(page, '#report-progress-table'), [
    'Whole class|90% 9 of 10|40% 4 of 10',
    '=1+1|No answers|No answers',
    'Ana|90% 9 of 10|No answers',
    'Ben|No answers|40% 4 of 10',
  ]);

  // The table is one stop of the Tab key. Its arrow keys lead to Ben's sums, which are then corrected.
  await (await site.find(page, '#report-work-table')).focus();
  for (const key of ['Tab', 'ArrowRight', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expectFocus(page, '#report-back');
  await (await site.find(page, '[aria-label="Accept this answer: 0"]')).click();
  await site.press(page, 'Change the marks');
  await expectMessage(page, /accepted/);
  await site.press(page, 'Back to the reports');
  await expectFocus(page, `#open-${Ben.id}-${adding}`);
  await site.expectText(page, `#open-${Ben.id}-${adding}`, /^50%/);
  await site.expectText(page, '[aria-labelledby=report-progress]', /Nobody is behind or slipping/);

  // Seven of the twelve questions are now missed, and the file has them all.
  const questions = await exported(page, 'Export (CSV): What do I teach again?');
  assert.deepEqual([questions.name, questions.lines.length], ['7B-questions-2030-03-11.csv', 13]);
  assert.equal((await rowsOf(page, '.report-questions')).length, 7);
  await site.press(page, 'Show more questions');
  await expectFocus(page, '[aria-label="See answers: question 8"]');
  assert.equal((await rowsOf(page, '.report-questions')).length, 12);

  const report = await year7.call('readReport', { assignmentId: maps });
  const [{ key, answer, working }] = bankFrom([{ ...MAP, answer: 'Arequipa' }]);
  const questionId = report.questions[0].question.id;
  await year7.call('correct', { correction: { type: 'key', questionId, key, answer, working } });
  await page.reload();
  await site.expectText(page, '.report-questions', /Arequipa/);
  const make = await site.button(page, 'Make a game of these questions');
  await make.evaluate((button) => (button.click(), button.click()));
  await expectMessage(page, /^“Teach again: 7B, .*” is in your library.* It has 7 questions\.$/);
  await make.click();
  await (await site.find(page, '.report-gradebook summary')).click();
  await site.expectText(page, '.report-gradebook', /have a blank: Ana, Ben .*no score.*: =1\+1 /);
  assert.deepEqual((await exported(page, 'Export for the gradebook (CSV)')).lines.slice(0, 1), [
    'Name,"Sums","Maps","Graphs"',
  ]);
  const { games } = await year7.call('readDesk');
  assert.deepEqual(
    games.map(({ settings }) => settings),
    [{ pace: 'sprint', topics: 'function-value' }],
  );
  const { bank } = await year7.call('readSet', { id: games[0].setId });
  const own = unpackBank(bank);
  const map = own.questions.find(({ id }) => id === questionId);
  assert.deepEqual(
    [own.questions.length, plainText(map.answer), Object.values(own.pictures)],
    [6, 'Arequipa', [PICTURE]],
  );
  const again = { game: games[0].game, options: games[0].settings, bank };
  await setHomework(year7, undefined, { game: again, questions: 7 });
});

test('on a phone and in Spanish, a report is narrowed, and outlasts the server', async () => {
  const server = await serveClasses();
  const year7 = await newClass(server, ['Ana', 'Ben']);
  const page = await openTeach(year7, 'reports', { viewport: site.PHONE, lang: 'es' });
  await site.expectText(page, '.empty-state', /Todavía no hay nada/);

  const ids = [];
  for (const title of ['Uno', 'Dos', 'Tres'])
    ids.push(await setHomework(year7, sums(1, 2), { title }));
  await doHomework(year7.pupils.Ana, ids[0], wronglyAt(1));
  await doHomework(year7.pupils.Ben, ids[1], rightly);
  await page.reload();
  await site.find(page, '.report-questions');
  assert.deepEqual(await site.violationsIn(page), []);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));

  await server.kill();
  const field = await site.find(page, '#report-scope');
  await field.focus();
  await field.select(ids[0]);
  await site.find(page, '.report-problem');
  await server.start();
  await (await site.find(page, '.report-problem button')).click();
  await site.expectText(page, '.report-current', /^Uno .* Sin empezar Ben$/);
  await expectFocus(page, '#report-scope');
  await page.reload();
  await site.expectText(page, '.report-questions', /1 de 1/);
  assert.equal((await page.$$('>>> #report-work-table thead th')).length, 2);
});
