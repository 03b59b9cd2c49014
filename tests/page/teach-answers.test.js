import assert from 'node:assert/strict';
import { test } from 'node:test';
import { itemOf } from '../../src/server/classes/items.ts';
import { bankFrom } from '../helpers/banks.js';
import * as site from '../helpers/site.js';
import { expectMessage, openTeach } from '../helpers/teach-pages.js';
import { doHomework, newClass, serveClasses, setHomework } from '../helpers/teaching.js';

const PICTURE = `data:image/svg+xml;base64,${btoa('<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"/>')}`;
const QUESTIONS = [
  { prompt: 'Capital of Peru?', answer: 'Lima', image: PICTURE, alt: 'A map' },
  { prompt: 'Largest planet?', answer: 'Saturn', wrong: ['Jupiter', 'Mars'] },
  { prompt: 'How long is the line?', answer: '5 cm', explanation: 'Use a ruler.' },
  { prompt: 'Fish and ___, salt and ___', gaps: ['chips', { answer: 'sugar', wrong: 'vinegar' }] },
];
const [, PLANET, LENGTH, GAPS] = bankFrom(QUESTIONS).map(itemOf);
const RESPONSES = {
  Ana: ['<b>Cusco</b>', 'Jupiter', '6.2 cm', ['chips', 'vinegar']],
  Ben: ['<b>cusco</b>', 'Saturn', '5 cm', ['peas', 'vinegar']],
};

async function classWithWork() {
  const schoolClass = await newClass(await serveClasses(), Object.keys(RESPONSES));
  const assignmentId = await setHomework(schoolClass, QUESTIONS);
  const placeOf = (asked) =>
    QUESTIONS.findIndex(({ prompt }) => asked.startsWith(prompt.slice(0, 8)));
  for (const [name, responses] of Object.entries(RESPONSES))
    await doHomework(schoolClass.pupils[name], assignmentId, (asked) => responses[placeOf(asked)]);
  return { schoolClass, assignmentId };
}

const textsOf = (page, selector) =>
  page.$$eval(`>>> ${selector}`, (all) =>
    all.map(({ textContent }) => textContent.replace(/\s+/g, ' ').trim()),
  );

const expectFocus = (page, selector) => site.find(page, `${selector}:focus`);

const open = async (page, id) => (await site.find(page, `#open-${id}`)).press('Enter');

const goBack = async (page) => (await site.find(page, '#report-back')).press('Enter');

async function pressEnterOn(page, name) {
  await (await site.button(page, name)).focus();
  await page.keyboard.press('Enter');
}

async function retype(page, selector, text) {
  const field = await site.find(page, selector);
  await field.evaluate((input) => (input.focus(), input.select()));
  await page.keyboard.type(text);
}

test('on a phone, an answer is accepted for the whole class, withdrawn, and kept on record', async () => {
  const { schoolClass, assignmentId } = await classWithWork();
  const page = await openTeach(schoolClass, 'reports', { viewport: site.PHONE });
  await open(page, `${schoolClass.pupils.Ana.id}-${assignmentId}`);
  await site.expectText(page, '.attempt summary', /^Attempt 1 0% 0 of 4 right Counts$/);
  await site.find(page, '.given-answers img[alt="A map"]');
  assert.ok(
    (await textsOf(page, '.given-answers dl')).includes(
      'Their answer <b>Cusco</b> Wrong Right answer Lima',
    ),
  );

  // A trial changes nothing, however often its key is pressed.
  const accept = 'Accept this answer: <b>Cusco</b>';
  await pressEnterOn(page, accept);
  await expectFocus(page, '.trial');
  await page.keyboard.press('Enter');
  await site.expectText(page, '#trial-marks', /^2 answers become right\.$/);
  assert.deepEqual(await textsOf(page, '.trial tbody tr'), [
    'Ana Practice 0% 25%',
    'Ben Practice 50% 75%',
  ]);
  assert.deepEqual(await site.violationsIn(page), []);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  await page.keyboard.press('Escape');
  await expectFocus(page, `[aria-label="${accept}"]`);
  assert.deepEqual(await schoolClass.call('readCorrections'), { corrections: [] });

  await page.keyboard.press('Enter');
  await (
    await site.button(page, 'Change the marks')
  ).evaluate((button) => {
    button.click();
    button.click();
  });
  await expectMessage(page, /^The answer is accepted\. 2 answers became right\. 2 scores changed/);
  await site.expectText(page, '.attempt summary', /25% 1 of 4 right/);
  await expectFocus(page, '[aria-label="Withdraw acceptance: <b>Cusco</b>"]');
  await page.keyboard.press('Enter');
  await pressEnterOn(page, 'Change the marks');
  await expectMessage(page, /2 answers became wrong/);

  await goBack(page);
  await site.expectText(page, '.correction-records', /^Acceptance withdrawn.*Answer accepted/);
  assert.deepEqual(await site.violationsIn(page), []);
  const { name, bytes } = await site.downloadedBy(() => site.press(page, 'Export the changes'));
  assert.equal(name, '7B-changes-to-marks-2030-03-04.csv');
  const rows = String(bytes).split('\r\n').slice(1);
  assert.equal(rows.length, 4);
  assert.match(rows[0], /"Answer accepted",,,"<b>Cusco<\/b>",2,0,"Ana","Practice",0,25$/);

  // A pupil who is deleted elsewhere leaves the screen too.
  const { id } = schoolClass.pupils.Ana;
  await open(page, `${id}-${assignmentId}`);
  await site.find(page, '.attempt');
  await schoolClass.call('deletePupils', { pupilIds: [id] });
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await site.expectText(
    page,
    'chalk-pupil-answers',
    /^That pupil is no longer in the class\. Try again$/,
  );
});

