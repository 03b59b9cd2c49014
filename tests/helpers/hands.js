// Two ways to work a page, with the same methods: the keyboard alone, and single taps alone.
import assert from 'node:assert/strict';
import { expectNone, ZOOMED } from './audit.js';
import { tapOn } from './pointing.js';
import * as site from './site.js';

const MOST_TABS = 200;

function focusFaults() {
  let focus = document.activeElement;
  while (focus?.shadowRoot?.activeElement) focus = focus.shadowRoot.activeElement;
  if (focus === document.body || focus.closest('[inert]')) return ['The focus is lost'];
  if (focus.matches('iframe')) return [];
  // A hidden input is seen as its label.
  const seen = focus.matches('.unseen') ? focus.closest('label') : focus;
  const { left, right, top, bottom } = seen.getBoundingClientRect();
  const across = (from, to) => [0.1, 0.5, 0.9].map((share) => from + share * (to - from));
  const isAt = (x, y) => seen.contains(focus.getRootNode().elementFromPoint(x, y));
  const isSeen = across(left, right).some((x) =>
    across(Math.max(top, 0), Math.min(bottom, innerHeight)).some((y) => isAt(x, y)),
  );
  const isRinged =
    focus.matches('[tabindex="-1"], .handle') || getComputedStyle(seen).outlineStyle !== 'none';
  return isSeen && isRinged ? [] : [`${isSeen ? 'No ring' : 'Hidden'}: ${focus.outerHTML}`];
}

/**
 * It looks once the page is painted, as a person does. On a busy computer, keys that come faster
 * than paints can leave Firefox scrolled to where an earlier one had put it.
 */
export async function expectFocusSeen(page) {
  await site.untilPainted(page);
  await expectNone(() => page.evaluate(focusFaults), 'Focus');
}

/** A selector, or a button's name in quotes. */
const locate = (page, what) =>
  what.startsWith('“') ? site.button(page, what.slice(1, -1)) : site.find(page, what);

async function tabTo(page, what) {
  const target = await locate(page, what);
  const wayTo = (element) => {
    const focus = element.getRootNode().activeElement;
    const isSameGroup = element.type === 'radio' && focus?.name === element.name;
    if (focus === element) return '';
    if (isSameGroup) return 'ArrowDown';
    const isPast = focus?.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_PRECEDING;
    return isPast ? 'Shift+Tab' : 'Tab';
  };
  for (let tabs = 0, way; (way = await target.evaluate(wayTo)); tabs++) {
    if (tabs > MOST_TABS) throw new Error(`The keyboard cannot reach ${what}`);
    if (way === 'Shift+Tab') await page.keyboard.down('Shift');
    await page.keyboard.press(way.replace('Shift+', ''));
    if (way === 'Shift+Tab') await page.keyboard.up('Shift');
    await expectFocusSeen(page);
  }
}

/** At 400%, where the focus is most easily out of sight. It is looked for after every key. */
export const KEYBOARD = {
  name: 'keyboard alone',
  viewport: ZOOMED[1],
  reach: tabTo,
  async press(page, what) {
    await tabTo(page, what);
    await page.keyboard.press(' ');
    await expectFocusSeen(page);
  },
  async type(page, what, text) {
    await tabTo(page, what);
    await page.keyboard.type(text);
  },
};

async function tap(page, what) {
  const { count, hasArrived } = await tapOn(page, () => locate(page, what));
  // Two quick taps in one place are taken for a slip, and the second is dropped.
  if (count === 2 && !hasArrived) return tap(page, what);
  assert.ok(hasArrived, `Something covers ${what}`);
}

export const TAPS = {
  name: 'taps alone',
  viewport: site.PHONE,
  press: tap,
  async type(page, what, text) {
    await tap(page, what);
    // As a phone's own keyboard does, with no key events.
    await page.keyboard.sendCharacter(text);
  },
};
