// Sprints on the engine, with pupils who are right or wrong at will.
import { bankFrom } from './banks.js';
import { createMatch, escapeGame, quizLadderGame, tilePuzzleGame } from '../../src/engine/index.ts';
import { rightResponseTo, wrongResponseTo } from './responses.js';

export const SPRINT_GAMES = [quizLadderGame, escapeGame, tilePuzzleGame];

/** Question 7 is answered with `a7`. `more` adds fields to each, by its number. */
export const typedQuestions = (count, more = () => {}) =>
  Array.from({ length: count }, (_, at) => ({
    prompt: `Question ${at}?`,
    answer: `a${at}`,
    ...more(at),
  }));

export { bankFrom };

export const BANK = bankFrom(typedQuestions(60));

export const sprint = (game, options = {}) =>
  createMatch(game, { pace: 'sprint', seed: 'sprint', players: 1, bank: BANK, ...options });

export const stateOf = (match) => match.read((state) => state);
export const phaseOf = (match, seat = 0) => stateOf(match).runners[seat].phase;
export const ownOf = (match, seat = 0) => match.view(seat).own[0];
export const actionsOf = (match, seat = 0) =>
  match.actions().filter(({ player }) => player === seat);
export const standingOf = (match, seat = 0) =>
  match.standings().find(({ player }) => player === seat);

/** Answers the seat's open question after thinking for so long, and gives what happened. */
export function answer(match, correct, { seat = 0, ms = 5000 } = {}) {
  const { key } = phaseOf(match, seat).question;
  const response = correct ? rightResponseTo(key) : wrongResponseTo(key);
  return match.play({ type: 'answer', player: seat, response }, match.ms + ms);
}

/** Sits out any wait, and makes any move that must be made, until the seat has a question again. */
export function goOn(match, seat = 0) {
  while (!match.over && phaseOf(match, seat).is !== 'answer') {
    const action = actionsOf(match, seat).at(-1);
    if (action) match.play(action);
    else match.advance(match.deadline);
  }
}

/** Answers and goes on, once for each verdict. It gives the questions that were asked. */
export const answerAll = (match, verdicts, options = {}) =>
  verdicts.map((correct) => {
    const { question } = phaseOf(match, options.seat);
    answer(match, typeof correct === 'function' ? correct(question) : correct, options);
    goOn(match, options.seat);
    return question;
  });

export const times = (count, value) => Array(count).fill(value);
