// Drives elements with the browser's real mouse and keyboard, on a clock that the test moves.
import {
  emulateMedia,
  resetMouse,
  sendKeys,
  sendMouse,
  setViewport,
} from '@web/test-runner-commands';
import 'axe-core/axe.min.js';
import { expect } from 'chai';
import sinon from 'sinon';
// The parts that load later are loaded ahead, so that no test races a download.
import '../../src/games/escape/call/call.ts';
import '../../src/games/escape/kit/script.ts';
import '../../src/games/quiz-ladder/kit/script.ts';
import '../../src/games/quiz-ladder/sprint/index.ts';
import '../../src/games/tile-puzzle/kit/script.ts';
import '../../src/ui/play/more-time.ts';
import '../../src/ui/play/synth.ts';
import '../../src/ui/question/index.ts';
import '../../src/ui/setup/setup.ts';
import '../../src/games/tile-puzzle/ending/index.ts';
import '../../src/components/arduino-device/index.ts';
import '../../src/components/arduino-simulator/index.ts';
import '../../src/components/escape-board/index.ts';
import '../../src/components/quiz-ladder-board/index.ts';
import '../../src/components/tile-puzzle/index.ts';
import '../../src/components/winners-board/index.ts';
import { responseFor, saveAfterThrow, TWO_BEFORE } from './matches.js';

const EVENTS = ['start', 'change', 'answer', 'score', 'end', 'error'].map((name) => `game-${name}`);
const realTimeout = setTimeout;

let clock;
let page;
const events = [];
for (const name of EVENTS) document.addEventListener(name, (event) => events.push(event));

beforeEach(async () => {
  await setViewport({ width: 800, height: 500 });
  localStorage.clear();
  events.length = 0;
  page = document.body.appendChild(document.createElement('main'));
  const toFake = ['setTimeout', 'clearTimeout', 'Date', 'performance'];
  clock = sinon.useFakeTimers({ toFake, shouldClearNativeTimers: true, now: Date.UTC(2030, 0, 1) });
});

afterEach(async () => {
  page.remove();
  sinon.restore();
  await resetMouse();
  await emulateMedia({ colorScheme: 'light', reducedMotion: 'no-preference' });
});

export const heard = (name) =>
  events
    .filter(({ type }) => !name || type === name)
    .map(({ type, detail }) => (name ? detail : type));

export async function wait(ms = 0) {
  await clock.tickAsync(ms);
  await new Promise((resolve) => realTimeout(resolve));
}

export async function until(holds) {
  while (!holds()) await wait();
}

/** Long enough for any walk or slide to be acted out, and too short for much else. */
export const settle = () => wait(2600);

/** The calendar moves and the steady clock does not, as when a laptop's lid is shut. */
export const sleepFor = (ms) => clock.setSystemTime(Date.now() + ms);

export async function add(markup) {
  page.insertAdjacentHTML('beforeend', markup);
  const element = page.lastElementChild;
  await (element.ready ?? element.updateComplete);
  await wait();
  // Games fit themselves above the fold a frame after they are laid out, which moves what is below.
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  return element;
}

export const addGame = (attributes = '') =>
  add(`<quiz-ladder-board ${attributes} seed="test" players="Ana, Ben"></quiz-ladder-board>`);

/** The same tag in a fresh element, as a reload makes. */
export async function reopen(game, closedMs = 0) {
  game.remove();
  await wait(closedMs);
  return add(game.outerHTML);
}

export async function gameAfterThrow(squares, dice, options) {
  const game = await addGame('autostart');
  await game.restore(saveAfterThrow(squares, dice, options));
  await wait();
  return game;
}

export async function gameAsking(role, options) {
  const game = await gameAfterThrow([TWO_BEFORE[role]], [1, 1], options);
  await press(game, 'Move');
  await press(game, /question/, 400);
  return game;
}

export const find = (element, selector) => element.shadowRoot.querySelector(selector);
export const findAll = (element, selector) => [...element.shadowRoot.querySelectorAll(selector)];
export const tidy = (node) => node.textContent.replace(/\s+/g, ' ').trim();
export const textOf = (element, selector = '.frame') => tidy(find(element, selector));
export const focusIn = (element) => element.shadowRoot.activeElement;

export function button(element, name) {
  const matches = (text) => (name instanceof RegExp ? name.test(text) : text === name);
  return findAll(element, 'button, summary').find(
    (each) => !each.closest('[inert]') && matches(each.ariaLabel ?? tidy(each)),
  );
}

export function middleOf(node) {
  node.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = node.getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

export async function press(element, name, thenMs = 2600) {
  const target = button(element, name);
  if (!target) throw new Error(`No button “${name}” in: ${textOf(element, '.frame')}`);
  await sendMouse({ type: 'click', position: middleOf(target) });
  await wait(thenMs);
}

export async function type(text) {
  await sendKeys({ type: text });
  await wait();
}

export async function key(name, thenMs = 0) {
  await sendKeys({ press: name });
  await wait(thenMs);
}

/** Found from the axes as they are drawn, not from the grid's own sums. */
export function screenPointOf(game, [x, y]) {
  const graph = find(game, '.graph');
  const { x: left, y: top } = new DOMPoint(x * 20, -y * 20).matrixTransform(graph.getScreenCTM());
  return [Math.round(left), Math.round(top)];
}

export async function drag(game, handle, to) {
  await sendMouse({ type: 'move', position: middleOf(findAll(game, '.handle')[handle]) });
  await sendMouse({ type: 'down' });
  await sendMouse({ type: 'move', position: screenPointOf(game, to) });
  await sendMouse({ type: 'up' });
  await wait();
}

/** As a screen reader is told it: “2 up and 3 left” is (-3, 2). */
export function placeIn(words) {
  const count = (way) => Number(words.match(new RegExp(`(\\d) ${way}`))?.[1] ?? 0);
  return [count('right') - count('left'), count('up') - count('down')];
}

export const placingIn = (game) =>
  findAll(game, '.handle').map(({ ariaLabel }) => placeIn(ariaLabel));

export async function answerByMouse(game, correct) {
  const response = responseFor(game, correct);
  if (typeof response === 'string') await type(response);
  else {
    // The first point may be bound for where the second one stands.
    const order = String(response[0]) === String(placingIn(game)[1]) ? [1, 0] : response.keys();
    for (const handle of order) await drag(game, handle, response[handle]);
  }
  await press(game, 'Check', 400);
}

export async function expectAccessible(element) {
  for (const animation of element.shadowRoot.getAnimations()) animation.finish();
  const fakeTimeout = window.setTimeout;
  window.setTimeout = realTimeout;
  const { violations } = await window.axe
    .run(element, { resultTypes: ['violations'] })
    .finally(() => (window.setTimeout = fakeTimeout));
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).to.eql([]);
}
