// The links that a game offers for sharing.
import * as site from './site.js';

export const linkIn = async (page) =>
  (await site.find(page, 'chalk-copy')).evaluate(({ text }) => text);

/** Starts a game of Escape over a call, and gives the link that invites the others. */
export async function invitationIn(page) {
  await site.find(page, 'escape-board >>> chalk-setup .choice');
  await page.$eval('escape-board', async (game) => {
    [...game.shadowRoot.querySelectorAll('input[name=venue]')].at(-1).click();
    await game.start();
  });
  return linkIn(page);
}
