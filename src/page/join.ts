// The script of a server's /join page: finds which game a code is for, and puts it on the page.
import { ENGLISH } from '../engine/translator.js';
import { findSummary } from '../games/names.js';
import { door } from '../i18n/es/door.js';
import { createTranslator } from '../i18n/translator.js';
import { tidyCode, type Refused } from '../protocol/messages.js';
import { messageOf } from '../protocol/wording.js';
import { LEFT_ROOM } from '../runtime/room/events.js';
import { keepInTab, keptInTab } from '../ui/browser/storage.js';
import './browser-language.js';
import { JOIN } from './join-wording.js';

const { lang } = document.documentElement;
const t = lang.startsWith('es') ? createTranslator({ tag: lang, translations: [door] }) : ENGLISH;

const find = (selector: string) => document.querySelector<HTMLInputElement>(selector)!;

type Found = { game?: string; lang?: string } & Partial<Refused>;

/**
 * The server slows a network that has tried many wrong codes. A tab asks only once, so that a
 * reload gets back in at once even then.
 */
async function lookUp(code: string): Promise<Found> {
  const key = `found:${code}`;
  const found: Found =
    keptInTab(key) ??
    (await fetch(`rooms/${encodeURIComponent(code)}`)
      .then((response) => response.json())
      .catch(() => ({})));
  if (found.game) keepInTab(key, found);
  return found;
}

async function show(code: string): Promise<void> {
  find('input').value = code;
  const found = await lookUp(code);
  const summary = findSummary(found.game);
  if (!summary) {
    find('[role=alert]').textContent = found.refused
      ? messageOf(found as Refused, t)
      : t(JOIN.unreachable);
    return;
  }
  const game = document.createElement(summary.tag);
  game.setAttribute('server', '.');
  game.setAttribute('room', code);
  // The room's questions are in its opener's language, and so is the rest.
  game.setAttribute('lang', found.lang!);
  document.title = t(summary.title);
  const form = find('form');
  form.replaceWith(game);
  find('main').classList.add('playing');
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

document.title = t(JOIN.title);
find('h1').textContent = t(JOIN.title);
find('label').textContent = t(JOIN.code);
find('button').textContent = t(JOIN.next);

const code = tidyCode(new URLSearchParams(location.search).get('room') ?? '');
if (code) void show(code);
