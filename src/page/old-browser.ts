// Tells the reader when a browser is too old for the library. This runs before anything else, in
// browsers as old as Internet Explorer 11, so it keeps to their DOM. The build compiles it to ES5,
// and fails on what it cannot compile: `const` or `let` in a function, `for…of`, and spreading.
import { ELEMENT_TAGS } from './generated/tags.js';
import { TOO_OLD } from './old-browser-message.js';

/** A selector for the elements that a reader expects to see, which are all but the reporter. */
const SHOWN = ELEMENT_TAGS.filter((tag) => tag !== 'lms-reporter')
  .concat('[data-chalkplay]:not([data-chalkplay=lms-reporter])')
  .join();

const MESSAGE_STYLE =
  'max-width:34em;margin:1em auto;padding:1em;border:2px solid #1d4b3e;border-radius:.6em;' +
  'background:#fff;color:#1e2b30;font:1.1em/1.4 sans-serif';

function forEach<Item>(list: ArrayLike<Item>, visit: (item: Item) => void): void {
  Array.prototype.forEach.call(list, visit);
}

/** The `lang` that applies to a node, through shadow roots too. */
function inheritedLang(node: Node | undefined): string {
  if (!node) return '';
  return (
    (node instanceof Element && (node.getAttribute('data-lang') || node.getAttribute('lang'))) ||
    inheritedLang(node.parentNode ?? (node as ShadowRoot).host)
  );
}

/** The library's own pages are written in English, and follow the address or the browser. */
function langOfPage(): string {
  return (
    /[?&#]lang=([\w-]+)/.exec(location.search + location.hash)?.[1] ??
    (inheritedLang(document.body).replace(/^en\b.*/i, '') || navigator.language)
  );
}

const shippedLang = (lang: string) => (/^\s*es\b/i.test(lang) ? 'es' : 'en');

function fillMessage(paragraph: HTMLElement, lang: keyof typeof TOO_OLD): HTMLElement {
  paragraph.setAttribute('role', 'alert');
  paragraph.lang = lang;
  paragraph.style.cssText = MESSAGE_STYLE;
  paragraph.textContent = TOO_OLD[lang];
  return paragraph;
}

function showMessage(place: Element, lang: keyof typeof TOO_OLD): void {
  place.textContent = '';
  place.appendChild(fillMessage(document.createElement('p'), lang));
}

function showInElement(place: Element, lang: keyof typeof TOO_OLD): void {
  // The page is searched at every change, and the library may be on it twice.
  if (place.textContent === TOO_OLD[lang]) return;
  showMessage(place, lang);
  if (typeof CustomEvent !== 'function') return;
  place.dispatchEvent(
    new CustomEvent('game-error', {
      detail: {
        game: place.getAttribute('data-chalkplay') ?? place.localName,
        matchId: '',
        code: 'load-failed',
        message: TOO_OLD[lang],
      },
      bubbles: true,
      composed: true,
    }),
  );
}

function showInElements(root: Document | ShadowRoot): void {
  forEach(root.querySelectorAll(SHOWN), (element) => {
    // A kit that was nested in a game has gone with the game's other content.
    if (element.parentNode) showInElement(element, shippedLang(inheritedLang(element)));
  });
  forEach(root.querySelectorAll('*'), (element) => {
    if (element.shadowRoot) showInElements(element.shadowRoot);
  });
}

function showNowAndLater(): void {
  showInElements(document);
  if (typeof MutationObserver === 'undefined') return;
  new MutationObserver(() => showInElements(document)).observe(document, {
    childList: true,
    subtree: true,
  });
}

/** The message takes the place of each element, or of the whole of one of the library's own pages. */
export function sayBrowserIsTooOld(isOwnPage: boolean): void {
  if (document.readyState === 'loading')
    document.addEventListener('DOMContentLoaded', () => sayBrowserIsTooOld(isOwnPage));
  else if (isOwnPage) showMessage(document.querySelector('main')!, shippedLang(langOfPage()));
  else showNowAndLater();
}