test('the key is corrected for a choice, a typed answer and gaps, even through an outage', async () => {
  const { schoolClass } = await classWithWork();
  const page = await openTeach(schoolClass, 'reports');
  async function openKeyOf(item) {
    await open(page, item);
    await site.press(page, 'Correct the key');
    await expectFocus(page, 'chalk-key-form input');
  }
  const tick = async (text) => {
    const boxes = await page.$$('>>> chalk-key-form .tick input');
    await boxes[(await textsOf(page, 'chalk-key-form .tick')).indexOf(text)].press(' ');
  };
  async function confirm(news) {
    await pressEnterOn(page, 'Change the marks');
    await expectMessage(page, news);
    await expectFocus(page, '.correct-key');
  }

  await openKeyOf(PLANET);
  await pressEnterOn(page, 'See what would change');
  await site.expectText(page, 'chalk-key-form [role=alert]', /Nothing has been changed/);
  await tick('Saturn');
  await pressEnterOn(page, 'See what would change');
  await site.expectText(page, 'chalk-key-form [role=alert]', /Tick at least one/);
  await tick('Mars');
  await pressEnterOn(page, 'See what would change');
  await site.expectText(page, '#trial-marks', /^1 answer becomes wrong\.$/);
  await tick('Mars');
  await tick('Jupiter');
  assert.equal(await page.$('>>> .trial'), null);
  await pressEnterOn(page, 'See what would change');
  await confirm(/^The key is corrected\. 1 answer became right\. 1 answer became wrong\./);
  assert.deepEqual((await textsOf(page, '.group-answer')).sort(), [
    'Jupiter Right',
    'Saturn Wrong',
  ]);
  await page.goBack();
  await expectFocus(page, `#open-${PLANET}`);

  await openKeyOf(LENGTH);
  await retype(page, 'chalk-key-form input', '6 cm +/- 0.5');
  await retype(page, '#key-explanation', 'Start from zero.');
  await pressEnterOn(page, 'See what would change');
  await site.find(page, '.trial');
  assert.deepEqual(await site.violationsIn(page), []);
  await schoolClass.server.kill();
  await pressEnterOn(page, 'Change the marks');
  await expectMessage(page, /cannot be reached/);
  await schoolClass.server.start();
  await site.find(page, '.trial .primary:not([aria-disabled])');
  await confirm(/1 answer became right\. 1 answer became wrong\./);
  await site.expectText(page, '.dealing dl', /6 cm.*Explanation Start from zero\.$/);
  await goBack(page);

  await openKeyOf(GAPS);
  await site.press(page, 'Add an answer');
  await expectFocus(page, '[aria-label="Answer 2"]');
  await page.keyboard.type('peas');
  await tick('sugar');
  await tick('vinegar');
  await pressEnterOn(page, 'See what would change');
  await confirm(/2 answers became right\. 2 scores changed/);
  await goBack(page);
  await site.expectText(
    page,
    '.correction-records',
    /Old key chips; sugar New key chips or peas; vinegar/,
  );
});

test('a template is one row with its diagram, offers no key to correct, and goes whole into a game', async () => {
  const square = {
    prompt: 'What is its area?',
    answer: '[[a^2]]',
    variables: 'a = 3, 5',
    diagram: 'point A 0 0; point B 1 0; point C 1 1; point D 0 1; shape A B C D; label A B "[[a]]"',
    alt: 'A square of side [[a]].',
  };
  const schoolClass = await newClass(await serveClasses(), ['Ana']);
  const assignmentId = await setHomework(schoolClass, [square], { questions: 2 });
  await doHomework(schoolClass.pupils.Ana, assignmentId, () => '1');
  const page = await openTeach(schoolClass, 'reports');
  await site.find(page, '.report-asked svg[aria-label^="A square of side"]');
  const [row, another] = await textsOf(page, '.report-questions tbody tr');
  assert.match(row, /This is one example.*2 of 2.* 1 1 time/);
  assert.equal(another, undefined);

  await site.press(page, 'Make a game of this question');
  await expectMessage(page, /is in your library/);
  const [{ questionCount, variety }] = (await schoolClass.call('readDesk')).sets;
  assert.deepEqual([questionCount, variety], [1, 2]);

  await open(page, itemOf(bankFrom([square])[0]));
  await site.expectText(page, 'chalk-question-answers', /Change the question in its set/);
  assert.deepEqual((await textsOf(page, '.dealing dd')).sort(), ['25', '9']);
  assert.deepEqual(await textsOf(page, '.correct-key'), []);
  await pressEnterOn(page, 'Accept this answer: 1');
  await site.expectText(page, '.trial', /these numbers\. 1 answer becomes right/);
});
