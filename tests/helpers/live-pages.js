// Games in pages that are in a live room.
import * as site from './site.js';

const GAME = 'quiz-ladder-board, escape-board, tile-puzzle';

export const snapshotIn = (page) =>
  page.$eval(GAME, (game) => game.lifeCycle?.session?.driver.snapshot);

export async function pressNext(page, label) {
  const ready = '.next:not([aria-disabled])';
  await site.expectText(page, ready, label);
  await (await site.find(page, ready)).click();
}

/** Each page makes its own moves, until the end, or `most` moves, or the first page's `isDone`. */
export async function playOut(pages, response = '', most = 1000, isDone = ({ end }) => end) {
  const move = (game, response) => {
    const { view } = game.lifeCycle.session.driver.snapshot;
    const isHomeward = ({ type, to }) =>
      type === 'decline' || (to && to[0] * view.map[0].length + to[1] === view.reach[0].to);
    const action = game.actions.find(isHomeward) ?? game.actions[0];
    if (action) game.play({ ...action, response });
    return !!action;
  };
  const step = async () => {
    const snapshot = await snapshotIn(pages[0]);
    if (isDone(snapshot)) return 'done';
    if (snapshot.waitingFor === undefined && !snapshot.actions.length) return false;
    for (const page of pages) if (await page.$eval(GAME, move, response)) return 'moved';
    return false;
  };
  for (let moves = 0; moves < most && (await site.until(step)) !== 'done';) moves++;
}
