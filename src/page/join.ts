// The script of a server's /join page: finds which game a code is for, and puts it on the page.
import { ENGLISH } from '../engine/translator.js';
import { findSummary } from '../games/names.js';
import { classLink } from '../i18n/es/class-link.js';
import { door } from '../i18n/es/door.js';
import { createTranslator } from '../i18n/translator.js';
import { CLASS_ID_LENGTH } from '../protocol/classes/codes.js';
import { tidyCode, type Refused } from '../protocol/messages.js';
import { messageOf } from '../protocol/wording.js';
import { CLASS_LINK } from '../runtime/room/class-link-wording.js';
import { LEFT_ROOM, OTHER_GAME, type OtherGame } from '../runtime/room/events.js';
import { createRoomGame } from '../runtime/room/room-game.js';
import { takeSeatFromLink } from '../runtime/room/seat-link.js';
import type { Ticket } from '../runtime/room/tickets.js';
import { keepInTab, keptInTab } from '../ui/browser/storage.js';
import './browser-language.js';
import { JOIN } from '../protocol/join-wording.js';

const { lang } = document.documentElement;
const translations = [door, classLink];
const t = lang.startsWith('es') ? createTranslator({ tag: lang, translations }) : ENGLISH;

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
  const game = createRoomGame({ code, game: tag, lang: found.lang! }, ticket);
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
  find('a').hidden = found.refused !== 'classOnly';
  find('input').focus();
}

document.title = t(JOIN.title);
find('h1').textContent = t(JOIN.title);
find('label').textContent = t(JOIN.code);
find('button').textContent = t(JOIN.next);
find('a').textContent = t(CLASS_LINK.label);

const code = tidyCode(new URLSearchParams(location.search).get('room') ?? '');
// A pupil cannot tell a lasting class's code from a room's, and may type either here.
if (code.length === CLASS_ID_LENGTH) location.replace(`learn#${code}`);
else if (code) void show(code);
else find('input').focus();
