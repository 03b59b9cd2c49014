// Each game can be finished by keyboard alone, and by taps alone with no dragging.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ZOOMED } from '../helpers/audit.js';
import { expectFocusSeen, KEYBOARD, TAPS } from '../helpers/hands.js';
import { stateIn } from '../helpers/playing.js';
import * as rooms from '../helpers/rooms.js';
import * as site from '../helpers/site.js';

const GAME = 'quiz-ladder-board, escape-board, tile-puzzle';
const NEXT = ':is(.next:not([aria-disabled], [inert] *), .way-back button)';
const MAP = 'S??.V';
const KEY_NAMES = { '-': 'minus', '/': 'fraction bar', '.': 'decimal point', ',': 'comma' };

async function pressKeys(page, [across, up]) {
  for (const [count, more, less] of [
    [across, 'ArrowRight', 'ArrowLeft'],
    [up, 'ArrowUp', 'ArrowDown'],
  ])
    for (let at = 0; at < Math.abs(count); at++) await page.keyboard.press(count > 0 ? more : less);
}

/** What each does on a board, where there is more to it than pressing a button. */
const PLAYERS = [
  {
    ...KEYBOARD,
    write: (page, text) => page.keyboard.type(text),
    async place(page, at, [x, y], [fromX, fromY]) {
      await this.reach(page, `.handle:nth-of-type(${at + 1})`);
      await pressKeys(page, [x - fromX, y - fromY]);
    },
    async walk(page, column) {
      await site.find(page, '.viewport:focus');
      await pressKeys(page, [-MAP.length, 0]);
      await pressKeys(page, [column, 0]);
      await page.keyboard.press('Enter');
    },
    slide: (page, [across, down]) => pressKeys(page, [-across, down]),
  },
  {
    ...TAPS,
    async write(page, text) {
      for (const key of text.replaceAll(' ', ''))
        await this.press(page, `“${KEY_NAMES[key] ?? key}”`);
    },
    async place(page, at, to, from) {
      await (await site.find(page, '.graph')).scrollIntoView();
      for (const point of [from, to])
        await page.touchscreen.tap(...(await site.screenPointOf(page, point)));
    },
    walk: (page, column) => TAPS.press(page, `.lit[data-square="${column}"]`),
    async slide(page, [across, down], gap) {
      await (await site.find(page, `td[data-square="${gap + across + 5 * down}"]`)).tap();
    },
  },
];

async function answer(player, page, { key }) {
  if (key.kind === 'drag') {
    const starts = key.handles.map(({ start }) => start);
    // The first point may be bound for where the second one stands.
    const order = String(key.example[0]) === String(starts[1]) ? [1, 0] : starts.keys();
    for (const at of order) await player.place(page, at, key.example[at], starts[at]);
  } else if (key.kind === 'choice')
    await player.press(page, `.options label:nth-of-type(${key.right[0] + 1}) input`);
  else if (key.kind === 'gaps') {
    await player.type(page, '[aria-label="Gap 1, after “sea. Each starts at its”"]', 'source');
    await player.type(page, '[aria-label="Gap 2, after “and ends at its”"]', 'mouth');
  } else await player.write(page, key.expected);
  await player.press(page, '“Check”');
}

async function takeAction(player, page, type) {
  const { phase, par, attempts, deal } = await stateIn(page);
  if (type === 'answer') {
    await site.find(page, '.entry');
    await answer(player, page, phase.question);
  } else if (attempts) {
    const [{ moves, tiles }] = attempts;
    const way = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] }[par.moves[moves.length]];
    await player.slide(page, way, tiles.indexOf(deal.board.indexOf('.')));
  } else if (type === 'walk') {
    const actions = await page.$eval(GAME, ({ actions }) => actions);
    const columns = actions.flatMap(({ to }) => to?.[1] ?? []);
    const isAsked = (await site.heard(page, 'game-answer')).length;
    await player.walk(page, isAsked ? Math.max(...columns) : Math.min(...columns));
  } else await player.press(page, NEXT);
}

async function playThrough(player, markup) {
  const page = await site.visit(site.MODULE + markup, player.viewport);
  const nextType = ({ actions }) => {
    if (window.heard['game-end'].length) return 'end';
    return actions.some(({ to }) => to) ? 'walk' : actions[0]?.type;
  };
  await player.press(page, '“Start game”');
  await site.until(async () => (await site.heard(page, 'game-start')).length);
  await site.until(async () => (await stateIn(page)).par !== null);
  for (let type; (type = await site.until(() => page.$eval(GAME, nextType))) !== 'end';) {
    if (player.reach) await expectFocusSeen(page);
    await site.change(page, () => takeAction(player, page, type), `a change after ${type}`);
  }
  await player.press(page, '“Play again”');
  await site.button(page, 'Start game');
  const answers = await site.heard(page, 'game-answer');
  const [{ reason }] = await site.heard(page, 'game-end');
  return [reason, ...answers.map(({ correct }) => correct)];
}

const ladder = (more) =>
  `<quiz-ladder-board players="1" seed="hands" time-scale="20" board="${rooms.LADDERS}" ${more}`;
const LONG_GAP = `${'Rivers carry soil from the hills to the sea. '.repeat(12)}Each starts at its {=source} and ends at its {=mouth}.`;

for (const player of PLAYERS) {
  for (const topic of ['draw-line', 'perpendicular-line']) {
    test(`Quiz Ladder is won by ${player.name}: ${topic}`, async () => {
      const markup = ladder(`topics="${topic}"></quiz-ladder-board>`);
      assert.deepEqual(await playThrough(player, markup), ['won', true]);
    });
  }

  test(`Quiz Ladder is won by ${player.name}: gaps at the end of a long text`, async () => {
    const markup = ladder(`><script type="text/plain">${LONG_GAP}</script></quiz-ladder-board>`);
    // Here the text scrolls within its card.
    const viewport = { ...player.viewport, ...ZOOMED[0] };
    assert.deepEqual(await playThrough({ ...player, viewport }, markup), ['won', true]);
  });

  test(`Escape is won by ${player.name}, with a choice to answer`, async () => {
    const markup = `<escape-board players="2" seed="hands" time-scale="20" map="${MAP}">
      <script type="text/plain">The longest river?{=Nile ~Seine ~Tiber}</script></escape-board>`;
    const [reason, ...answers] = await playThrough(player, markup);
    assert.deepEqual([reason, [...new Set(answers)]], ['won', [true]]);
  });

  test(`Tile Puzzle is solved by ${player.name}`, async () => {
    const markup = '<tile-puzzle deal="CAFBDEBDACFA.ECDBEFAECBDF/DFEABCEFA"></tile-puzzle>';
    assert.deepEqual(await playThrough(player, markup), ['won']);
  });
}
