import { wording } from '../../engine/phrase.js';

export const OUTCOME = wording('outcome', {
  finished: '{name} finished, with a score of {score}.',
  belowPassMark: 'In this game, {name} did not reach the pass mark of {mark}%.',
});

/** These have keys in the elements' own section, but download only with the code that says them. */
export const ENDINGS = wording('game', {
  endings: { won: '', time: 'Time ran out.', quit: 'The game was ended early.' },
  wins: '{name} wins!',
  finished: 'Well done, {name}!',
  leads: '{name} was furthest ahead.',
  tie: 'It is a tie.',
});
