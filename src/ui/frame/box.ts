import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { currentLanguage } from '../../engine/language.js';

/**
 * The outer box of every element. It is named by `#title`, and holds a focus that has no other home.
 * All that is in it is drawn afresh in a new language.
 */
export const box = (content: unknown) =>
  html`<div
    class="frame"
    part="frame"
    role="group"
    lang=${currentLanguage().tag}
    aria-labelledby="title"
    tabindex="-1"
    data-focus="for-now"
  >
    ${keyed(currentLanguage(), content)}
  </div>`;
