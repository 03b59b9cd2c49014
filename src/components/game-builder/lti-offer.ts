import { html } from 'lit';
import type { Translator } from '../../engine/translator.js';
import type { OutputOf } from '../../protocol/calls.js';
import { BUILDER } from './wording.js';

/** A server puts this attribute on the builders in the pages that it serves. */
const SERVED = 'data-served';

/** Whether this builder's own server offers LTI. A builder that has no server asks nobody. */
export async function isLtiOffered(builder: Element): Promise<boolean> {
  // A served page that was saved as a file still has the attribute.
  if (!builder.hasAttribute(SERVED) || !location.protocol.startsWith('http')) return false;
  try {
    // `callServer` would bring the wording of every refusal into each copy of the builder.
    const response = await fetch('calls/describeServer', { method: 'POST', body: '{}' });
    const { offersLti }: Partial<OutputOf<'describeServer'>> = await response.json();
    return !!offersLti;
  } catch {
    return false;
  }
}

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
