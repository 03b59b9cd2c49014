import { html, nothing } from 'lit';
import type { ScreenContext } from './context.js';
import { CONTROLS } from './wording.js';

interface ConfirmButton {
  label: string;
  /** It also identifies the button, so no two on the screen may have the same. */
  question: string;
  /** More to know before answering, which may change while the question is open. */
  note?: string;
  /** The button's accessible name, where several have the same label. */
  name?: string;
  act(): unknown;
}

/** Draws a button for what cannot be undone, which asks first. */
export function drawConfirmButton(
  { t, screen, focus }: ScreenContext,
  { label, question, note, name, act }: ConfirmButton,
) {
  const ask = () => {
    screen.change({ confirming: question });
    // The focus goes to Cancel, so that a second press of the same key does no harm.
    void focus.moveTo('.confirm button + button');
  };
  const cancel = () => {
    screen.change({ confirming: undefined });
    void focus.moveTo(`[data-asks="${CSS.escape(question)}"]`);
  };
  if (screen.confirming !== question)
    return html`<button data-asks=${question} aria-label=${name ?? nothing} @click=${ask}>
      ${label}
    </button>`;
  return html`<div class="confirm caution" role="group" aria-label=${question}>
    <p>${question} ${note}</p>
    <div class="buttons">
      <button @click=${act}>${label}</button>
      <button @click=${cancel}>${t(CONTROLS.cancel)}</button>
    </div>
  </div>`;
}
