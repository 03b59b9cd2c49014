// A sprint on one device, by keyboard and by touch.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GAME_TAGS } from '../../src/games/names.ts';
import { audit } from '../helpers/audit.js';
import { TAPS } from '../helpers/hands.js';
import { stateIn } from '../helpers/playing.js';
import * as site from '../helpers/site.js';
import * as sprint from '../helpers/sprint-pages.js';
import { typedQuestions } from '../helpers/sprints.js';

const { choices, expectQuestion, FIELD, GAME, READY_TO_GO_ON, typeAnswer, verdictsIn } = sprint;
const [QUIZ, ESCAPE, PUZZLE] = ['quiz-ladder-board', 'escape-board', 'tile-puzzle'];
const LAPTOP = { width: 1366, height: 657 };

/** A wait is then over in a moment, or else outlasts the test. */
const [QUICK, SLOW] = ['time-scale="0.1"', 'time-scale="20"'];
/** Escape always seats a computer. Its map here is broad, and has nothing to turn up. */
const ALONE = `players="Ana" map="${['S', '.', '.'].map((first) => `${first}${'.'.repeat(20)}V`).join('\n')}"`;

async function begin(tag, attributes, { questions, viewport = LAPTOP, lang = 'en' } = {}) {
  const markup = sprint.sprintTag(tag, attributes, questions);
  const page = await site.visit(`${site.MODULE}<main lang="${lang}">${markup}</main>`, viewport);
  await (await site.find(page, 'chalk-setup .primary')).click();
  await site.find(page, '.sprint-card .prompt');
  return page;
}

const spokenIn = (page) =>
  page.$$eval('>>> [aria-live], [role=status]', (all) =>
    all.map((each) => each.textContent).join(),
  );

const expectSpoken = (page, pattern) =>
  site
    .until(async () => pattern.test(await spokenIn(page)))
    .catch(async () => assert.match(await spokenIn(page), pattern));

/** Both are in the window, and neither lies over the other. */
async function expectBoardAndQuestion(page) {
  const boxOf = async (selector) => (await site.find(page, selector)).boundingBox();
  const [board, prompt] = [await boxOf('.sprint .track'), await boxOf('.sprint-card .prompt')];
  for (const { y, height } of [board, prompt])
    assert.ok(height > 15 && y >= 0 && y + height <= page.viewport().height);
  assert.ok(board.x + board.width <= prompt.x || board.y + board.height <= prompt.y);
}

async function isOfferedBattle(page) {
  const next = await site.find(page, ':is(.sprint-card .prompt, .choosing [data-focus]:focus)');
  return next.evaluate((each) => each.matches('button'));
}

/** How each game's reward is taken, by keyboard and by touch. */
const REWARDS = {
  [QUIZ]: { byKey() {}, byTap() {} },
  [ESCAPE]: {
    async byKey(page) {
      await site.find(page, '.viewport:focus');
      await page.keyboard.press('Enter');
      // A battle is declined by the button that has the focus.
      if (await isOfferedBattle(page)) await page.keyboard.press('Enter');
    },
    async byTap(page) {
      await TAPS.press(page, '.lit');
      if (await isOfferedBattle(page)) await TAPS.press(page, '.choosing [data-focus]');
    },
  },
  [PUZZLE]: {
    async byKey(page) {
      const slide = await page.$eval(GAME, ({ actions }) => actions.find(({ gap }) => gap));
      // An arrow pushes a tile, which moves the gap the other way.
      const key = { U: 'ArrowDown', D: 'ArrowUp', L: 'ArrowRight', R: 'ArrowLeft' }[slide.gap];
      await page.keyboard.press(key);
      await site.expectText(page, '.spare b', /2|4|6/);
    },
    async byTap(page) {
      const moves = Number(await site.textOf(page, '.spare b'));
      const { deal, tiles } = await page.$eval('>>> chalk-tiles', ({ deal, tiles }) => ({
        deal,
        tiles,
      }));
      const gap = tiles.indexOf(deal.board.indexOf('.'));
      await (await site.find(page, `td[data-square="${gap % 5 ? gap - 1 : gap + 1}"]`)).tap();
      await site.expectText(page, '.spare b', new RegExp(`^${moves - 1}$`));
    },
  },
};

