import { html } from 'lit';
import { OUTCOMES } from '../../../engine/escape/outcomes.js';
import type { Translator } from '../../../engine/translator.js';
import { emblem } from '../art/outcomes.js';
import { drawTerrain, UNIT } from '../art/terrain.js';
import { CARDS } from '../renderer/wording.js';
import { PRINT } from './wording.js';

export const drawRules = (t: Translator) =>
  html`<section class="rules-page">
    <h1>${t(PRINT.rules)}</h1>
    <p><b>${t(PRINT.drawing)}</b></p>
    <ol>
      ${t(PRINT.steps).map((step) => html`<li>${step}</li>`)}
    </ol>
    <ul class="legend">
      ${Object.entries(t(PRINT.legend)).map(
        ([mark, meaning]) =>
          html`<li><svg viewBox="0 0 ${UNIT} ${UNIT}">${drawTerrain([mark])}</svg>${meaning}</li>`,
      )}
    </ul>
    <table>
      <tr>
        ${t(PRINT.chance).map((heading) => html`<th>${heading}</th>`)}
      </tr>
      ${OUTCOMES.map(
        (outcome, at) =>
          html`<tr>
            <td>${at + 1}</td>
            <td>${emblem(outcome)} <b>${t(CARDS[outcome][0])}</b></td>
            <td>${t(CARDS[outcome][1])}</td>
          </tr>`,
      )}
    </table>
    <ul class="notes">
      ${Object.values(t(PRINT.notes)).map((note) => html`<li>${note}</li>`)}
    </ul>
    <p>${t(PRINT.credit)}</p>
  </section>`;
