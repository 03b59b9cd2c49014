import { wording } from '../../engine/phrase.js';

export const OUTCOME = wording('outcome', {
  finished: '{name} finished, with a score of {score}.',
  belowPassMark: 'In this game, {name} did not reach the pass mark of {mark}%.',
});
