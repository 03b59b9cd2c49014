// A teacher's typed answers, as the editor shows them and as a pupil meets them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { projectIn } from '../../src/packaging/page.ts';
import * as builder from '../helpers/builder.js';
import * as site from '../helpers/site.js';
import { FIELD, sprintTag, verdictsIn } from '../helpers/sprint-pages.js';

const ANSWER = '#answers-0 li > input';
const choose = async (page, field, value) => (await site.find(page, field)).select(value);

async function editing(prompt, answer) {
  const page = await builder.openNewBuilder();
  await builder.click(page, '#add-question');
  await builder.fill(page, '#prompt', prompt);
  await builder.fill(page, ANSWER, answer);
  await site.find(page, '#try-0');
  return page;
}

async function expectTried(page, typed, verdict) {
  await builder.fill(page, '#try-0', typed);
  await site.expectText(page, '#try-0-note', verdict);
}

const expectValue = (page, field, value) =>
  site.until(async () => (await builder.valueOf(page, field)) === value, `${field} to be ${value}`);

test('the editor shows the kind, tries an answer, and reads the kind afresh after an edit', async () => {
  const page = await editing('How heavy is it?', '40 kg');
  await expectValue(page, '#kind-0', 'quantity');
  await expectTried(page, '40', /Marked right/);
  await expectTried(page, '40 g', /Marked wrong/);
  await expectTried(page, '20+20', /No attempt.*Work it out/);
  assert.deepEqual(await site.violationsIn(page), []);

  await choose(page, '#kind-0', 'text');
  await expectTried(page, '40', /Marked wrong/);
  await choose(page, '#kind-0', 'date');
  await site.expectText(page, '.editor-doubts', /“40 kg” cannot be read as the kind “date”/);
  await builder.fill(page, ANSWER, '4(n + 10)');
  await expectValue(page, '#kind-0', 'expression');
  await expectTried(
    page,
    '4n+40',
    /Marked wrong\.\s+It has the right value, but is not fully factorised/,
  );
  await choose(page, '#form-0', 'any');
  await site.expectText(page, '#try-0-note', /Marked right/);
});

test('one press requires the form that a prompt asks for, which outlasts a reload and is in the game', async () => {
  const page = await editing('Write 5/20 in its simplest form.', '1/4');
  await expectTried(page, '2/8', /Marked right/);
  await builder.press(page, 'Require simplest form');
  await site.expectText(page, '#try-0-note', /Marked wrong/);
  await site.find(page, '#form-0:focus');
  await builder.reload(page);
  await expectValue(page, '#form-0', 'simplest');
  await builder.press(page, 'Save question');
  await builder.choose(page, 'destination', 'moodle');
  const { own } = projectIn((await builder.download(page)).bytes);
  assert.equal(own.questions[0].key.form, 'simplest');
});

test('a file’s questions are offered their forms, which reading it again does not take away', async () => {
  const page = await builder.openNewBuilder();
  const rows = [
    'How far?,3 km',
    'Simplify 2/6.,1/3',
    'Write 1/8 as a decimal.,0.125',
    'Give 0.7 as a fraction.,7/10',
  ];
  const path = site.fileWith('forms.csv', ['Question,Answer', ...rows].join('\n'));
  const markings = async () =>
    (await builder.listed(page)).map((row) => row.split('·').slice(1, -1).join().trim());
  await builder.pickFiles(page, path);
  await builder.press(page, 'Require simplest form: Simplify 2/6.');
  await site.expectText(page, '.offered', /2 questions ask for a form/);
  await builder.press(page, 'Require it in each');
  await site.expectText(page, '.message', /now required in 2 questions/);
  await builder.pickFiles(page, path);
  await site.expectText(page, '.message', /4 were here already/);
  assert.deepEqual(await markings(), ['Quantity', 'Simplest form', 'Decimal', 'Fraction']);
});

test('the editor warns of broken TeX and of a gap in a formula, until they are put right', async () => {
  const page = await editing('What is \\(\\frac{1}{2\\) of 8?', '4');
  await site.expectText(page, '.editor-doubts', /cannot be typeset/);
  await builder.fill(page, '#prompt', '\\(2 \\times ___ = 8\\)');
  await site.expectText(page, '.editor-doubts', /gap is inside a formula/);
  await builder.fill(page, '#prompt', '\\(2 \\times\\) ___ \\(= 8\\)');
  await site.until(async () => !(await page.$('>>> .editor-doubts p')), 'the warning to go');
});

async function sprinting(question, viewport) {
  const tag = sprintTag('quiz-ladder-board', 'players="Ana" autostart time-scale="20"', [question]);
  const page = await site.visit(site.MODULE + tag, viewport);
  await site.find(page, FIELD);
  return page;
}

test('a unit stands beside the box, and a sum left undone costs no attempt', async () => {
  const page = await sprinting({ prompt: 'What is 6 cm × 7 cm?', answer: '42 cm²' });
  await site.expectText(page, '.entry .unit', /^cm²$/);
  const field = await site.find(page, FIELD);
  assert.equal(await field.evaluate(({ ariaLabel }) => ariaLabel), 'Your answer, in cm²');
  await field.type('6*7\n');
  await site.expectText(page, '.refusal', /Work it out/);
  assert.deepEqual(await verdictsIn(page), []);
  await builder.fill(page, FIELD, '42 cm2');
  await page.keyboard.press('Enter');
  await site.until(async () => (await verdictsIn(page)).length);
  assert.deepEqual(await verdictsIn(page), [true]);
});

test('a phone’s keypad can type standard form', async () => {
  const page = await sprinting(
    { prompt: 'Write 5000 in standard form.', answer: '5 × 10³' },
    site.PHONE,
  );
  for (const key of ['5', 'times', '1', '0', 'to the power of', '3', 'Check'])
    await site.press(page, key);
  await site.until(async () => (await verdictsIn(page)).length);
  assert.deepEqual(await verdictsIn(page), [true]);
});

test('the bank’s feedback on a wrong answer is shown, spoken, and still there after a reload', async () => {
  const gift = 'Does chalk dissolve? {=%0%*undissolved*#Use the term. =*insoluble*}';
  const page = await site.visit(
    `${site.MODULE}<quiz-ladder-board pace="sprint" players="Ana" autostart time-scale="20">
      <script type="text/plain">${gift}</script></quiz-ladder-board>`,
  );
  await (await site.find(page, FIELD)).type('It stays undissolved\n');
  await site.expectText(page, '.advice', /^Use the term\.$/);
  const spoken = () =>
    page.$$eval('>>> [aria-live], [role=status]', (all) =>
      all.map((each) => each.textContent).join(),
    );
  await site.until(async () => /Use the term/.test(await spoken()), 'the feedback to be spoken');
  await page.reload();
  await site.expectText(page, '.advice', /^Use the term\.$/);
});
