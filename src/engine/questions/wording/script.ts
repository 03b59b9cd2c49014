import { wording } from '../../phrase.js';
import type { FamilyName, Topic } from '../catalogue.js';

/**
 * The words of one family. `{name}` is a value, `{name|a|b}` picks by a value from 0, and
 * backticks enclose mathematics. `{answer}` is the answer, or one right placing.
 */
export interface Script {
  /** Of several, one is drawn, and `variant` says which. */
  prompt: string | string[];
  working: string[];
}

export type Scripts<Within extends Topic> = Record<FamilyName<Within>, Script>;

export const ANSWERS = wording('answers', {
  only: '`{answer}`',
  anyPoint: 'for example `{answer}`',
  anyLine: 'for example, through `{answer}` and `{otherPoint}`',
});
