// A real browser, and a server that holds the built files and each test's own page.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, afterEach, before } from 'node:test';
import { IS_FIREFOX, launchTestBrowser } from '../../scripts/lib/browser.js';
import { adapt } from '../../scripts/lib/firefox.js';
import { serve } from '../../scripts/lib/serve.js';
import { runAxe } from './axe.js';
import { watchDownloads } from './downloads.js';
import { responseFor } from './matches.js';
import { clickOn } from './pointing.js';
import { PATIENCE_MS, until } from './until.js';
import { restartWatchdog } from './watchdog.js';

export const MODULE = '<script type="module" src="/dist/chalkplay.js"></script>';
export const CLASSIC = '<script src="/dist/chalkplay.classic.js"></script>';
export const PHONE = { width: 320, height: 640, hasTouch: true, isMobile: true };

/** Options for a test that needs Chromium's DevTools protocol. */
export const DEVTOOLS = { skip: IS_FIREFOX && 'only Chromium can be driven so' };

export { until };

export const scratch = mkdtempSync(join(tmpdir(), 'chalkplay-'));

/** Firefox counts what it has blocked as an error, even when nothing was thrown or it was caught. */
const BLOCKED =
  /^(Content-Security-Policy|Cross-Origin Request Blocked|Failed to execute ‘postMessage’|WebSerial access|Firefox can’t establish)/;

const pages = new Map();
const contexts = [];
const errors = [];
const downloads = [];
let browser;
let newContext;
let server;

before(async () => {
  server = await serve((path) => pages.get(path));
  browser = await launchTestBrowser();
  newContext = await watchDownloads(browser, scratch, (file) => downloads.push(file));
});

afterEach(async () => {
  await Promise.all(contexts.splice(0).map((context) => context.close()));
  assert.deepEqual(errors.splice(0), []);
});

after(async () => {
  server?.close();
  await browser?.close();
  // The scratch folder can hold several whole installs.
  rmSync(scratch, { recursive: true, force: true });
  restartWatchdog();
});

export const address = (path) => server.url + path;

export function publish(body) {
  const path = `/page-${pages.size}`;
  pages.set(path, `<!doctype html><meta name="viewport" content="width=device-width">${body}`);
  return server.url + path;
}

/** A fresh profile. Motion is reduced, so that whole games are quick. */
export async function newPage(viewport = { width: 1000, height: 700 }) {
  contexts.push(await newContext());
  // In Firefox, profiles would be tabs of one window, and all but one would be hidden.
  const page = await contexts.at(-1).newPage(IS_FIREFOX ? { type: 'window' } : {});
  if (IS_FIREFOX) adapt(page);
  page.setDefaultTimeout(PATIENCE_MS);
  page.on('pageerror', ({ message }) => BLOCKED.test(message) || errors.push(message));
  await page.setViewport(viewport);
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  await page.evaluateOnNewDocument(() => {
    const names = ['game-start', 'game-change', 'game-answer', 'game-end', 'game-error'];
    const heard = Object.fromEntries(names.map((name) => [name, []]));
    for (const name of names) addEventListener(name, ({ detail }) => heard[name].push(detail));
    Object.defineProperty(window, 'heard', { value: heard });
  });
  return page;
}

export async function visit(body, viewport) {
  const page = await newPage(viewport);
  await page.goto(publish(body));
  return page;
}

export const heard = (page, name) => page.evaluate((name) => window.heard[name], name);
/** Waiting for visibility makes Puppeteer poll; its other way of waiting misses shadow roots. */
export const find = (page, selector) => page.waitForSelector(`>>> ${selector}`, { visible: true });

/** Runs in the page. Firefox's own search by name does not enter shadow roots. */
function buttonNamed(name) {
  const within = (root) =>
    [...root.querySelectorAll('*')].flatMap((each) => [
      each,
      ...(each.shadowRoot ? within(each.shadowRoot) : []),
    ]);
  const textIn = (node) =>
    node.nodeType === Node.TEXT_NODE
      ? node.data
      : node.ariaHidden || !node.checkVisibility?.()
        ? ''
        : (node.ariaLabel ?? [...node.childNodes].map(textIn).join(''));
  const nameOf = (each) => textIn(each).replace(/\s+/g, ' ').trim();
  return within(document).find(
    (each) =>
      each.matches('button:not([inert] *), [role=button]') &&
      each.checkVisibility() &&
      nameOf(each) === name,
  );
}