for (const tag of GAME_TAGS) {
  test(`${tag}: a sprint needs only typing and Enter, and its misses can be tried again`, async () => {
    const page = await begin(tag, `${ALONE} ${QUICK} goal="3"`);
    let missed;
    for (const [at, correct] of [true, false, true, true].entries()) {
      await expectQuestion(page, at + 1);
      await site.find(page, `${FIELD}:focus`);
      await expectBoardAndQuestion(page);
      if (!correct) missed = await sprint.promptIn(page);
      await typeAnswer(page, correct);
      if (!correct) {
        await site.find(page, READY_TO_GO_ON);
        await page.keyboard.press('Enter');
      } else if (at < 3) await REWARDS[tag].byKey(page);
    }
    await site.expectText(page, '.summary', /100%.*reached your goal of 3.*3 of 4/);
    assert.deepEqual(await verdictsIn(page), [true, false, true, true]);
    const [{ reason, standings }] = await site.heard(page, 'game-end');
    assert.deepEqual([reason, standings[0].score], ['won', 1]);

    await site.press(page, 'Try the missed question again');
    assert.equal(await sprint.promptIn(page), missed);
    await site.find(page, `${FIELD}:focus`);
    await typeAnswer(page, true);
    await site.press(page, 'Back to the results');
    await site.expectText(page, '.summary', /3 of 4/);
    assert.equal((await verdictsIn(page)).length, 4, 'Another try is no answer to be marked.');
  });

  test(`${tag}: on a phone a choice takes one tap, with the board in view`, async () => {
    const options = { questions: choices(), viewport: site.PHONE };
    const page = await begin(tag, `${ALONE} ${QUICK} goal="2"`, options);
    for (const [at, correct] of [true, false, true].entries()) {
      await expectQuestion(page, at + 1);
      await expectBoardAndQuestion(page);
      const right = await sprint.rightChoiceIn(page);
      const place = correct ? right : (right % 3) + 1;
      await TAPS.press(page, `.choices button:nth-of-type(${place}):not([aria-disabled])`);
      if (!correct) await TAPS.press(page, READY_TO_GO_ON);
      else if (!at) await REWARDS[tag].byTap(page);
    }
    await site.find(page, '.summary');
    assert.deepEqual(await verdictsIn(page), [true, false, true]);
  });

  test(`${tag}: every screen of a sprint passes the audit`, async () => {
    const page = await begin(tag, `players="Ana" computers="1" ${SLOW}`);
    await audit(page);
    await site.find(page, `${FIELD}:focus`);
    await typeAnswer(page, false);
    await site.find(page, '.sprint-card.settled');
    await audit(page);
    await page.$eval(GAME, (game) => game.pause());
    for (const name of ['End game', 'End the game']) await site.press(page, name);
    await site.find(page, '.summary');
    await audit(page);
  });
}

test('a number key picks a choice, and one that is held down answers one question', async () => {
  const page = await begin(QUIZ, `${ALONE} ${SLOW}`, { questions: choices() });
  const key = String(await sprint.rightChoiceIn(page));
  await page.keyboard.down(key);
  await expectQuestion(page, 2);
  await site.find(page, '.choices button:not([aria-disabled])');
  await page.keyboard.down(key);
  await page.keyboard.up(key);
  assert.deepEqual(await verdictsIn(page), [true]);
  await page.keyboard.press(String(await sprint.rightChoiceIn(page)));
  await expectQuestion(page, 3);
});

test('on a phone the field stays the same and keeps the focus, so the keyboard has no cause to close', async () => {
  const page = await begin(QUIZ, `${ALONE} ${QUICK}`, { viewport: site.PHONE });
  await TAPS.press(page, FIELD);
  await page.$eval(`>>> ${FIELD}`, (field) => (field.onblur = () => (window.wasLeft = true)));
  const field = await site.find(page, FIELD);
  for (const [at, correct] of [true, false, true].entries()) {
    await page.keyboard.sendCharacter(correct ? await sprint.keyIn(page) : 'no idea');
    await TAPS.press(page, '.check:not([aria-disabled])');
    if (!correct) await TAPS.press(page, READY_TO_GO_ON);
    await expectQuestion(page, at + 2);
  }
  const state = await field.evaluate((input) => [input.matches(':focus'), input.value]);
  assert.deepEqual([...state, await page.evaluate('!!window.wasLeft')], [true, '', false]);
});

