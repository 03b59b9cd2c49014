import { html, nothing } from 'lit';
import type { Translator } from '../../engine/translator.js';
import { WORDING } from '../wording.js';

export interface Next {
  label: string;
  press(): void;
}

/** One button that stays in place and changes its job, so that the focus stays with it. */
export const drawNextButton = (next: Next | undefined, isComputers: boolean, t: Translator) =>
  html`<button
    class="primary next"
    part="button"
    data-focus
    aria-disabled=${next ? nothing : 'true'}
    @click=${() => next?.press()}
  >
    ${next?.label ?? t(isComputers ? WORDING.computerPlaying : WORDING.wait)}
  </button>`;
