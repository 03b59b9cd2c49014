import { html, nothing } from 'lit';
import type { Translator } from '../../engine/translator.js';
import { WORDING } from '../wording.js';

export interface NextStep {
  label: string;
  press(): void;
}

/**
 * Draws a game's main button. It stays in place and changes its job, so that the focus stays with
 * it. With no `next`, it is disabled and says to wait.
 */
export const drawNextButton = (
  next: NextStep | undefined,
  isComputersTurn: boolean,
  t: Translator,
) =>
  html`<button
    class="primary next"
    part="button"
    data-focus
    aria-disabled=${next ? nothing : 'true'}
    @click=${() => next?.press()}
  >
    ${next?.label ?? t(isComputersTurn ? WORDING.computerPlaying : WORDING.wait)}
  </button>`;
