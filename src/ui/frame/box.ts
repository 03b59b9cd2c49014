import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Translator } from '../../engine/translator.js';

/**
 * Draws the outer box of every public element. `#title` gives it its accessible name, and it holds
 * the focus when no control can. Its content is keyed by the translator, so a change of language
 * replaces every private element inside it.
 */
export const drawBox = (content: unknown, t: Translator) =>
  html`<div
    class="frame"
    part="frame"
    role="group"
    lang=${t.tag}
    aria-labelledby="title"
    tabindex="-1"
    data-focus="for-now"
  >
    ${keyed(t, content)}
  </div>`;
