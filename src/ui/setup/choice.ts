import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Translator } from '../../engine/translator.js';
import type { Choice } from './preview.js';

/** Draws a setting that the players choose, as a row of radio buttons. */
export function drawChoice(
  { name, label, options }: Choice,
  chosen: string | undefined,
  choose: (name: string, value: string) => void,
  t: Translator,
) {
  return html`<div class="choice" role="radiogroup" aria-label=${t(label)}>
    ${Object.entries(options).map(
      ([value, text]) =>
        html`<label>
          <input
            type="radio"
            name=${name}
            .checked=${live(value === chosen)}
            @change=${() => choose(name, value)}
          />
          <span>${t(text)}</span>
        </label>`,
    )}
  </div>`;
}
