import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Translator } from '../../../engine/translator.js';
import type { MissedQuestion } from '../../../protocol/messages.js';
import { drawStillFigure } from '../../../ui/question/figure.js';
import { drawProse } from '../../../ui/question/prose.js';
import { drawSolution } from '../../../ui/question/solution.js';
import { drawWithDiagramApart } from '../diagram-apart.js';
import type { MissedReview } from '../missed-review.js';
import { LEADERS, MISSED } from '../wording.js';

function drawAnswer(missed: MissedQuestion, review: MissedReview, t: Translator) {
  const wrong = missed.wrongAnswers.filter((answer) => review.isApproved(answer));
  const drawWrong = () =>
    html`<h4>${t(MISSED.weSaid)}</h4>
      <ul class="wrong-answers">
        ${wrong.map(
          ({ said, count }) =>
            html`<li>
              <span class="prose" dir="auto">${drawProse(said)}</span
              ><small class="soft">${t(MISSED.times, { count })}</small>
            </li>`,
        )}
      </ul>`;
  return html`${drawSolution({ correct: false, solution: missed.solution }, t)}
  ${wrong.length ? drawWrong() : null}`;
}

/** One missed question, first for the class to try and then with its working. */
export function drawReview(review: MissedReview, t: Translator) {
  const { index, hasAnswer } = review.shown!;
  const { questions } = review;
  const missed = questions[index]!;
  const { question, solution } = missed;
  const { words, diagram } = drawWithDiagramApart(question.prompt);
  const figure =
    diagram ?? drawStillFigure(question, t, hasAnswer ? { correct: false, solution } : undefined);
  const isLast = index === questions.length - 1;
  const goTo = (to: number) => review.show(questions[to] && { index: to, hasAnswer: false });
  const goOn = () => (hasAnswer ? goTo(index + 1) : review.show({ index, hasAnswer: true }));
  const onward = hasAnswer ? (isLast ? MISSED.finish : MISSED.next) : MISSED.showAnswer;
  const choices = !hasAnswer && question.choices;
  const asked = html`<div class="prose asked" dir="auto">${words}</div>
    ${
      choices
        ? html`<ul class="wrong-answers">
            ${choices.map((choice) => html`<li class="prose">${drawProse(choice)}</li>`)}
          </ul>`
        : null
    }`;
  return html`<div class="going-over">
    <h3>
      ${t(MISSED.numbered, { number: index + 1, of: questions.length })}
      <small class="soft"
        >${t(LEADERS.missedOf, { missed: missed.missed, asked: missed.asked })}</small
      >
      ${missed.isExample ? html`<small class="soft">${t(MISSED.example)}</small>` : null}
    </h3>
    <div
      class="slide ${figure ? '' : 'words-only'}"
      tabindex="0"
      role="group"
      aria-live="polite"
      aria-label=${t(MISSED.most)}
    >
      <div>${keyed(missed, asked)} ${hasAnswer ? drawAnswer(missed, review, t) : null}</div>
      ${figure && html`<div class="figure">${figure}</div>`}
    </div>
    <div class="buttons">
      <button @click=${() => review.show(undefined)}>${t(MISSED.finish)}</button>
      <button aria-disabled=${index ? nothing : 'true'} @click=${() => index && goTo(index - 1)}>
        ${t(MISSED.previous)}
      </button>
      <button class="primary" part="button" data-focus @click=${goOn}>${t(onward)}</button>
    </div>
  </div>`;
}
