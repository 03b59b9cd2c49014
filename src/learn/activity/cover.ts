import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { until } from 'lit/directives/until.js';
import type { Translator } from '../../engine/translator.js';

async function loadThumbnail(tag: string, t: Translator) {
  const { findGame } = await import('../../games/index.js');
  return (await findGame(tag)?.load.form())?.drawThumbnail(t);
}

/** Draws the picture on a game's box. It is only decoration, so nothing waits for it. */
export const drawCover = (tag: string, t: Translator) =>
  html`<div class="cover" aria-hidden="true">
    ${guard([tag, t], () => until(loadThumbnail(tag, t).catch(() => null)))}
  </div>`;
