// Real tabs and reloads, and a question file that stalls.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { test } from 'node:test';
import { IS_FIREFOX } from '../../scripts/lib/browser.js';
import { adapt } from '../../scripts/lib/firefox.js';
import { play, positionIn } from '../helpers/playing.js';
import * as site from '../helpers/site.js';

const gameWith = (bank, attributes = 'autostart') =>
  `${site.MODULE}<quiz-ladder-board ${attributes} seed="bank" players="Ana, Ben"><script type="text/plain">${bank}</script></quiz-ladder-board>`;

async function secondTab(first) {
  const tab = await first.browserContext().newPage();
  if (IS_FIREFOX) adapt(tab);
  await tab.goto(first.url());
  return tab;
}

test('a tab stops as soon as another takes its game up, and then shows that one’s result', async () => {
  const first = await site.visit(
    `${site.MODULE}<quiz-ladder-board autostart seed="tabs" players="Ana, Ben"></quiz-ladder-board><winners-board></winners-board>`,
  );
  await site.button(first, 'Roll dice');
  const second = await secondTab(first);
  await site.find(second, '[part=board]');
  await play(second);
  const outcome = await site.textOf(second, 'details.match b');
  assert.match(outcome, /wins!/);

  await first.bringToFront();
  await site.press(first, 'Carry on here');
  assert.equal(await site.textOf(first, '.outcome'), outcome);
  assert.equal(await site.textOf(first, 'details.match b'), outcome);
  assert.deepEqual(await site.heard(first, 'game-end'), []);
});

test('two tabs with different games each get their own back after a reload', async () => {
  const first = await site.visit(
    `${site.MODULE}<quiz-ladder-board players="Ana, Ben"></quiz-ladder-board>`,
  );
  await site.press(first, 'Start game');
  await site.find(first, '[part=board]');
  await play(first, { actions: 6 });
  const position = await positionIn(first);

  const second = await secondTab(first);
  for (const name of ['New game', 'Discard it', 'Start game']) await site.press(second, name);
  await site.find(second, '[part=board]');

  await first.bringToFront();
  await first.reload();
  await site.press(first, 'Resume');
  await site.find(first, 'chalk-quiz-ladder');
  assert.deepEqual(await positionIn(first), position);
});

test('a game is resumed after its questions are edited, but not after another quiz replaces them', async () => {
  const sheet = (...rows) => ['Question,Answer', ...rows].join('\n');
  const [hastings, armada] = ['Who won at Hastings?,William', 'When did the Armada sail?,1588'];
  const page = await site.visit(gameWith(sheet(hastings, armada), ''));
  async function replaceWith(bank) {
    await page.$eval('quiz-ladder-board', (game) => game.remove());
    await page.evaluate(
      (markup) => document.body.insertAdjacentHTML('beforeend', markup),
      gameWith(bank, ''),
    );
  }
  await site.press(page, 'Start game');
  await site.button(page, 'Roll dice');
  await replaceWith(sheet(hastings, 'When did the Armada set sail?,1588'));
  await site.button(page, 'Resume');
  await replaceWith(sheet('Which gas do plants take in?,carbon dioxide'));
  await site.press(page, 'Start game');
  await site.button(page, 'Roll dice');
});

const DRAFTS = {
  'a choice': ['Capital of Peru?{=Lima ~Quito ~La Paz}', (page) => site.pick(page, 'Lima')],
  'a typed gap and a chosen one': [
    JSON.stringify({
      questions: [
        {
          prompt: 'The ___ is in ___.',
          gaps: [{ answer: 'Nile' }, { answer: 'Africa', wrong: ['Asia'] }],
        },
      ],
    }),
    async (page) => {
      await (await site.find(page, 'input.gap')).type('Nile');
      await (await site.find(page, 'select.gap')).select('Africa');
    },
  ],
};
for (const [what, [bank, enter]] of Object.entries(DRAFTS)) {
  test(`${what} can still be seen, and checked, after a reload`, async () => {
    const page = await site.visit(gameWith(bank, 'autostart time-scale="10"'));
    const shown = () =>
      page.$$eval('>>> .card :is(input, select)', (fields) =>
        fields.map(({ value, checked }) => [value, checked]),
      );
    await site.playUntilQuestion(page);
    await enter(page);
    await site.button(page, 'Check');
    const before = await shown();
    await page.reload();
    await site.button(page, 'Check');
    assert.deepEqual(await shown(), before);
    await site.press(page, 'Check');
    assert.equal((await site.heard(page, 'game-answer'))[0].correct, true);
  });
}

test('a screen reader is given a question, its choices and its answer with no TeX in them', async () => {
  const questions = [
    {
      prompt: 'What is \\(\\frac{1}{2}\\) squared?',
      answer: '\\(\\frac{1}{4}\\)',
      wrong: ['\\(2^{2}\\)'],
    },
  ];
  const page = await site.visit(gameWith(JSON.stringify({ questions })));
  await site.playUntilQuestion(page);
  const spoken = await page.$eval('>>> #spoken-question', ({ textContent }) => textContent.trim());
  assert.equal(spoken, 'What is 1/2 squared?');
  await (await site.find(page, '.options [aria-label="2^2"]')).click();
  await site.press(page, 'Check');
  await site.expectText(page, '.frame > [role=status]', /1\/4/);
});

const CSV = 'Question,Answer\nWho won at Hastings?,William';
/** Holds the page's long waits back, until the test lets one pass. */
const HELD_TIMERS = `<script>
  const [wait, held] = [setTimeout, new Map()];
  setTimeout = (act, ms) => (ms >= 10000 ? void held.set(ms, act) : wait(act, ms));
  letPass = (ms) => held.get(ms)();
</script>`;
const STALLS = {
  'before it answers': () => {},
  'part-way': (response) => response.write(CSV.slice(0, 20)),
};
for (const [when, stall] of Object.entries(STALLS)) {
  test(`a question file that stalls ${when} is given up on, and can be tried again`, async (t) => {
    let isStalling = true;
    const server = createServer((_, response) => {
      response.setHeader('access-control-allow-origin', '*');
      response.setHeader('cache-control', 'no-store');
      if (isStalling) stall(response);
      else response.end(CSV);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    t.after(() => server.close().closeAllConnections());

    const asked = once(server, 'request');
    const address = `http://127.0.0.1:${server.address().port}/history.csv`;
    const page = await site.visit(
      `${HELD_TIMERS}${site.MODULE}<quiz-ladder-board questions="${address}"></quiz-ladder-board>`,
    );
    await asked;
    await site.expectText(page, '.panel', /Loading/);
    await page.evaluate(() => window.letPass(10_000));
    await site.expectText(page, '.panel', /Still loading/);
    await page.evaluate(() => window.letPass(20_000));
    await site.expectText(page, '.problem', /history.csv” could not be fetched/);
    isStalling = false;
    await site.press(page, 'Try again');
    await site.button(page, 'Start game');
    const setUp = await site.textOf(page, '.panel');
    assert.match(setUp, /1 question read/);
    assert.doesNotMatch(setUp, /maths/i);
  });
}
