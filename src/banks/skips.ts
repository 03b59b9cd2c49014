// How a reader gives up on one question, and how that question is read again for a teacher to mend.
import { isPhrase, type Phrase, type Values } from '../engine/phrase.js';
import { quote } from '../engine/settings.js';
import { ENGLISH } from '../engine/translator.js';
import { LIMITS } from './limits.js';
import { SKIPS } from './wording.js';

/** Why one question cannot be used. It is thrown, so that the reader goes on to the next. */
export class Skip extends Error {
  constructor(readonly phrase: Phrase) {
    super(ENGLISH(phrase));
  }
}

/** Gives up on one question. */
export function skip(why: keyof typeof SKIPS, values: Values = {}): never {
  const quoted = Object.entries(values).map(([name, value]) => [
    name,
    isPhrase(value) ? value : quote(value),
  ]);
  throw new Skip(SKIPS[why].with(Object.fromEntries(quoted)));
}

/** Readers are synchronous, so this is only ever set for the one question that `salvage` is reading. */
let isSalvaging = false;

/**
 * Gives up on one question, as `skip` does, for a fault that a teacher could put right. While the
 * question is being salvaged it returns instead, and the reader goes on to find the rest of it.
 */
export function flaw(why: keyof typeof SKIPS, values: Values = {}): void {
  if (!isSalvaging) skip(why, values);
}

/** Reads a skipped question again, past its flaws. What comes back is never fit to be played. */
export function salvage<Result>(read: () => Result): Result | undefined {
  isSalvaging = true;
  try {
    return read();
  } catch {
    // The reason was given when the question was first read.
    return undefined;
  } finally {
    isSalvaging = false;
  }
}

/** Far more than the limit is not even salvaged, as the work can grow with the square of the count. */
export function checkChoiceCount(count: number): void {
  const values = { max: LIMITS.choices };
  if (count > 2 * LIMITS.choices) skip('tooMany', values);
  if (count > LIMITS.choices) flaw('tooMany', values);
}
