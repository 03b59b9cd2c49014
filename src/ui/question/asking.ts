import { html, type TemplateResult } from 'lit';
import type { QuestionHappening, QuestionView } from '../../engine/questions/attempt.js';
import type { Translator } from '../../engine/translator.js';
import type { Beat } from '../scene.js';
import { ASKING } from './asking-wording.js';
import { readable } from './readable.js';

export function tellQuestion(
  happening: QuestionHappening,
  name: string,
  view: QuestionView,
  t: Translator,
): Beat {
  if (happening.type === 'unreadable') return { words: happening.reason };
  if (happening.type === 'ask') {
    const seconds = Math.ceil((view.clock?.usualMs ?? 0) / 1000);
    return view.clock ? { words: t(ASKING.asked, { name, seconds }), sound: 'question' } : {};
  }
  const sound = happening.correct ? 'right' : 'wrong';
  const correct = Number(happening.correct);
  if (happening.type !== 'answer')
    return { words: t(ASKING.computerAnswered, { name, correct }), sound };
  const solution = view.feedback?.solution;
  const verdict = happening.timedOut ? 2 : correct;
  return {
    words: solution && t(ASKING.answered, { verdict, answer: readable(solution.answer) }),
    sound,
  };
}

/** `count` tells one asking of a question from the next. */
export const drawAsking = (scene: unknown, heading: TemplateResult, count: number) =>
  html`<chalk-asking
    class="veil asking"
    .scene=${scene}
    .heading=${heading}
    .count=${count}
  ></chalk-asking>`;
