import { wording } from '../../engine/phrase.js';

export const MORE_TIME = wording('moreTime', {
  unchanged: 'As before',
  add: 'Add {minutes} {minutes|one:minute|other:minutes} to the game',
  added: '{minutes} {minutes|one:minute|other:minutes} added.',
});
