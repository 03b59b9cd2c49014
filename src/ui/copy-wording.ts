import { wording } from '../engine/phrase.js';

/** These have keys in the elements' own section, but download only with the code that says them. */
export const COPYING = wording('game', {
  copied: 'Copied.',
  copyByHand: 'Copy the selected text.',
});
