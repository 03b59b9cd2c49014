import { wording } from '../engine/phrase.js';

/** What is said about the markup and the questions that other platforms export. */
export const EXPORTS = wording('fileExports', {
  tooMuchMarkup: 'The question file holds too much markup to be read. Split it.',
});
