import { wording } from '../engine/phrase.js';

/** Why the editor's form cannot be saved, where no file could have the same fault. */
export const FORM_SKIPS = wording('formSkips', {
  noMistake: 'The feedback “{text}” has no wrong answer to go with it.',
});
