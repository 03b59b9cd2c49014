import { html } from 'lit';
import type { Translator } from '../../engine/translator.js';
import { BUILDER } from './wording.js';

/** A server with LTI marks the builders that it serves. A page that was saved as a file keeps the mark. */
export const isLtiOffered = (builder: Element) =>
  builder.hasAttribute('data-lti') && location.protocol.startsWith('http');

/** Recommends LTI, and says how to take the game there as the file that `download` gives. */
export function drawLtiOffer(download: () => void, t: Translator) {
  const { title, about, steps, action } = t(BUILDER.lti);
  return html`<div class="lti-offer">
    <h4>${title}</h4>
    <p>${about}</p>
    <ol class="how">
      ${steps.map((step) => html`<li>${step}</li>`)}
    </ol>
    <button @click=${download}>${action}</button>
  </div>`;
}