test('a screen reader hears the verdict and the next question, and nothing of the computers', async () => {
  const page = await begin(QUIZ, `players="Ana" computers="3" ${QUICK}`);
  await site.until(async () => (await stateIn(page)).track.tokens[1].square > 0);
  await typeAnswer(page, true);
  await expectQuestion(page, 2);
  const next = (await sprint.promptIn(page)).replace('?', '\\?');
  await expectSpoken(page, new RegExp(`Right!.*forward.*${next}`, 's'));
  const key = await sprint.keyIn(page);
  await typeAnswer(page, false);
  await expectSpoken(page, /You can continue\./);
  assert.match(await site.textOf(page, '.sprint-card .feedback'), new RegExp(key));
  assert.doesNotMatch(await spokenIn(page), /Computer/);
});

test('neither a reload nor a second tab skips a wait, or counts the answer again', async () => {
  const page = await begin(QUIZ, `${ALONE} ${SLOW}`);
  await typeAnswer(page, false);
  await site.find(page, '.sprint-card.settled');
  const { phase, tally } = (await stateIn(page)).runners[0];
  async function expectWaiting(tab) {
    await site.press(tab, 'Resume');
    await site.find(tab, '.go-on[aria-disabled]');
    await tab.keyboard.press('Enter');
    const [runner] = (await stateIn(tab)).runners;
    assert.deepEqual([runner.phase, runner.tally], [phase, tally]);
  }
  await page.reload();
  await expectWaiting(page);
  const tab = await page.browserContext().newPage();
  await tab.goto(page.url());
  await expectWaiting(tab);
});

test('a pause hides the question, and a reload keeps it and what was typed', async () => {
  const page = await begin(QUIZ, `${ALONE} ${SLOW}`);
  const prompt = await sprint.promptIn(page);
  await page.keyboard.type('half');
  await (await site.find(page, '.tool[title=Pause]')).click();
  await site.find(page, '.sheet');
  const isShown = (shown) => shown.checkVisibility({ visibilityProperty: true });
  assert.equal(await page.$eval('>>> .sprint-card .prompt', isShown), false);
  await page.reload();
  await site.press(page, 'Resume');
  await site.expectText(page, '.sheet', /Paused/);
  await page.$eval(GAME, (game) => game.resume());
  assert.equal(await sprint.promptIn(page), prompt);
  assert.equal(await page.$eval(`>>> ${FIELD}`, ({ value }) => value), 'half');
});

test('two at one screen take turns, and one’s wait runs while the other plays', async () => {
  const page = await begin(QUIZ, `players="Ana, Ben" ${QUICK}`);
  const expectTurn = (words) => site.expectText(page, '.sprint-card h2', words);
  await expectTurn(/Ana · Question 1/);
  await typeAnswer(page, false);
  await expectTurn(/Ben · Question 1/);
  await site.expectText(page, '.sprint-news', /Ana: Not quite\. The answer is a\d+/);
  await site.until(async () => (await stateIn(page)).runners[0].phase.is === 'feedback');
  await typeAnswer(page, true);
  await site.find(page, READY_TO_GO_ON);
  await page.keyboard.press('Enter');
  await expectTurn(/Ana · Question 2/);
  const answers = await site.heard(page, 'game-answer');
  assert.deepEqual(
    answers.map(({ player, correct }) => [player, correct]),
    [
      [0, false],
      [1, true],
    ],
  );
});

test('a streak, a ladder and a lap are cheered, and the next question is open meanwhile', async () => {
  const ladders = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map((foot) => `${foot}-99`);
  const page = await begin(QUIZ, `${ALONE} ${SLOW} board="ladders: ${ladders}"`);
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'no-preference' }]);
  await typeAnswer(page, true);
  await site.expectText(page, '.sprint-card h2', /A ladder! Get it right to climb to 99/);
  await typeAnswer(page, true);
  await site.expectText(page, '.cheers', /Up to 99!/);
  await typeAnswer(page, true);
  await site.expectText(page, '.cheers', /3 in a row!.*1 lap done!/);
  await expectQuestion(page, 4);
  assert.equal(await page.$eval(GAME, ({ actions }) => actions[0].type), 'answer');
});

