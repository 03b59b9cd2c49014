// Plays any game in a page through its public methods, reading answers from its save.
const GAME = 'quiz-ladder-board, escape-board, tile-puzzle';

export const stateIn = async (page) =>
  JSON.parse(await page.$eval(GAME, (game) => game.save())).data.state;

/** Where things stand, without the history that a small save may drop. */
export async function positionIn(page) {
  const { seats, racers, survivors, attempts, turn, phase, quiz } = await stateIn(page);
  return {
    ...{ seats, turn, survivors, phase: phase?.is, question: phase?.question?.prompt },
    squares: racers?.map(({ square }) => square),
    tiles: attempts?.map(({ tiles, moves }) => [tiles, moves.length]),
    marks: (racers ?? quiz?.pupils)?.map(({ marks }) => marks.map(({ correct }) => correct)),
  };
}

/**
 * Stops at the end, or after so many answers or actions. `right` is a pattern such as `yyn`, which
 * the first seat repeats; the others are always right, and are not counted. A puzzle is solved by par's own moves.
 */
export const play = (page, { answers = 1000, actions = 3000, right = 'y' } = {}) =>
  page.$eval(
    GAME,
    async (game, answers, actions, right) => {
      await game.ready;
      const state = () => JSON.parse(game.save()).data.state;
      const pause = () => new Promise((resolve) => setTimeout(resolve, 10));
      // Escape's first move may lead away from safety, and then a game would never end.
      const isHomeward = ({ type, to }) => {
        const { reach, map } = game.lifeCycle.session.driver.snapshot.view;
        return type === 'decline' || (to && to[0] * map[0].length + to[1] === reach[0].to);
      };
      const respond = ({ kind, ...key }, isRight) => {
        if (kind === 'drag') return isRight ? key.example : key.handles.map(({ start }) => start);
        if (kind === 'choice')
          return isRight ? key.right : [key.choices.findIndex((_, at) => !key.right.includes(at))];
        const wrong = { number: '777', point: '(77, 77)', line: 'y = 77x', text: 'no idea' };
        return isRight ? (key.expected ?? key.accepted[0]) : wrong[kind];
      };
      for (let asked = 0; asked < answers && actions > 0 && !state().ending;) {
        const { phase, par, attempts } = state();
        const first = game.actions.find(isHomeward) ?? game.actions[0];
        if (!first || (attempts && !par)) await pause();
        else {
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
    },
    answers,
    actions,
    right,
  );
