import type { Phrase, Values } from '../../phrase.js';
import { ENGLISH } from '../../translator.js';
import { MARKING } from '../wording/marking.js';

/** Thrown inside marking for text that is no answer at all; it never leaves the folder. */
export class Unreadable extends Error {
  readonly phrase: Phrase;

  constructor(reason: keyof typeof MARKING, values: Values = {}) {
    const phrase = MARKING[reason].with(values);
    super(ENGLISH(phrase));
    this.phrase = phrase;
  }
}
