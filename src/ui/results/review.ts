// One player's part of the results: their figures, their accuracy by topic, and what they missed.
import { html } from 'lit';
import type { Missed, Review } from '../../engine/questions/record.js';
import { topicName } from '../../engine/questions/wording/topics.js';
import type { Standing } from '../../engine/standings.js';
import type { Translator } from '../../engine/translator.js';
import { seatMark } from '../icons.js';
import { drawStillFigure } from '../question/figure.js';
import { drawProse } from '../question/prose.js';
import { drawSolution } from '../question/solution.js';
import { figureText } from './standings-table.js';
import { FIGURES, RESULTS } from './wording.js';

/** Draws one of a game's own numbers, such as moves or hints. */
function drawStatistic([name, value]: [string, number], t: Translator) {
  return html`<div>
    <dt>${t(FIGURES[name]) ?? name}</dt>
    <dd>${figureText(name, value, t)}</dd>
  </div>`;
}

function drawTopic({ topic, right, asked }: Review['topics'][number], t: Translator) {
  return html`<li class="topic">
    <span>${topicName(topic, t)}</span>
    <svg viewBox="0 0 60 8" aria-hidden="true">
      <rect width="60" height="8" rx="4" />
      <rect width=${(60 * right) / asked} height="8" rx="4" />
    </svg>
    <span>${t(RESULTS.outOf, { right, asked })}</span>
  </li>`;
}

function drawMissedQuestion({ question, ...feedback }: Missed, t: Translator) {
  const graph = drawStillFigure(question, t, feedback);
  return html`<li>
    <div class="asked prose">${drawProse(question.prompt)}</div>
    ${graph && html`<div class="thumbnail">${graph}</div>`}
    ${feedback.response === null ? html`<p class="soft">${t(RESULTS.outOfTime)}</p>` : null}
    ${drawSolution(feedback, t)}
  </li>`;
}

function drawMissed(missed: Missed[], t: Translator) {
  if (!missed.length) return null;
  return html`<details>
    <summary>${t(RESULTS.missed, { count: missed.length })}</summary>
    <ul class="missed">
      ${missed.map((each) => drawMissedQuestion(each, t))}
    </ul>
  </details>`;
}

export function drawReviewDetails({ topics, missed, figures }: Review, t: Translator) {
  const statistics = figures && Object.entries(figures).map((each) => drawStatistic(each, t));
  return html`${statistics && html`<dl class="figures">${statistics}</dl>`}
    <ul>
      ${topics.map((each) => drawTopic(each, t))}
    </ul>
    ${drawMissed(missed, t)}`;
}

export const drawReview = ({ player, name }: Standing, review: Review, t: Translator) =>
  html`<section class="review">
    <p class="who">${seatMark(player)}<bdi>${name}</bdi></p>
    ${drawReviewDetails(review, t)}
  </section>`;
