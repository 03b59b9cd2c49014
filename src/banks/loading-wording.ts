import { wording } from '../engine/phrase.js';

/** A failed download is told in the words that the elements use, so it has their translation key. */
export const DOWNLOADS = wording('game', {
  loadFailed: 'Part of the game could not be loaded. Check the connection, then reload the page.',
});

export const MISSING_READER = wording('missingReader', {
  needsScript:
    'This kind of question file needs “{script}”. Put that file in the same folder as Chalkplay’s script, or save the questions as CSV.',
  mayBeMisread:
    'The reader of another format that this file may be in could not be loaded. Check that the questions are right.',
});
