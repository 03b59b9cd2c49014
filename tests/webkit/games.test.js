// Each game from its set-up screen to its end in WebKit, by the mouse and keys, with motion on.
// Then a platform's launch, as WebKit is the strictest with a frame's cookies.
import assert from 'node:assert/strict';
import { after, afterEach, before, test } from 'node:test';
import { serve } from '../../scripts/lib/serve.js';
import { openCourse } from '../helpers/lti/index.js';
import { responseFor } from '../helpers/matches.js';
import { typedQuestions } from '../helpers/sprints.js';
import { until } from '../helpers/until.js';
import { whatIsKept } from '../helpers/what-is-kept.js';
import { KEYS, startWebKit } from './driver.js';

const NEXT = ':is(.way-back button, .next):not([aria-disabled], [inert] *)';

let body;
let server;
let webKit;

function listen() {
  const names = ['game-change', 'game-answer', 'game-end', 'game-error'];
  window.heard = Object.fromEntries(names.map((name) => [name, []]));
  for (const name of names) addEventListener(name, ({ detail }) => window.heard[name].push(detail));
  window.errors = window.heard['game-error'];
  addEventListener('error', ({ message }) => window.errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => window.errors.push(String(reason)));
}

before(async () => {
  const page = () => `<!doctype html><script>(${listen})()</script>${body}`;
  [server, webKit] = await Promise.all([serve(page), startWebKit()]);
});

afterEach(async () => assert.deepEqual(await webKit.evaluate(() => window.errors), []));

after(async () => {
  server.close();
  await webKit.close();
});

const heard = (name) => webKit.evaluate((name) => window.heard[name], name);
const save = () => webKit.evaluate(() => window.game.save());
const state = async () => JSON.parse(await save()).data.state;

/** The middle of what matches, once it stands still and nothing covers it. */
async function pointOn(selector) {
  const look = (selector) => {
    const root = window.game.shadowRoot;
    const found = root?.querySelector(selector);
    if (!found) return null;
    const { x, y, width, height } = found.getBoundingClientRect();
    const middle = [x + width / 2, y + height / 2];
    return found.contains(root.elementFromPoint(...middle)) ? middle : null;
  };
  let last;
  return until(async () => {
    const before = last;
    last = await webKit.evaluate(look, selector);
    return String(before) === String(last) && last;
  }, selector);
}

const click = async (selector) => webKit.click(await pointOn(selector));

/** Which of these is the first to be there. */
const firstOf = (...selectors) =>
  until(
    () =>
      webKit.evaluate(
        (all) => all.find((each) => window.game.shadowRoot.querySelector(each)),
        selectors,
      ),
    selectors.join(' or '),
  );

async function change(act) {
  const before = (await heard('game-change')).length;
  await act();
  await until(async () => (await heard('game-change')).length > before, `a change from ${act}`);
}

async function begin(script, tag, attributes) {
  body = `${script}<${tag} id="game" storage="off" seed="webkit" ${attributes}></${tag}>`;
  await webKit.goto(`${server.url}/${tag}`);
  await click('chalk-setup input');
  await webKit.type('Ana');
  await click('chalk-setup .primary');
}

async function ending() {
  await pointOn('.outcome');
  const ends = await heard('game-end');
  assert.deepEqual([ends.length, ends[0].reason], [1, 'won']);
  return ends[0].standings;
}

const MODULE = '<script type="module" src="/dist/chalkplay.js"></script>';
const CLASSIC = '<script src="/dist/chalkplay.classic.js"></script>';

const pointOnGraph = (point) =>
  webKit.evaluate(([x, y]) => {
    const matrix = window.game.shadowRoot.querySelector('.graph').getScreenCTM();
    const { x: left, y: top } = new DOMPoint(x * 20, -y * 20).matrixTransform(matrix);
    return [left, top];
  }, point);

