// Some editors delete custom tags, so a page may hold `<div data-chalkplay="TAG" data-NAME="VALUE">`
// instead. This puts the element inside such a placeholder.
import type { ReactiveElement } from 'lit';
import { fromBase64 } from '../engine/base64.js';
import { GameError } from '../engine/errors.js';
import { quote, readSwitch } from '../engine/settings.js';
import { ENGLISH } from '../engine/translator.js';
import { GAME_TAGS } from '../games/names.js';
import { pageParsed } from '../ui/browser/page-parsed.js';
import { emit } from '../ui/events.js';
import { PLACEHOLDER } from './placeholder-wording.js';

/** Turns any failure to read the attribute `data-NAME` into an error that names it. */
function decoded<Result>(name: string, read: () => Result): Result {
  try {
    return read();
  } catch {
    throw new GameError('bad-setting', ENGLISH.fill(PLACEHOLDER.damaged, { name }));
  }
}

function settingsOn(div: Element): Record<string, unknown> {
  const plain = [...div.attributes].flatMap(({ name, value }) =>
    name.startsWith('data-') ? [[name.slice('data-'.length), value]] : [],
  );
  const code = div.getAttribute('data-settings');
  const read = () => JSON.parse(new TextDecoder().decode(fromBase64(code!)));
  return { ...(code && decoded('settings', read)), ...Object.fromEntries(plain) };
}

/** Only the element's own attributes are passed on, so `data-onclick` can never become script. */
function create(tag: string, settings: Record<string, unknown>): HTMLElement {
  const element = document.createElement(tag);
  const { observedAttributes } = element.constructor as typeof ReactiveElement;
  for (const name of ['id', 'lang', ...observedAttributes].filter((each) => each in settings)) {
    const isSwitch = typeof element[name as keyof Element] === 'boolean';
    if (!isSwitch) element.setAttribute(name, String(settings[name]));
    else element.toggleAttribute(name, readSwitch(settings, name, true));
  }
  const code = String(settings.bank ?? '').trim();
  const read = () => (code.startsWith('packed-') ? code : fromBase64(code));
  return code ? Object.assign(element, { bank: decoded('bank', read) }) : element;
}

function unknownTagError(named: string): GameError {
  const message = ENGLISH.fill(PLACEHOLDER.unknown, {
    tag: quote(named),
    others: GAME_TAGS.slice(0, -1).join(', '),
    last: GAME_TAGS.at(-1)!,
  });
  return new GameError('bad-setting', message);
}

/** With no `tag`, the div names nothing that the library has, and is made to say so. */
export async function fillPlaceholder(div: Element, tag?: string): Promise<void> {
  await pageParsed();
  const game = div.getAttribute('data-chalkplay')!;
  try {
    if (!tag) throw unknownTagError(game);
    if (div.querySelector(`:scope > ${tag}`)) return;
    const element = create(tag, settingsOn(div));
    // A snippet that is pasted twice brings its id twice, and each copy needs a save of its own.
    const twins = (div.getRootNode() as ParentNode).querySelectorAll(
      `[data-chalkplay][data-id="${CSS.escape(element.id)}"]`,
    );
    const copy = [...twins].indexOf(div);
    if (copy > 0) element.id += `-${copy + 1}`;
    element.append(...div.querySelectorAll(':scope > :is(script, [data-chalkplay])'));
    div.replaceChildren(element);
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    if (div.textContent === error.message) return;
    div.textContent = error.message;
    emit(div, 'game-error', { game, matchId: '', code: error.code, message: error.message });
  }
}
