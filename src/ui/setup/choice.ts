import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Choice } from '../scene.js';

export function drawChoice(
  { name, label, options }: Choice,
  chosen: string | undefined,
  choose: (name: string, value: string) => void,
) {
  return html`<div class="choice" role="radiogroup" aria-label=${label}>
    ${Object.entries(options).map(
      ([value, text]) =>
        html`<label>
          <input
            type="radio"
            name=${name}
            .checked=${live(value === chosen)}
            @change=${() => choose(name, value)}
          />
          <span>${text}</span>
        </label>`,
    )}
  </div>`;
}
