import type { Translator } from '../../translator.js';
import { dispatch, type Markable, type Marked } from './dispatch.js';
import { markOwn } from './own/index.js';

/** Marks a response to any question. */
export function markResponse(question: Markable, given: unknown, t: Translator): Marked {
  return dispatch(question, given, t, markOwn);
}
