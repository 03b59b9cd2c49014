// What making each question needs, and what making its key gives.
import type { Key } from '../../engine/questions/question.js';
import type { Translator } from '../../engine/translator.js';
import type { ProseMaker } from './prose.js';
import type { Source } from './source.js';

/** What is known of the whole quiz while one question is read. */
export interface QuizContext {
  t: Translator;
  prose: ProseMaker;
  format: Source['format'] | 'aiken';
  /** Most questions that have choices have one set apart by its style. */
  isKeyedByStyle: boolean;
  hasChoices: boolean;
  /** Several answers are a lone T, V or F, which are then true and false. */
  hasInitials: boolean;
}

export interface Answered {
  key: Key;
  /** What the answer says besides, which goes into the explanation. */
  remark?: string;
  unplaced?: string[];
}
