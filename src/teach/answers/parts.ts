// What the views of answers share: a question, a verdict and a score.
import { html } from 'lit';
import type { Phrase } from '../../engine/phrase.js';
import type { Prose } from '../../engine/questions/prose.js';
import type { Bank, DraggedKey } from '../../engine/questions/question.js';
import type { Feedback } from '../../engine/questions/record.js';
import type { Translator } from '../../engine/translator.js';
import { icon } from '../../ui/icons.js';
import { drawStillFigure } from '../../ui/question/figure.js';
import { drawProse } from '../../ui/question/prose.js';
import { ANSWERS } from './wording.js';

export const describeScore = (score: number | null, t: Translator) =>
  score === null ? t(ANSWERS.noScore) : score.toLocaleString(t.tag, { style: 'percent' });

export const drawWords = (words: Prose) => html`<bdi class="prose">${drawProse(words)}</bdi>`;

/** Draws one entry of a `dl.answer-facts`. */
export const drawFact = (label: Phrase, value: unknown, t: Translator) =>
  html`<dt>${t(label)}</dt>
    <dd>${value}</dd>`;

export function drawVerdict(isCorrect: boolean, isAccepted: boolean, t: Translator) {
  if (!isCorrect) return html`<span class="badge bad">${icon('cross')}${t(ANSWERS.wrong)}</span>`;
  const word = t(isAccepted ? ANSWERS.accepted : ANSWERS.right);
  return html`<span class="badge good">${icon('tick')}${word}</span>`;
}

/** `facts` go under the prompt. `placed` is what a pupil did with the question's handles, if it has any. */
export function drawQuestion(
  question: Bank[number],
  facts: unknown,
  t: Translator,
  placed?: Partial<Feedback>,
) {
  const { prompt, figure, key, answer, working } = question;
  const { handles, example } = key.kind === 'drag' ? key : ({} as Partial<DraggedKey>);
  const solution = { answer, working, example };
  const graph = drawStillFigure({ figure, handles }, t, { ...placed, solution });
  const choices =
    key.kind === 'choice'
      ? html`<ul class="asked-choices" aria-label=${t(ANSWERS.choices)}>
          ${key.choices.map((choice) => html`<li>${drawWords(choice)}</li>`)}
        </ul>`
      : null;
  return html`<div class="asked ${graph ? 'has-graph' : ''}">
    <div>
      <div class="asked-prompt prose" dir="auto">${drawProse(prompt)}</div>
      ${choices}
    </div>
    ${graph && html`<div class="thumbnail">${graph}</div>`}
    <div class="spread">${facts}</div>
  </div>`;
}
