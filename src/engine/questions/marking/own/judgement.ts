import type { Phrase } from '../../../phrase.js';
import type { Prose } from '../../prose.js';

/** What is made of a typed answer that is an attempt. One that is none is thrown as `Unreadable`. */
export interface Judgement {
  /** The place of the first right answer that it matches, or -1 if it is wrong. */
  match: number;
  /** How it was read. */
  said: Prose;
  /** Why it is wrong, where it has the right value. */
  fault?: Phrase;
}
