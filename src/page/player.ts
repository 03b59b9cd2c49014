// The script of dist/player.html: a game that is set up by its address, for frames and links.
import { fingerprint } from '../engine/hash.js';
import { quote } from '../engine/settings.js';
import { ENGLISH } from '../engine/translator.js';
import { findSummary, GAME_TAGS } from '../games/names.js';
import { GAME_SUMMARIES } from '../games/summaries.js';
import { pageFields, withoutTrailingPunctuation } from '../ui/browser/link-address.js';
import { PLAYER } from './placeholder-wording.js';
import { LOAD_FAILED } from './wording.js';

const EVENTS = ['start', 'change', 'answer', 'score', 'end', 'error'].map((name) => `game-${name}`);

/** Links that an earlier version made on `#game=…` name no game, but only one game takes each kind. */
function nameLinkedGame(): void {
  const fields = new URLSearchParams(location.hash.slice(1));
  const tag = GAME_SUMMARIES.find(({ link }) => link && fields.has(`chalkplay-${link}`))?.tag;
  if (!tag || fields.has('game') || new URLSearchParams(location.search).has('game')) return;
  const id = fields.has('for') ? `id=${encodeURIComponent(fields.get('for')!)}&` : '';
  history.replaceState(history.state, '', `#game=${tag}&${id}${location.hash.slice(1)}`);
}

/** The fields after the `#`, but for a challenge or an invitation, which the game reads itself. */
function readHash(): URLSearchParams {
  nameLinkedGame();
  return new URLSearchParams(pageFields().join('&'));
}

const main = document.querySelector('main')!;
const afterHash = readHash();
const {
  game: named = '',
  title,
  origin,
  ...settings
} = Object.fromEntries([...new URLSearchParams(location.search), ...afterHash]);
const game = withoutTrailingPunctuation(named);

function originIn(address: string): string | undefined {
  const [site] = /^https?:\/\/[^/?#*\s]+(?=$|[/?#])/i.exec(address.trim()) ?? [];
  try {
    return site && new URL(site).origin;
  } catch {
    return undefined;
  }
}

/** The module is lighter, but a file on disk or a sandboxed frame may load only the plain script. */
function loadLibrary(): void {
  const load = (script: Partial<HTMLScriptElement>) =>
    document.head.append(Object.assign(document.createElement('script'), script));
  const onerror = () => {
    main.textContent = LOAD_FAILED;
  };
  const loadClassic = () => load({ src: 'chalkplay.classic.js', onerror });
  // The files that the builder gives for hosting hold only the plain script, and their page says so.
  const hasModule = !('classic' in document.documentElement.dataset);
  if (!hasModule || location.protocol === 'file:' || self.origin === 'null') loadClassic();
  else load({ src: 'chalkplay.js', type: 'module', onerror: loadClassic });
}

/** A wide game fits its frame. A narrow one stacks, and asks for the height that it needs. */
function askForHeight(parentOrigin = '*'): void {
  let givenHeight: number | undefined;
  let askedHeight: number | undefined;
  new ResizeObserver(() => {
    // A frame that is hidden, or that the page has yet to lay out, has no size to go by.
    if (!innerWidth) return;
    givenHeight ??= innerHeight;
    const height = Math.max(givenHeight, Math.ceil(main.getBoundingClientRect().height));
    if (height === (askedHeight ?? givenHeight)) return;
    askedHeight = height;
    parent.postMessage({ subject: 'lti.frameResize', height }, parentOrigin);
  }).observe(main);
}

function forwardEvents(parentOrigin: string): void {
  for (const type of EVENTS) {
    addEventListener(type, (event) => {
      const { detail } = event as CustomEvent;
      parent.postMessage({ source: 'chalkplay', type, detail }, parentOrigin);
    });
  }
}

function explainNoGame(): string {
  const examples = GAME_TAGS.map((tag) => `?game=${tag}`);
  const last = examples.pop()!;
  return ENGLISH.fill(PLAYER.noGame, { others: examples.join(', '), last });
}

function show(tag: string, parentOrigin?: string): void {
  const div = document.createElement('div');
  // Games whose questions differ would otherwise share a save, as those come after the `#`.
  const bank = afterHash.get('bank');
  if (bank) settings.storage ??= fingerprint(location.search + bank);
  if (settings.bank) settings.bank = withoutTrailingPunctuation(settings.bank);
  // Nothing from the address becomes anything but a data attribute.
  for (const [name, value] of Object.entries(settings))
    if (/^[a-z][a-z-]*$/.test(name)) div.setAttribute(`data-${name}`, value);
  div.dataset.chalkplay = tag;
  main.append(div);
  loadLibrary();
  if (parent === window) return;
  askForHeight(parentOrigin);
  if (parentOrigin) forwardEvents(parentOrigin);
}

// Anyone can write this address, so `questions` must not read what only the visitor may see.
const { fetch } = window;
window.fetch = (address, options) => fetch(address, { ...options, credentials: 'omit' });

// A link that differs only after the `#` loads nothing by itself.
addEventListener('hashchange', () => {
  const fields = String(readHash());
  if (fields && fields !== String(afterHash)) location.reload();
});

const parentOrigin = origin ? originIn(origin) : undefined;
const summary = findSummary(game);
const heading = title || (summary ? ENGLISH(summary.title) : document.title);
document.title = heading;
document.querySelector('h1')!.textContent = heading;
if (!summary) main.append(explainNoGame());
else if (origin && !parentOrigin)
  main.append(ENGLISH.fill(PLAYER.badOrigin, { value: quote(origin) }));
else show(game, parentOrigin);
