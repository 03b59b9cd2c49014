import * as site from './site.js';

/** Presses the puzzle's Give up, and agrees when it asks. */
export async function giveUp(page) {
  await site.press(page, 'Give up');
  await (await site.find(page, '.sheet .buttons :last-child')).click();
}
