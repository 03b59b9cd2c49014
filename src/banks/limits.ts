// The limits on a question file, and the errors that refuse a whole one.
import { GameError } from '../engine/errors.js';
import { isPhrase, type Phrase, type Values } from '../engine/phrase.js';
import { REFUSALS } from './wording.js';

export const LIMITS = {
  bytes: 20_000_000,
  questions: 20_000,
  /** Each question with variables is tried hundreds of times as it is read. */
  templates: 2000,
  depth: 100,
  choices: 100,
  characters: 50_000,
  topic: 200,
  /** The choices of all of a file's questions together, or the lists and objects of its JSON. */
  parts: 2_000_000,
};

/** Makes the error for a file of which nothing can be read. */
export const refusal = (why: keyof typeof REFUSALS | Phrase, values: Values = {}) =>
  new GameError(
    'bad-questions',
    (isPhrase(why) ? why : REFUSALS[why]).with({
      ...LIMITS,
      megabytes: LIMITS.bytes / 1e6,
      ...values,
    }),
  );

export const tooLarge = () => refusal('tooLarge');
