import { wording } from '../../engine/phrase.js';

export const LINK = wording('link', {
  replaceTitle: 'Open the game in the link?',
  replaceNote:
    'The game that you are playing is not finished. You may not be able to come back to it.',
  replace: 'Open the link',
  keptForLater: 'Your unfinished game is saved, and will be offered again after this one.',
});
