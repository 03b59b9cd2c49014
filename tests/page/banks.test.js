import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../scripts/lib/run.js';
import * as site from '../helpers/site.js';

const FIXTURES = join(ROOT, 'tests/banks/fixtures');
const KINDS = JSON.parse(readFileSync(join(FIXTURES, 'every-kind.json'), 'utf8')).questions;
const MINED = 'seed="banks" board="mines: 2,3,4,5,6,7,8,9,10,11,12" time-scale="10"';
const inline = (questions) =>
  `<script type="application/json">${JSON.stringify({ questions }).replaceAll('<', '\\u003c')}</script>`;
const asking = (questions) =>
  `${site.MODULE}<quiz-ladder-board autostart ${MINED}>${inline(questions)}</quiz-ladder-board>`;

const choose =
  (...texts) =>
  async (page) => {
    for (const text of texts) await site.pick(page, text);
  };
const type = (text) => (page) => page.type('>>> .card input', text);

const ANSWERS = [
  [choose('Lima'), 'Lima'],
  [choose('5', '2'), ['2', '5']],
  [choose('True'), 'True'],
  [type('l. frank  BAUM'), 'l. frank  BAUM'],
  [type('1,42'), '1,42'],
  [type('0;0'), '0;0'],
  [type('x-y=0'), 'x-y=0'],
  [async (page) => page.mouse.click(...(await site.screenPointOf(page, [2, 3]))), [[2, 3]]],
  [async (page) => (await type('4')(page), page.select('>>> select.gap', 'right')), ['4', 'right']],
];
for (const [at, [answer, response]] of ANSWERS.entries()) {
  test(`plays ${JSON.stringify(KINDS[at].prompt)}`, async () => {
    const page = await site.visit(asking([KINDS[at]]));
    await site.playUntilQuestion(page);
    await answer(page);
    await site.press(page, 'Check');
    const [heard] = await site.heard(page, 'game-answer');
    assert.deepEqual([heard.correct, heard.response], [true, response]);
  });
}

test('TeX, MathML and pictures are drawn, and nothing else of a bank’s HTML gets through', async () => {
  const html = `<b style="position:fixed" class="veil" onclick="hacked=1">\\(x^2\\) \\(\\href{javascript:hacked=1}{y}\\)</b>
    <math><mfrac><mn>1</mn><mn>2</mn></mfrac><mtext><a href="javascript:hacked=1">a</a></mtext></math>
    <img alt="a dot" onload="hacked=1" src="data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' width='9000' height='9000' onload='top.hacked=1'/%3E">
    <script>hacked=1</script><style>*{display:none}</style><form><input autofocus></form>`;
  // A question that needs a frame is skipped.
  const framed = '<iframe srcdoc="<script>top.hacked=1</script>"></iframe>';
  const page = await site.visit(
    asking([html, framed].map((html) => ({ prompt: { html }, answer: 'x' }))),
  );
  await site.playUntilQuestion(page);
  await site.find(page, '.prompt msup');
  const found = await page.$eval('>>> .prompt', async (prompt) => {
    const picture = prompt.querySelector('img');
    await picture.decode();
    const strays = prompt.querySelectorAll(
      'script, style, iframe, form, input, a, [href], [onclick], [onload], b[style], b[class]',
    );
    return [
      picture.alt,
      picture.width <= prompt.clientWidth,
      prompt.querySelector('mfrac') instanceof MathMLElement,
      strays.length,
      'hacked' in window,
    ];
  });
  assert.deepEqual(found, ['a dot', true, true, 0, false]);
});

test('a file picked on the set-up screen is reported, asked in Escape, and outlives a reload', async () => {
  const page = await site.visit(`${site.MODULE}<escape-board map="S?????????V"></escape-board>`);
  await site.find(page, '.picker');
  await (await page.$('>>> [type=file]')).uploadFile(join(FIXTURES, 'rivers.gift'));
  assert.match(
    await site.textOf(page, '.report'),
    /^8 questions read, 2 skipped.*line 14: It is cut short/,
  );
  await site.press(page, 'Start game');
  await site.button(page, 'Roll');
  await page.reload();
  await site.press(page, 'Resume');
  await site.press(page, 'Roll');
  await (await site.find(page, '.lit')).click();
  await site.press(page, 'Chance question');
  await site.find(page, '.card');
  assert.match(await page.$eval('escape-board', (game) => game.save()), /"topic":"Rivers"/);
});

