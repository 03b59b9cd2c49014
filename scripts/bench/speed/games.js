// A whole game of each kind, as a list of things for a pupil's hand to do.
import { chooseAction } from '../../../dist/lib/engine/escape/computer.js';
import * as engine from '../../../dist/lib/engine/index.js';

const SEEDS = 5000;
const NEXT = '.next:not([aria-disabled], [inert] *)';

const stateOf = (match) => JSON.parse(match.save()).data.state;

/** Plays in Node first, to find a short game that has all that is `wanted`. */
function rehearse(game, settings, choose, wanted) {
  for (let number = 0; number < SEEDS; number++) {
    const options = { ...settings, seed: `speed-${number}` };
    const match = engine.createMatch(game, options);
    const steps = [];
    while (!match.over && steps.length < wanted.mostSteps) {
      const [state, open, computers] = [stateOf(match), match.actions(), match.computerAction()];
      const action = computers ?? choose(state, open);
      steps.push({ state, open, action, isComputers: !!computers, happenings: match.play(action) });
    }
    if (match.over && wanted.holds(steps)) return { options, steps };
  }
  throw new Error(`No seed gives the game of ${game.tag} that the benchmark needs.`);
}

/** Each of the person's steps waits until the game has caught up with it. */
const commandsFor = (steps, perform) =>
  steps.flatMap((step, changes) =>
    step.isComputers ? [] : (hand) => hand.after(changes).then(() => perform(hand, step)),
  );

function quizLadder() {
  const keyOf = ({ phase }) => phase.question.key;
  const choose = (state, [first]) =>
    first.type === 'answer'
      ? { ...first, response: keyOf(state).example ?? keyOf(state).expected }
      : first;
  const settings = { players: 'Ana', computers: 1, topics: 'line-from-graph, draw-line' };
  const { options, steps } = rehearse(engine.quizLadderGame, settings, choose, {
    mostSteps: 42,
    holds(steps) {
      const answers = steps.filter(({ action }) => action.response);
      return new Set(answers.map(({ state }) => keyOf(state).kind)).size > 1;
    },
  });

  async function perform(hand, { state, action: { type, response } }) {
    if (type === 'continue') return hand.press('.way-back button');
    if (type !== 'answer') return hand.press(NEXT);
    if (typeof response === 'string') await hand.type('input[part=answer]', response);
    else {
      for (const [at, { start }] of keyOf(state).handles.entries())
        await hand.dragOnGraph(start, response[at]);
    }
    await hand.press('.check');
  }
  return { tag: 'quiz-ladder-board', options, inPlay: NEXT, commands: commandsFor(steps, perform) };
}

function escape() {
  const choose = (state, open) =>
    open.find(({ type }) => type === 'battle') ?? chooseAction(state, open);
  const settings = { players: 'Ana', computers: 1, map: 'standard' };
  const { options, steps } = rehearse(engine.escapeGame, settings, choose, {
    mostSteps: 36,
    holds: (steps) =>
      ['battle', 'draw'].every((type) =>
        steps.some(({ action, isComputers }) => !isComputers && action.type === type),
      ),
  });

  const inPlay = `${NEXT}, .pick`;
  async function perform(hand, { state, open, action }) {
    if (action.type === 'move')
      return hand.press(`[data-square="${action.to[0] * state.map[0].length + action.to[1]}"]`);
    await hand.find(inPlay);
    const place = open.filter(({ type }) => type !== 'move').indexOf(action) + 1;
    await hand.press(`.choices button:nth-of-type(${place})`);
  }
  return { tag: 'escape-board', options, inPlay, commands: commandsFor(steps, perform) };
}

/** A key names the way that the tile goes, and a move the way that the gap does. */
const KEYS = { U: 'ArrowDown', D: 'ArrowUp', L: 'ArrowRight', R: 'ArrowLeft' };

async function tilePuzzle() {
  const options = { difficulty: 'hard', seed: 'speed' };
  const { deal } = engine.createMatch(engine.tilePuzzleGame, options).view();
  const { moves } = await engine.solveTiles(deal);
  const side = Math.sqrt(deal.board.length);
  let gap = deal.board.indexOf('.');
  const slides = [...moves].map((way, at) => {
    const square = (gap += { U: -side, D: side, L: -1, R: 1 }[way]);
    return at < moves.length / 2
      ? (hand) => hand.press(`td[data-square="${square}"]`)
      : (hand) => hand.key(KEYS[way]);
  });
  async function askForHint(hand) {
    await hand.press('.tools button[title=Hint]:not([aria-disabled])');
    await hand.find('.nudge');
  }
  const commands = [...slides.slice(0, 3), askForHint, ...slides.slice(3)];
  return { tag: 'tile-puzzle', options, inPlay: 'td.pushable', commands };
}

export const GAMES = [quizLadder(), escape(), await tilePuzzle()];
