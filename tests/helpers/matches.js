// Runs in Node and in the browser.
import { createMatch, quizLadderGame, restoreMatch } from '../../src/engine/index.ts';
import { seal, unseal } from '../../src/engine/save.ts';
import { rightResponseTo, wrongResponseTo } from './responses.js';

const { tag } = quizLadderGame;

export const newMatch = (options) =>
  createMatch(quizLadderGame, { players: ['Ana', 'Ben'], seed: 'test', ...options });

/** Takes a match or an element. */
export const stateOf = (match) => unseal(tag, match.save()).state;

/** A save in which the first player has just thrown `dice`, with everyone on `squares`. */
export function saveAfterThrow(squares, dice, options) {
  const saved = unseal(tag, newMatch(options).save());
  squares.forEach((square, seat) => (saved.state.racers[seat].square = square));
  Object.assign(saved.state, { dice, turn: 0, phase: { is: 'move' } });
  return seal(tag, saved);
}

export const afterThrow = (...args) => restoreMatch(quizLadderGame, saveAfterThrow(...args));

/** On the default board, a throw of 2 from these lands on each kind of square. */
export const TWO_BEFORE = { ladder: 1, snake: 95, mine: 18 };

export function asking(role, options) {
  const match = afterThrow([TWO_BEFORE[role]], [1, 1], options);
  match.play({ type: 'move' });
  match.play({ type: 'ask' });
  return match;
}

export function responseFor(match, correct) {
  const { key } = stateOf(match).phase.question;
  return correct ? rightResponseTo(key) : wrongResponseTo(key);
}

export const answer = (match, correct, ms) =>
  match.play({ type: 'answer', response: responseFor(match, correct) }, ms);

export function takeFirstAction(match, correct = true, ms = undefined) {
  const [action] = Array.isArray(match.actions) ? match.actions : match.actions();
  return action.type === 'answer' ? answer(match, correct, ms) : match.play(action, ms);
}

export const typesOf = (list) => list.map(({ type }) => type);
