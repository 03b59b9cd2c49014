import { html } from 'lit';
import type { Translator } from '../../engine/translator.js';
import type { PageContext } from '../page-context.js';
import { drawNewClass } from './new-class.js';
import { WELCOME } from './wording.js';

/** The links keep the page's query, which may name its language. */
export const drawOtherPages = (t: Translator) =>
  html`<p class="other-pages">
    <a href="class${location.search}">${t(WELCOME.quickGame)}</a>
    <a href="learn${location.search}">${t(WELCOME.forPupils)}</a>
  </p>`;

/** Draws what someone sees who has no working link. */
export function drawWelcome(page: PageContext) {
  const { t } = page;
  return html`<div class="welcome stack">
    <p class="lead">${t(WELCOME.lead)}</p>
    ${drawNewClass(page)}
    <ol>
      ${t(WELCOME.steps).map(
        ({ title, text }, at) =>
          html`<li class="panel">
            <h3><span class="number" aria-hidden="true">${at + 1}</span>${title}</h3>
            <p class="soft">${text}</p>
          </li>`,
      )}
    </ol>
    <p>${t(WELCOME.haveClasses)}</p>
    ${drawOtherPages(t)}
  </div>`;
}
