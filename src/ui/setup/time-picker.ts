import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import type { ExtraTime } from '../../engine/questions/timing.js';
import type { Translator } from '../../engine/translator.js';
import { SETUP } from './wording.js';

const TIMES = [1, 1.5, 2, 'unlimited'] as const;

/**
 * Draws the list that sets one player's time for questions. `placeholder` is shown until a time is
 * chosen, where the present one must stay private.
 */
export function drawTimePicker(
  name: string,
  chosen: ExtraTime | undefined,
  choose: (time: ExtraTime) => void,
  t: Translator,
  placeholder?: string,
) {
  const onChange = ({ target }: Event) =>
    choose(TIMES.find((time) => String(time) === (target as HTMLSelectElement).value)!);
  return html`<li>
    <bdi>${name}</bdi>
    <select aria-label=${t(SETUP.timeFor, { name })} @change=${onChange}>
      ${placeholder && html`<option disabled .selected=${!chosen}>${placeholder}</option>`}
      ${TIMES.map(
        (time) =>
          html`<option value=${time} .selected=${live(time === chosen)}>
            ${t(SETUP.times[time])}
          </option>`,
      )}
    </select>
  </li>`;
}
