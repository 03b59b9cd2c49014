import { css, html } from 'lit';
import type { Prose } from '../../engine/questions/prose.js';
import type { Feedback } from '../../engine/questions/record.js';
import type { Translator } from '../../engine/translator.js';
import { drawProse } from './prose.js';
import { QUESTION } from './wording.js';

function drawSaid(said: Prose, t: Translator, name?: string) {
  return html`<dt>${name ? t(QUESTION.said, { name }) : t(QUESTION.youSaid)}</dt>
    <dd>${drawProse(said)}</dd>`;
}

function drawWorking(working: Prose[], t: Translator) {
  if (!working.length) return null;
  return html`<dt>${t(QUESTION.working)}</dt>
    <dd>${working.map((line) => html`<div>${drawProse(line)}</div>`)}</dd>`;
}

/**
 * Draws the answer and its working, after what the pupil said if that was wrong. With no `name`, it
 * addresses the pupil as “you”.
 */
export function drawSolution(feedback: Feedback, t: Translator, name?: string) {
  const { correct, said, advice, solution } = feedback;
  const answer =
    solution &&
    html`<dt>${t(QUESTION.answer)}</dt>
      <dd class="answer">${drawProse(solution.answer)}</dd>
      ${drawWorking(solution.working, t)}`;
  return html`<dl class="solution prose">
    ${said && !correct ? drawSaid(said, t, name) : null}
    ${
      advice &&
      html`<dt>${t(QUESTION.advice)}</dt>
        <dd class="advice" dir="auto">${drawProse(advice)}</dd>`
    }
    ${answer}
  </dl>`;
}

export const solutionStyles = css`
  .solution {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.35em 0.7em;
    align-items: baseline;
    margin: 0;
  }
  .solution dt {
    color: var(--soft);
    font-size: 0.9em;
  }
  .solution dd {
    margin: 0;
  }
  .solution div + div {
    margin-block-start: 0.25em;
  }
  .solution .answer {
    font-size: 1.15em;
    font-weight: 700;
  }
`;
