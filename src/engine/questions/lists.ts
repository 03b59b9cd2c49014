import type { Key } from './question.js';

/** Gives the key of each list of answers: one for each gap, or else just the question's own. */
export const listsOf = (key: Key) => (key.kind === 'gaps' ? key.gaps : [key]);
