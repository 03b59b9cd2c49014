import { answerShown } from '../../banks/right-answers.js';
import { listed } from '../../engine/questions/marking/dispatch.js';
import type { Prose } from '../../engine/questions/prose.js';
import type { Translator } from '../../engine/translator.js';
import type { AnswerKey } from '../../protocol/classes/corrections.js';

/** Gives every right answer. A pupil is shown only the first for each gap, which could hide a correction. */
export function wholeKeyOf({ key, answer }: AnswerKey, t: Translator): Prose {
  if (key.kind !== 'gaps') return answer;
  const gaps = key.gaps.map((gap) => answerShown(gap, t));
  return listed(gaps, '; ');
}
