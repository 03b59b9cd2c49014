import { html } from 'lit';
import { COUNT_UP } from './wording.js';

function draw({ t, view, actions: [action], send }) {
  const drawButton = (amount) =>
    html`<button @click=${() => send({ ...action, amount })}>
      ${t(COUNT_UP.add, { amount })}
    </button>`;
  return html`<p class="count">${t(COUNT_UP.count, view)}</p>
    ${action && [1, 2].map(drawButton)}`;
}

export const renderer = {
  beats: (happenings, view, t) => [{ words: t(COUNT_UP.count, view) }],
  draw,
  limitMs: () => null,
};
