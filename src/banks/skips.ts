// How a reader doubts or gives up on one question, and how that one is read again for a teacher to mend.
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

/** One of the reasons that all formats share, or a phrase of a format's own. */
type Reason = keyof typeof SKIPS | Phrase;

/** A file's own text is cut short, so that a reason stays readable. */
function filledIn(reason: Phrase, values: Values): Phrase {
  const quoted = Object.entries(values).map(([name, value]) => [
    name,
    isPhrase(value) ? value : quote(value),
  ]);
  return reason.with(Object.fromEntries(quoted));
}

/** Gives up on one question. */
export function skip(why: Reason, values: Values = {}): never {
  throw new Skip(filledIn(isPhrase(why) ? why : SKIPS[why], values));
}

/** Readers are synchronous, so these are only ever those of the one question that is being read. */
let doubts: Phrase[] = [];

/** Warns the teacher about the question that is being read. It is still played. */
export function doubt(reason: Phrase, values: Values = {}): void {
  doubts.push(filledIn(reason, values));
}

/** Gives the doubts that have been raised since it was last called. */
export function takeDoubts(): Phrase[] {
  const raised = doubts;
  doubts = [];
  return raised;
}

/** Reads a mere sample, whose doubts would say nothing of what the teacher wrote. */
export function withoutDoubts<Result>(read: () => Result): Result {
  const raised = takeDoubts();
  try {
    return read();
  } finally {
    doubts = raised;
  }
}

/** Readers are synchronous, so this is only ever set for the one question that `salvage` is reading. */
let isSalvaging = false;

/**
 * Gives up on one question, as `skip` does, for a fault that a teacher could put right. While the
 * question is being salvaged it returns instead, and the reader goes on to find the rest of it.
 */
export function flaw(why: Reason, values: Values = {}): void {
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
