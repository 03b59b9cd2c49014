// The script of a server's /join page: finds which game a code is for, and puts it on the page.
import { ENGLISH } from '../engine/translator.js';
import { findSummary } from '../games/names.js';
import { door } from '../i18n/es/door.js';
import { createTranslator } from '../i18n/translator.js';
import { tidyCode, type Refused } from '../protocol/messages.js';
import { messageOf } from '../protocol/wording.js';
import { LEFT_ROOM, OTHER_GAME, type OtherGame } from '../runtime/room/events.js';
import { takeSeatFromLink } from '../runtime/room/seat-link.js';
import type { Ticket } from '../runtime/room/tickets.js';
import { keepInTab, keptInTab } from '../ui/browser/storage.js';
import './browser-language.js';
import { JOIN } from '../protocol/join-wording.js';

const { lang } = document.documentElement;
const t = lang.startsWith('es') ? createTranslator({ tag: lang, translations: [door] }) : ENGLISH;

const find = (selector: string) => document.querySelector<HTMLInputElement>(selector)!;

type Found = { game?: string; lang?: string } & Partial<Refused>;

const keyOf = (code: string) => `found:${code}`;

/**
 * The server slows a network that has tried many wrong codes. A tab asks only once, so that a
 * reload gets back in at once even then.
 */
async function lookUp(code: string): Promise<Found> {
  const key = keyOf(code);
  const found: Found =
    keptInTab(key) ??
    (await fetch(`rooms/${encodeURIComponent(code)}`)
      .then((response) => response.json())
      .catch(() => ({})));
  if (found.game) keepInTab(key, found);
  return found;
}

const form = find('form');

/** Puts a room's game in place of the form, or of the game that its class has just left. */
function play(code: string, found: Found, inPlaceOf: Element, ticket?: Ticket): void {
  const { tag, title } = findSummary(found.game)!;
  // The game is all that this page has, so after a reload the pupil can type straight away.
  const game = Object.assign(document.createElement(tag), { ticket, autofocus: true });
  game.setAttribute('server', '.');
  game.setAttribute('room', code);
  // The room's questions are in its opener's language, and so is the rest.
  game.setAttribute('lang', found.lang!);
  document.title = t(title);
  inPlaceOf.replaceWith(game);
  find('main').classList.add('playing');
  game.addEventListener(OTHER_GAME, (event) => {
    const { game: next, ticket } = (event as CustomEvent<OtherGame>).detail;
    event.preventDefault();
    keepInTab(keyOf(ticket.code), { ...found, game: next });
    play(ticket.code, { ...found, game: next }, game, ticket);
  });
  // This page is only for joining, so a game that is in no room has no place on it.
  game.addEventListener(LEFT_ROOM, () => {
    game.replaceWith(form);
    find('main').classList.remove('playing');
    history.replaceState(null, '', location.pathname);
    document.title = t(JOIN.title);
    find('input').value = '';
    find('input').focus();
  });
}

async function show(code: string): Promise<void> {
  find('input').value = code;
  const ticket = takeSeatFromLink(code);
  const found = await lookUp(code);
  if (findSummary(found.game)) return play(code, found, form, ticket);
  find('[role=alert]').textContent = found.refused
    ? messageOf(found as Refused, t)
    : t(JOIN.unreachable);
}

document.title = t(JOIN.title);
find('h1').textContent = t(JOIN.title);
find('label').textContent = t(JOIN.code);
find('button').textContent = t(JOIN.next);

const code = tidyCode(new URLSearchParams(location.search).get('room') ?? '');
if (code) void show(code);
