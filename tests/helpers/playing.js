// Plays any game in a page through its public methods, reading answers from its save.
import { escapeGame, restoreMatch } from '../../src/engine/index.ts';

const GAME = 'quiz-ladder-board, escape-board, tile-puzzle';

export const stateIn = async (page) =>
  JSON.parse(await page.$eval(GAME, (game) => game.save())).data.state;

/** Where things stand, without the history that a small save may drop. */
export async function positionIn(page) {
  const { seats, racers, survivors, attempts, turn, phase, quiz } = await stateIn(page);
  return {
    seats,
    turn,
    survivors,
    phase: phase?.is,
    question: phase?.question?.prompt,
    squares: racers?.map(({ square }) => square),
    tiles: attempts?.map(({ tiles, moves }) => [tiles, moves.length]),
    marks: (racers ?? quiz?.pupils)?.map(({ marks }) => marks.map(({ correct }) => correct)),
  };
}

/** Escape's first move may lead away from safety, and then a game would never end. */
function homewardFrom(saved) {
  const { reach, map } = restoreMatch(escapeGame, saved).view();
  const width = map[0].length;
  return { type: 'move', to: [Math.floor(reach[0].to / width), reach[0].to % width] };
}

/** Runs in the page. Where a square must be chosen it stops, and gives the save with its progress. */
async function playOn(game, { answers, actions, right, asked }, chosen) {
  await game.ready;
  const state = () => JSON.parse(game.save()).data.state;
  const pause = () => new Promise((resolve) => setTimeout(resolve, 10));
  const respond = ({ kind, ...key }, isRight) => {
    if (kind === 'drag') return isRight ? key.example : key.handles.map(({ start }) => start);
    if (kind === 'choice')
      return isRight ? key.right : [key.choices.findIndex((_, at) => !key.right.includes(at))];
    const wrong = { number: '777', point: '(77, 77)', line: 'y = 77x', text: 'no idea' };
    return isRight ? (key.expected ?? key.accepted[0]) : wrong[kind];
  };
  while (asked < answers && actions > 0 && !state().ending) {
    const { phase, par, attempts } = state();
    const first = chosen ?? game.actions.find(({ type }) => type === 'decline') ?? game.actions[0];
    if (!first || (attempts && !par)) {
      await pause();
      continue;
    }
    if (first.to && !chosen) return { saved: game.save(), actions, asked };
    chosen = undefined;
    actions--;
    if (attempts) game.play({ type: 'slide', gap: par.moves[attempts[0].moves.length] });
    else if (first.type !== 'answer') game.play(first);
    else {
      const isRight = first.player > 0 || right[asked++ % right.length] === 'y';
      game.play({ ...first, response: respond(phase.question.key, isRight) });
    }
    await Promise.resolve();
  }
}

/**
 * Stops at the end, or after so many answers or actions. `right` is a pattern such as `yyn`, which
 * the first seat repeats; the others are always right, and are not counted. A puzzle is solved by
 * par's own moves.
 */
export async function play(page, { answers = 1000, actions = 3000, right = 'y' } = {}) {
  const game = await page.$(GAME);
  let stop = await game.evaluate(playOn, { answers, actions, right, asked: 0 });
  while (stop) {
    const { saved, ...progress } = stop;
    stop = await game.evaluate(playOn, { answers, right, ...progress }, homewardFrom(saved));
  }
}
