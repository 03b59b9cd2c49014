// The entry of dist/chalkplay.js: loads each element when the page first uses it.
// It shares no code with them, so that it can report any other file's failure to load.
import { isRecentEnough } from './browser-check.js';
import { watchPage } from './watch.js';
import { LOAD_FAILED } from './wording.js';

const ELEMENTS = new Map<string, () => Promise<unknown>>([
  ['quiz-ladder-board', () => import('../components/quiz-ladder-board/index.js')],
  ['escape-board', () => import('../components/escape-board/index.js')],
  ['tile-puzzle', () => import('../components/tile-puzzle/index.js')],
  ['arduino-device', () => import('../components/arduino-device/index.js')],
  ['arduino-simulator', () => import('../components/arduino-simulator/index.js')],
  ['winners-board', () => import('../components/winners-board/index.js')],
  ['lms-reporter', () => import('../components/lms-reporter/index.js')],
  ['class-dashboard', () => import('../components/class-dashboard/index.js')],
  ['game-builder', () => import('../components/game-builder/index.js')],
]);

const STAGES = new Map<string, () => Promise<unknown>>([
  ['quiz-ladder-board', () => import('../games/quiz-ladder/renderer/index.js')],
  ['escape-board', () => import('../games/escape/renderer/index.js')],
  ['tile-puzzle', () => import('../games/tile-puzzle/renderer/index.js')],
]);

/** A game would ask for its first screen only once it had loaded itself, and reports any failure then. */
function fetchFirstScreen(game: Element): void {
  const loadStage = STAGES.get(game.localName);
  if (!loadStage || game.hasAttribute('room')) return;
  const screen = game.hasAttribute('autostart') ? loadStage() : import('../ui/setup/setup.js');
  screen.catch(() => {});
}

function showFailure(element: Element, game: string): void {
  if (element.textContent === LOAD_FAILED) return;
  element.textContent = LOAD_FAILED;
  const detail = { game, matchId: '', code: 'load-failed', message: LOAD_FAILED };
  element.dispatchEvent(new CustomEvent('game-error', { detail, bubbles: true, composed: true }));
}

async function load(element: Element, tag: string): Promise<void> {
  const loading = ELEMENTS.get(tag)?.();
  fetchFirstScreen(element);
  if (tag === element.localName) return void (await loading);
  const [{ fillPlaceholder }] = await Promise.all([import('./placeholder.js'), loading]);
  await fillPlaceholder(element, loading && tag);
}

function loadIfOurs(element: Element): void {
  const named = element.getAttribute('data-chalkplay')?.trim().toLowerCase();
  const tag = named ?? element.localName;
  if (named !== undefined || (ELEMENTS.has(tag) && !customElements.get(tag)))
    load(element, tag).catch(() => showFailure(element, tag));
}

// A server may import this too.
if (typeof document === 'undefined' || isRecentEnough()) watchPage(loadIfOurs);
else void import('./old-browser.js').then(({ sayBrowserIsTooOld }) => sayBrowserIsTooOld(false));
