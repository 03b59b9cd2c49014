import { html } from 'lit';
import type { Translator } from '../../engine/translator.js';
import { onSinglePress } from './page.js';
import { ADMIN } from './wording.js';

export interface Question {
  /** The id of its Cancel button, to which whoever asks the question moves the focus. */
  cancelId: string;
  title: string;
  consequence: string;
  /** What the button that goes ahead says. */
  label: string;
  act(): unknown;
  cancel(): void;
}

/** Asks before something is done that cannot be undone. */
export function drawQuestion(question: Question, t: Translator) {
  const { cancelId, title, consequence, label, act, cancel } = question;
  return html`<div
    class="caution"
    role="group"
    aria-labelledby="${cancelId}-question"
    @keydown=${({ key }: KeyboardEvent) => key === 'Escape' && cancel()}
  >
    <p id="${cancelId}-question"><b>${title}</b> ${consequence}</p>
    <div class="buttons">
      <button @click=${onSinglePress(act)}>${label}</button>
      <button id=${cancelId} class="second" @click=${onSinglePress(cancel)}>
        ${t(ADMIN.teachers.cancel)}
      </button>
    </div>
  </div>`;
}
