// The built-in questions' part of the form. The browser of topics brings the whole library with it,
// so it is downloaded only when it is first drawn.
import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { until } from 'lit/directives/until.js';
import type { Translator } from '../../engine/translator.js';
import { WORDING } from '../../ui/wording.js';
import { QUESTIONS } from '../wording.js';
import type { BrowserContext } from './topic-browser.js';

function drawUntilLoaded(t: Translator) {
  const outcome = import('./topic-browser.js').then(
    () => null,
    () => html`<p class="caution" role="alert">${t(WORDING.loadFailed)}</p>`,
  );
  return until(outcome, html`<p class="soft">${t(WORDING.loading)}</p>`);
}

export function drawBuiltInQuestions(context: BrowserContext) {
  const { t } = context;
  const isLoaded = !!customElements.get('chalk-topic-browser');
  return html`<h4>${t(QUESTIONS.builtIn)}</h4>
    ${isLoaded ? null : guard([t], () => drawUntilLoaded(t))}
    <chalk-topic-browser .context=${context}></chalk-topic-browser>`;
}
