import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Translator } from '../../engine/translator.js';

/**
 * The outer box of every element. It is named by `#title`, and holds a focus that has no other home.
 * All that is in it is drawn afresh in a new language.
 */
export const box = (content: unknown, t: Translator) =>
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
