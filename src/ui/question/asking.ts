// What a game's renderer needs in order to ask questions. The card and the marking download later,
// through index.ts, so nothing here may import them.
import { html, type TemplateResult } from 'lit';
import type { QuestionHappening, QuestionView } from '../../engine/questions/attempt.js';
import { plainText, type Prose } from '../../engine/questions/prose.js';
import type { Translator } from '../../engine/translator.js';
import type { Beat } from '../scene.js';
import { ASKING } from './asking-wording.js';

/** The index of “Out of time” among the choices of `ASKING.answered`, after wrong and right. */
const TIMED_OUT = 2;

let readAloud: (answer: Prose) => string = plainText;

/** The reader of mathematics downloads with the questions, and so before any answer is given. */
export function useAnswerReader(reader: typeof readAloud): void {
  readAloud = reader;
}

export function questionBeat(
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
  const { solution, advice = [] } = view.feedback ?? {};
  const verdict = happening.timedOut ? TIMED_OUT : correct;
  return {
    words:
      solution &&
      `${t(ASKING.answered, { verdict, answer: readAloud(solution.answer) })} ${readAloud(advice)}`.trim(),
    sound,
  };
}

/**
 * `serial` must stay the same from a question to its feedback, and differ for the next question.
 */
export const drawQuestionScreen = (scene: unknown, heading: TemplateResult, serial: number) =>
  html`<chalk-asking
    class="veil asking"
    .scene=${scene}
    .heading=${heading}
    .serial=${serial}
  ></chalk-asking>`;
