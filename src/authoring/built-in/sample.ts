import { html } from 'lit';
import { listsOf } from '../../engine/questions/lists.js';
import type { Family } from '../../engine/questions/catalogue.js';
import { samplesOfFamily } from '../../engine/questions/contents.js';
import type { Prose } from '../../engine/questions/prose.js';
import type { Key } from '../../engine/questions/question.js';
import type { Translator } from '../../engine/translator.js';
import { drawStillFigure } from '../../ui/question/figure.js';
import { drawProse } from '../../ui/question/prose.js';
import { QUESTIONS } from '../wording.js';
import { BROWSER } from './wording.js';

function drawChoices(key: Key, t: Translator) {
  if (key.kind !== 'choice') return null;
  const drawChoice = (choice: Prose) => html`<li>${drawProse(choice)}</li>`;
  return html`<ul class="family-choices" aria-label=${t(BROWSER.choices)}>
    ${key.choices.map(drawChoice)}
  </ul>`;
}

/** Draws one of a family's samples, counted from 0, with its answer and its worked solution. */
export function drawSample(family: Family, at: number, t: Translator) {
  const { prompt, key, answer, working, figure } = samplesOfFamily(family, at + 1, t)[at]!;
  const graph = drawStillFigure({ figure }, t);
  return html`<div class="prose">
      <div>${drawProse(prompt)}</div>
      ${listsOf(key).map((each) => drawChoices(each, t))}
      <div class="family-solution">
        <div><b>${t(QUESTIONS.answer)}</b> ${drawProse(answer)}</div>
        <div class="soft">
          <b>${t(BROWSER.working)}</b> ${working.map((step) => html`${drawProse(step)} `)}
        </div>
      </div>
    </div>
    ${graph && html`<div class="thumbnail">${graph}</div>`}`;
}
