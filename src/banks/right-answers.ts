// Puts a key's right answers into words.
import { listed } from '../engine/questions/marking/response.js';
import { pointText } from '../engine/questions/placing.js';
import { plainText, type Prose } from '../engine/questions/prose.js';
import type { Key } from '../engine/questions/question.js';
import type { Translator } from '../engine/translator.js';
import { WORDS } from './wording.js';

/** Lists every right answer, or for a question with gaps, the first of each gap's. */
export function answersTo(key: Key): Prose[] {
  switch (key.kind) {
    case 'choice':
      return key.right.map((at) => key.choices[at]!);
    case 'text':
      return key.accepted.map((text) => [key.wildcards ? text.replaceAll('*', '').trim() : text]);
    case 'gaps':
      return key.gaps.map((gap) => answersTo(gap)[0]!);
    case 'drag':
      return [[{ maths: key.example.map(pointText).join(', ') }]];
    default:
      return [[{ maths: key.expected }]];
  }
}

/** The right answer as a pupil is shown it. */
export function answerShown(key: Key, t: Translator): Prose {
  const answers = answersTo(key);
  const [least, most] = ('within' in key && key.within?.[0]) || [];
  if (least !== most)
    return [t(WORDS.range, { answer: plainText(answers[0]!), least: least!, most: most! })];
  if (key.kind === 'gaps') return listed(answers, '; ');
  return listed(answers, 'several' in key && key.several ? ', ' : t(WORDS.or));
}
