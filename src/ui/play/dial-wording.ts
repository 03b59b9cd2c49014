import { wording } from '../../engine/phrase.js';

/** These have keys in the elements' own section, but download only with the code that says them. */
export const DIAL = wording('game', {
  secondsLeft: 'Seconds left:',
  hurry: '{seconds} seconds left.',
});
