import type { Phrase } from '../../../phrase.js';
import type { Translator } from '../../../translator.js';
import type { Prose } from '../../prose.js';

/** What the marking of one response has to hand, for all of its gaps and answers. */
export interface MarkingContext {
  prompt: Prose;
  t: Translator;
  effort: Effort;
}

/** How much algebra has been done. It is limited, so that no bank or answer can tie up a server. */
export interface Effort {
  products: number;
}

/** What is made of a typed answer that is an attempt. One that is none is thrown as `Unreadable`. */
export interface Judgement {
  /** The place of the first right answer that it matches, or -1 if it is wrong. */
  match: number;
  /** How it was read. */
  said: Prose;
  /** Why it is wrong, where it has the right value. */
  fault?: Phrase;
}
