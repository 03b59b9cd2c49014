// The entry of dist/chalkplay.js: loads each element when the page first uses it.
// It shares no code with them, so that it can report any other file's failure to load.
import { isRecentEnough } from './browser-check.js';
import { ELEMENTS, FIRST_SCREENS } from './generated/imports.js';
import { watchPage } from './watch.js';
import { LOAD_FAILED } from './wording.js';

/**
 * A game would ask for its first screen only once its element had loaded, which costs two more round
 * trips. It still asks then, and reports any failure itself.
 */
function prefetchFirstScreen(game: Element): void {
  const screens = FIRST_SCREENS.get(game.localName);
  if (!screens || game.hasAttribute('room')) return;
  const startsAtOnce = game.hasAttribute('autostart');
  const downloads = startsAtOnce ? screens.board() : screens.setUp();
  if (startsAtOnce && game.getAttribute('pace') === 'sprint') downloads.push(...screens.sprint());
  Promise.all(downloads).catch(() => {});
}

function showFailure(element: Element, game: string): void {
  if (element.textContent === LOAD_FAILED) return;
  element.textContent = LOAD_FAILED;
  const detail = { game, matchId: '', code: 'load-failed', message: LOAD_FAILED };
  element.dispatchEvent(new CustomEvent('game-error', { detail, bubbles: true, composed: true }));
}

/** The element is either the tag itself, or a placeholder that names the tag. */
async function load(element: Element, tag: string): Promise<void> {
  const loading = ELEMENTS.get(tag)?.();
  prefetchFirstScreen(element);
  if (tag === element.localName) {
    await loading;
    return;
  }
  const [{ fillPlaceholder }] = await Promise.all([import('./placeholder.js'), loading]);
  await fillPlaceholder(element, ELEMENTS.has(tag) ? tag : undefined);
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