export const button = (page, name) =>
  IS_FIREFOX
    ? until(async () => (await page.evaluateHandle(buttonNamed, name)).asElement(), name)
    : page.waitForSelector(`::-p-aria([name="${name}"][role="button"])`);
export const press = (page, name) => clickOn(() => button(page, name));

/** Ticks a question's option by its accessible name, or in Firefox by its text. */
export async function pick(page, text, role = '') {
  const byName = `::-p-aria(${text}${role && `[role="${role}"]`})`;
  if (!IS_FIREFOX) return (await page.waitForSelector(byName)).click();
  await find(page, '.options');
  for (const label of await page.$$('>>> .options label'))
    if (await label.evaluate(({ innerText }, text) => innerText.trim() === text, text))
      return label.click();
  throw new Error(`No option says ${text}`);
}

export async function textOf(page, selector) {
  const element = await find(page, selector);
  return element.evaluate(({ textContent }) => textContent.replace(/\s+/g, ' ').trim());
}

export async function responseIn(page, correct) {
  const save = await page.$eval('quiz-ladder-board', (game) => game.save());
  return responseFor({ save: () => save }, correct);
}

export async function playUntilQuestion(page) {
  await find(page, '.frame');
  await page.$eval('quiz-ladder-board', async (game) => {
    await game.ready;
    while (game.actions[0].type !== 'answer') game.play(game.actions[0]);
  });
  await find(page, '.card');
}

/** Found by drawing there, as `getScreenCTM` misses a parent's transforms in some browsers. */
export const screenPointOf = (page, [x, y]) =>
  page.$eval(
    '>>> .graph',
    (graph, cx, cy) => {
      const dot = graph.appendChild(document.createElementNS(graph.namespaceURI, 'circle'));
      for (const [name, value] of Object.entries({ cx, cy, r: 1 })) dot.setAttribute(name, value);
      const { x, y, width, height } = dot.getBoundingClientRect();
      dot.remove();
      return [x + width / 2, y + height / 2];
    },
    x * 20,
    -y * 20,
  );

/** Waits a few frames, as a game may fit itself or scroll a frame after it is laid out. */
export const untilPainted = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });

/** Waits for the change that `act` makes, and for the tasks that draw it, which come before a timer. */
export async function change(page, act, what = 'a change') {
  const count = async () => (await heard(page, 'game-change')).length;
  const before = await count();
  await act();
  await until(async () => (await count()) > before, what);
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
}

/** Presses whatever the game offers next, and gets every question right. Typed questions only. */
export async function playToTheEnd(page) {
  const next =
    'input[part=answer], .ending, .way-back button, .next:not([aria-disabled], [inert] *)';
  for (;;) {
    const found = await page.waitForFunction(
      (next) => document.querySelector('quiz-ladder-board').shadowRoot?.querySelector(next),
      {},
      next,
    );
    const kind = await found.evaluate(({ localName }) => localName);
    if (kind === 'section') return;
    await change(page, async () => {
      if (kind === 'button') return found.click();
      await found.type(await responseIn(page, true));
      await press(page, 'Check');
    });
  }
}

/** What axe finds wrong with a page, its frames aside. */
export async function violationsIn(page) {
  const violations = await runAxe(page);
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

/** Waits for some text, and says what was there if it never comes. */
export async function expectText(page, selector, pattern) {
  const matches = async () => pattern.test(await textOf(page, selector));
  await until(matches).catch(async () => assert.match(await textOf(page, selector), pattern));
}

/** The bytes of whatever `start` makes the browser download. */
export async function downloadedBy(start) {
  const next = downloads.length;
  await start();
  const { name, path } = await until(() => downloads[next], 'a download');
  const bytes = readFileSync(path);
  // Firefox would number the next file of the same name.
  rmSync(path);
  return { name, bytes };
}

export function fileWith(name, content) {
  const path = join(mkdtempSync(join(scratch, '.files-')), name);
  writeFileSync(path, content);
  return path;
}

export const onRequest = (listen) => server.http.prependListener('request', listen);
