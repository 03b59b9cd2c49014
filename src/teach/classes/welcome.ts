import { html } from 'lit';
import type { Translator } from '../../engine/translator.js';
import { icon } from '../../ui/icons.js';
import type { PageContext } from '../page-context.js';
import { TOP_BAR } from '../top-bar-wording.js';
import { drawNewClass } from './new-class.js';
import { WELCOME } from './wording.js';

/** The link keeps the page's query, which may name its language. */
export const drawOtherPages = (t: Translator) =>
  html`<p class="other-pages">
    <a href="learn${location.search}">${t(WELCOME.forPupils)}</a>
  </p>`;

/** Draws the first of the three presses that start a quick game. */
export function drawPlayNow(page: PageContext) {
  const { t } = page;
  return html`<div class="play-now panel">
    <button id="play-now" class="primary" @click=${() => page.go({ screen: 'play' })}>
      ${icon('play')}${t(TOP_BAR.play)}
    </button>
    <p>${t(WELCOME.playNow)}</p>
  </div>`;
}

/** On the download's own computer, the way back needs no link. */
const drawWayBack = ({ computer, t }: PageContext) =>
  computer.isHere ? null : html`<p>${t(WELCOME.haveClasses)}</p>`;

/** A library belongs to a teacher's secret link, which comes with their first class. */
export const drawNoLibrary = (page: PageContext) =>
  html`<div class="welcome stack">
    <p class="lead">${page.t(WELCOME.noLibrary)}</p>
    ${drawNewClass(page)} ${drawWayBack(page)}
  </div>`;

/** Draws what someone sees who has no working link. */
export function drawWelcome(page: PageContext) {
  const { t } = page;
  return html`<div class="welcome stack">
    ${drawPlayNow(page)}
    <h3>${t(WELCOME.classes)}</h3>
    <p class="lead">${t(WELCOME.lead)}</p>
    ${drawNewClass(page)}
    <ol>
      ${t(WELCOME.steps).map(
        ({ title, text }, at) =>
          html`<li class="panel">
            <h4><span class="number" aria-hidden="true">${at + 1}</span>${title}</h4>
            <p class="soft">${text}</p>
          </li>`,
      )}
    </ol>
    ${drawWayBack(page)} ${drawOtherPages(t)}
  </div>`;
}
