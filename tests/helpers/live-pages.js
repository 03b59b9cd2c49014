// Games in pages that are in a live room.
import * as site from './site.js';

const GAME = 'quiz-ladder-board, escape-board, tile-puzzle';

export const actionsIn = (page) => page.$eval(GAME, (game) => game.actions);

/** From the ticket that the browser keeps, by which it gets its seat back. */
export const tokenIn = (page) =>
  page.evaluate(() => {
    const [, ticket] = Object.entries(localStorage).find(([key]) => key.includes(':ticket:'));
    return ticket.split(' ')[0];
  });

export const hasStarted = async (page) => (await site.heard(page, 'game-start')).length > 0;
const hasEnded = async (page) => (await site.heard(page, 'game-end')).length > 0;

export async function pressNext(page, label) {
  const ready = '.next:not([aria-disabled])';
  await site.expectText(page, ready, label);
  await (await site.find(page, ready)).click();
}

/** Runs in the page, and says whether there was a move to make. */
function move(game, response) {
  const { actions } = game;
  const action = actions.find(({ type }) => type === 'decline') ?? actions[0];
  if (!action) return false;
  if (!action.to) game.play({ ...action, response });
  // Escape's first move may lead away from safety, but the first square that it lights does not.
  else game.shadowRoot.querySelector('.lit')?.dispatchEvent(new MouseEvent('click'));
  return !action.to || !game.actions.length;
}

/** Each page makes its own moves, until `most` have been made or the first page `isDone`. */
export async function playOut(pages, response = '', most = 1000, isDone = hasEnded) {
  const step = async () => {
    if (await isDone(pages[0])) return 'done';
    for (const page of pages) if (await page.$eval(GAME, move, response)) return 'moved';
    return false;
  };
  for (let moves = 0; moves < most && (await site.until(step)) !== 'done';) moves++;
}