test('the last screen names the topic to work on, and not the one that went well', async () => {
  const questions = typedQuestions(6, (at) => ({ topic: at % 2 ? 'Rivers' : 'Coasts' }));
  const page = await begin('quiz-ladder-board', `${ALONE} ${QUICK} goal="3"`, { questions });
  for (let number = 1, right = 0; right < 3; number++) {
    await expectQuestion(page, number);
    await site.find(page, `${FIELD}:focus`);
    const isCoasts = /[024]/.test(await sprint.promptIn(page));
    await typeAnswer(page, isCoasts);
    if (isCoasts) right++;
    else await (await site.find(page, READY_TO_GO_ON)).press('Enter');
  }
  await site.expectText(page, '.summary', /Work on: Rivers\./);
});

test('the time ends a sprint, and the question that was open does not count', async () => {
  const page = await begin(QUIZ, `${ALONE} minutes="0.1" min-questions="2"`);
  await typeAnswer(page, true);
  await site.expectText(
    page,
    '.summary',
    /50%.*out of 2 questions, and you answered fewer.*1 of 1/,
  );
  assert.equal((await site.heard(page, 'game-end'))[0].reason, 'time');
});

test('a sprint is in the page’s language', async () => {
  const page = await begin(QUIZ, `${ALONE} ${SLOW} goal="5"`, { lang: 'es' });
  await site.expectText(page, '.sprint', /Meta 0 de 5.*Pregunta 1/);
});

test('with no bank the built-in questions are asked, and a bare tag stays classic', async () => {
  const page = await site.visit(
    `${site.MODULE}<tile-puzzle pace="sprint" autostart></tile-puzzle><quiz-ladder-board autostart></quiz-ladder-board>`,
  );
  await site.find(page, '.sprint-card .prompt');
  await site.find(page, '.next');
  assert.equal(await page.$eval(QUIZ, ({ actions }) => actions[0].type), 'roll');
});

test('a pupil alone at the puzzle still has a computer to race on their second visit', async () => {
  const page = await begin(PUZZLE, SLOW);
  const seatsNow = async () => (await stateIn(page)).seats.map(({ computer }) => computer);
  assert.deepEqual(await seatsNow(), [false, true]);
  await page.goto(site.publish(`${site.MODULE}<tile-puzzle pace="sprint" seed="2"></tile-puzzle>`));
  await site.press(page, 'Start game');
  await site.find(page, '.sprint-card');
  assert.deepEqual(await seatsNow(), [false, true]);
});

/** The whole question and the whole keypad are in the window, and neither lies over the other. */
async function expectClearOfKeypad(page) {
  const parts = await page.$$('>>> .sprint-card :is(.prompt, .figure, .foot)');
  const boxes = await Promise.all(parts.map((part) => part.boundingBox()));
  for (const { y, height } of boxes) assert.ok(y >= 0 && y + height <= page.viewport().height);
  const foot = boxes.pop();
  for (const { x, y, width, height } of boxes)
    assert.ok(y + height <= foot.y + 1 || x + width <= foot.x + 1);
}

for (const [topic, width, height] of [
  ['area', 320, 640],
  ['coordinates', 320, 640],
  // A browser's own bars leave this much of a small phone.
  ['times-tables', 320, 520],
  ['angles', 640, 340],
])
  test(`at ${width}×${height}, the keypad covers neither the first question on ${topic} nor the next`, async () => {
    const game = `<tile-puzzle pace="sprint" autostart seed="a" players="Ana" topics="${topic}" ${QUICK}>`;
    const viewport = { ...site.PHONE, width, height };
    const page = await site.visit(`${site.MODULE}${game}</tile-puzzle>`, viewport);
    await site.find(page, '.keypad');
    await expectClearOfKeypad(page);
    await (await site.find(page, FIELD)).type(topic === 'coordinates' ? '(9,9)\n' : '7777\n');
    await site.find(page, '.track');
    await (await site.find(page, READY_TO_GO_ON)).click();
    await site.find(page, '.sprint-card:not(.settled)');
    await expectClearOfKeypad(page);
  });
