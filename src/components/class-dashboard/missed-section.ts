// The questions that a class is missing in its sprint and, afterwards, those to go over.
import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { drawCheckbox } from '../../authoring/controls.js';
import type { Translator } from '../../engine/translator.js';
import type { MissedQuestion, MissedSummary, Overview } from '../../protocol/messages.js';
import { drawProse } from '../../ui/question/prose.js';
import { drawWithDiagramApart } from './diagram-apart.js';
import type { MissedReview } from './missed-review.js';
import { LEADERS, MISSED } from './wording.js';

export interface MissedContext {
  t: Translator;
  review: MissedReview;
  project(): void;
}

function drawSummary({ prompt, missed, asked, isExample }: MissedSummary, t: Translator) {
  const { words, diagram } = drawWithDiagramApart(prompt);
  return html`<div class="prose missed-prompt" dir="auto">${words}</div>
    ${diagram}
    <small class="soft">${t(LEADERS.missedOf, { missed, asked })}</small>
    ${isExample ? html`<p class="soft hint">${t(MISSED.example)}</p>` : null}`;
}

function drawWrongAnswers({ t, review }: MissedContext, missed: MissedQuestion) {
  const { wrongAnswers } = missed;
  const onToggle = ({ target }: Event) => {
    if ((target as HTMLDetailsElement).open) review.noteRead(missed);
  };
  return html`<details @toggle=${onToggle}>
    <summary>${t(MISSED.readAnswers, { count: wrongAnswers.length })}</summary>
    <p class="soft hint">${missed.isExample ? t(MISSED.toExample) : null} ${t(MISSED.tickNote)}</p>
    ${wrongAnswers.map((answer) =>
      drawCheckbox(
        html`<span class="prose" dir="auto">${drawProse(answer.said)}</span>
          <small class="soft">${t(MISSED.times, { count: answer.count })}</small>`,
        review.isApproved(answer),
        (isOn) => review.approve(answer, isOn),
      ),
    )}
  </details>`;
}

function drawToGoOver(context: MissedContext) {
  const { t, review, project } = context;
  const begin = () => {
    review.show({ index: 0, hasAnswer: false });
    project();
  };
  const drawItem = (missed: MissedQuestion) =>
    html`<li>
      ${drawSummary({ ...missed, prompt: missed.question.prompt }, t)}
      ${drawWrongAnswers(context, missed)}
    </li>`;
  return html`<section class="missed-questions">
    <h3>${t(MISSED.most)}</h3>
    <button @click=${begin}>${t(MISSED.goOver)}</button>
    <ol>
      ${review.questions.map((missed) => keyed(missed, drawItem(missed)))}
    </ol>
  </section>`;
}

export function drawMissedQuestions(context: MissedContext, { sprint, isUnderWay }: Overview) {
  const { t, review } = context;
  if (review.questions.length) return drawToGoOver(context);
  if (!isUnderWay || !sprint?.missed.length) return null;
  return html`<section class="missed-questions">
    <h3>${t(MISSED.now)}</h3>
    <ol>
      ${sprint.missed.map((summary) => html`<li>${drawSummary(summary, t)}</li>`)}
    </ol>
  </section>`;
}