test('a dropped file that cannot be used is named, and the game can still start', async () => {
  const page = await site.visit(`${site.MODULE}<quiz-ladder-board></quiz-ladder-board>`);
  await site.find(page, '.picker');
  await page.$eval('quiz-ladder-board', (game) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['%PDF-1.7'], 'quiz.pdf'));
    game.dispatchEvent(new DragEvent('drop', { dataTransfer, cancelable: true }));
  });
  assert.match(await site.textOf(page, '.notice'), /not a kind of question file/);
  await site.press(page, 'Start game');
  await site.button(page, 'Roll dice');
});

test('a picked file can be given up, and stays given up', async () => {
  const page = await site.visit(`${site.MODULE}<quiz-ladder-board></quiz-ladder-board>`);
  await site.find(page, '.picker');
  await (await page.$('>>> [type=file]')).uploadFile(join(FIXTURES, 'rivers.gift'));
  await site.press(page, 'Stop using this file');
  await page.reload();
  await site.press(page, 'Start game');
  await site.find(page, '.next');
  await site.playUntilQuestion(page);
  assert.doesNotMatch(await page.$eval('quiz-ladder-board', (game) => game.save()), /Rivers/);
});

test('a save whose bank has gone still plays, on the built-in questions', async () => {
  const escape = (bank) =>
    `${site.MODULE}<escape-board autostart seed="banks" map="S?????????V">${bank}</escape-board>`;
  const [first, page] = [await site.visit(escape(inline(KINDS))), await site.visit(escape(''))];
  await site.button(first, 'Roll');
  await site.button(page, 'Roll');
  const saved = await first.$eval('escape-board', (game) => game.save());
  await page.$eval('escape-board', (game, saved) => game.restore(saved), saved);
  await site.press(page, 'Roll');
  await (await site.find(page, '.lit')).click();
  await site.press(page, 'Chance question');
  assert.ok(await site.textOf(page, '.prompt'));
});

test('a remembered file that is damaged does not bar the game', async () => {
  const page = await site.visit(`${site.MODULE}<quiz-ladder-board></quiz-ladder-board>`);
  await site.find(page, '.picker');
  await (await page.$('>>> [type=file]')).uploadFile(join(FIXTURES, 'rivers.gift'));
  await site.find(page, '.report');
  await page.evaluate(() => localStorage.setItem(localStorage.key(0), '!'));
  await page.reload();
  assert.match(await site.textOf(page, '.notice'), /damaged/);
  await site.press(page, 'Start game');
  await site.button(page, 'Roll dice');
});

async function served(reply) {
  const page = await site.newPage();
  await page.setRequestInterception(true);
  page.on('request', (request) =>
    request.url().endsWith('bank.csv') ? reply(request) : request.continue(),
  );
  return page;
}

test('earned marks stay when the file at the address has changed', async () => {
  let body = 'Question,Answer\nOld?,yes\nBroken,';
  const page = await served((request) => request.respond({ body }));
  await page.goto(
    site.publish(
      `${site.MODULE}<quiz-ladder-board autostart ${MINED} questions="bank.csv"></quiz-ladder-board>`,
    ),
  );
  assert.match(await site.textOf(page, '.notice'), /1 skipped. row 3: It has no right answer/);
  await site.playUntilQuestion(page);
  await type('yes')(page);
  await site.press(page, 'Check');
  body = 'Question,Answer\nNew?,no';
  await page.reload();
  await site.playUntilQuestion(page);
  assert.equal(await site.textOf(page, '.prompt'), 'New?');
  assert.match(await page.$eval('>>> .racers', ({ textContent }) => textContent), /1 of 1 right/);
});

for (const [message, url, reply] of [
  [/was not found/, 'bank.csv', (request) => request.respond({ status: 404 })],
  [
    /probably to sign in/,
    'bank.csv',
    (request) => request.respond({ body: '<!DOCTYPE html><form>' }),
  ],
  [/blocked.*CORS/, 'http://localhost:1/bank.csv', (request) => request.abort()],
  [
    /None of the questions.*row 2/,
    'bank.csv',
    (request) => request.respond({ body: 'Question,Answer\nEmpty,' }),
  ],
]) {
  test(`a file that cannot be had says ${message}, once`, async () => {
    const page = await served(reply);
    await page.goto(
      site.publish(`${site.MODULE}<quiz-ladder-board questions="${url}"></quiz-ladder-board>`),
    );
    assert.match(await site.textOf(page, '.problem'), message);
    assert.deepEqual(
      (await site.heard(page, 'game-error')).map(({ code }) => code),
      ['bad-questions'],
    );
  });
}
