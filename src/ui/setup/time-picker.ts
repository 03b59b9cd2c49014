import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import type { ExtraTime } from '../../engine/questions/timing.js';
import type { Translator } from '../../engine/translator.js';
import { SETUP } from './wording.js';

const TIMES = [1, 1.5, 2, 'unlimited'] as const;

/** `unchosen` is shown for a time that is not to be told. */
export function drawTimePicker(
  name: string,
  chosen: ExtraTime | undefined,
  choose: (time: ExtraTime) => void,
  t: Translator,
  unchosen?: string,
) {
  const onChange = ({ target }: Event) =>
    choose(TIMES.find((time) => String(time) === (target as HTMLSelectElement).value)!);
  return html`<li>
    <bdi>${name}</bdi>
    <select aria-label=${t(SETUP.timeFor, { name })} @change=${onChange}>
      ${unchosen && html`<option disabled .selected=${!chosen}>${unchosen}</option>`}
      ${TIMES.map(
        (time) =>
          html`<option value=${time} .selected=${live(time === chosen)}>
            ${t(SETUP.times[time])}
          </option>`,
      )}
    </select>
  </li>`;
}