async function answer() {
  const saved = await save();
  const response = responseFor({ save: () => saved }, true);
  if (typeof response === 'string') {
    await click('input[part=answer]');
    await webKit.type(response + KEYS.enter + KEYS.enter);
  } else {
    await webKit.drag(await pointOn('.handle'), await pointOnGraph(response[0]));
    await click('.card .primary');
  }
}

// Any throw from the start lands on a ladder, and so does any throw from their top.
const THROWS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const LADDERS = THROWS.flatMap((thrown) => [`${thrown}-50`, `${50 + thrown}-100`]);

for (const [how, topic] of [
  ['typed', 'line-from-graph'],
  ['dragged', 'plot-point'],
]) {
  test(`Quiz Ladder, with ${how} answers`, async () => {
    const settings = `topics="${topic}" time-scale="10" board="ladders: ${LADDERS}"`;
    await begin(MODULE, 'quiz-ladder-board', `players="1" ${settings}`);
    for (;;) {
      const next = await firstOf('.outcome', NEXT, 'input[part=answer], .handle');
      if (next === '.outcome') break;
      await change(next === NEXT ? () => click(NEXT) : answer);
    }
    const [{ name, score }] = await ending();
    assert.deepEqual([name, score], ['Ana', 1]);
    assert.ok((await heard('game-answer')).length >= 2);
  });
}

test('Escape, from the classic script, against a computer', async () => {
  await begin(CLASSIC, 'escape-board', 'players="1" computers="1" map="short"');
  for (;;) {
    const next = await firstOf('.outcome', '.lit', NEXT);
    if (next === '.outcome') break;
    // The first square that is lit is the nearest to safety.
    await change(() => click(next));
  }
  assert.equal((await ending()).length, 2);
});

test('Tile Puzzle, in par, by keys, clicks and swipes in turn', async () => {
  await begin(MODULE, 'tile-puzzle', 'players="1"');
  await pointOn('td.pushable');
  const { moves } = await until(async () => (await state()).par);
  const cell = (square) => pointOn(`td[data-square="${square}"]`);
  const { deal } = await state();
  const side = Math.sqrt(deal.board.length);
  let gap = deal.board.indexOf('.');
  for (const [index, way] of [...moves].entries()) {
    const tile = gap + { U: -side, D: side, L: -1, R: 1 }[way];
    const ways = [
      async () => webKit.click(await cell(tile)),
      () => webKit.type({ U: KEYS.down, D: KEYS.up, L: KEYS.right, R: KEYS.left }[way]),
      async () => webKit.drag(await cell(tile), await cell(gap)),
    ];
    await change(ways[index % ways.length]);
    gap = tile;
  }
  assert.equal((await ending())[0].score, 1);
});

test('a launch in a frame that is refused cookies, through a reload, to a grade', async () => {
  const { course } = await openCourse();
  const link = await course.addActivity(typedQuestions(1));
  /** Runs in the frame. A launched page has a shadow root, and the game has another within it. */
  function watchFor(selector) {
    const page = document.querySelector('chalk-activity');
    const holders = [page, page?.shadowRoot.querySelector('.game > *')];
    window.game = holders.find((each) => each?.shadowRoot?.querySelector(selector));
    return !!window.game;
  }
  const waitFor = (selector) =>
    until(() => webKit.evaluate(watchFor, selector).catch(() => false), selector);

  await webKit.goto(course.urlFor('Ada', link));
  const frameTop = await webKit.evaluate(() => document.querySelector('#tool').offsetTop);
  await webKit.enterFrame(0);
  await waitFor('.primary');
  assert.deepEqual(await webKit.evaluate(whatIsKept), ['session storage']);
  await webKit.evaluate(() => {
    document.querySelector('chalk-activity').remove();
    location.reload();
  });
  await waitFor('.primary');
  await webKit.evaluate(listen);
  const [x, y] = await pointOn('.primary');
  await webKit.click([x, y + frameTop]);
  await waitFor('input[part=answer]:focus');
  await webKit.type(`a0${KEYS.enter}`);
  await waitFor('.grade.sent');
  assert.equal(course.gradeOf('Ada', link), 100);
});
