// What a pupil's list and an activity's page both draw.
import { html } from 'lit';
import type { Translator } from '../engine/translator.js';
import { icon } from '../ui/icons.js';
import type { Visit } from './visit.js';
import { LEARN } from './wording.js';

export const drawBackButton = (visit: Visit, t: Translator) =>
  html`<button @click=${() => visit.closeGame()}>${icon('arrow', 180)}${t(LEARN.back)}</button>`;

export const drawOpening = (words: string) =>
  html`<h1 class="opening soft" tabindex="-1" data-focus>${words}</h1>`;

/** Draws any screen but a game, under the visit's notice. */
export function drawColumn({ notice, isOffline }: Visit, screen: unknown, t: Translator) {
  // Both may say that the server is out of reach, and once is enough.
  const warning = isOffline ? t(LEARN.offline) : notice;
  return html`<div class="announced notices" role="alert">
      ${warning && html`<p class="notice">${warning}</p>`}
    </div>
    <div class="column">${screen}</div>`;
}
