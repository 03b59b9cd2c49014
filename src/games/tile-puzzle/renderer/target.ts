import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Deal } from '../../../engine/tile-puzzle/board.js';
import type { Translator } from '../../../engine/translator.js';
import { drawTarget } from '../art/tiles.js';
import { rowsOf } from './board.js';
import { SCREEN } from './wording.js';

/** Draws the pattern to make, with a table of it for a screen reader. */
export function drawTargetArea({ target }: Deal, t: Translator, isCovered = false) {
  const drawRow = (row: number[]) =>
    html`<tr>
      ${row.map((square) => html`<td>${t(SCREEN.tiles[target[square]!])}</td>`)}
    </tr>`;
  const words = html`<div class="unseen">
    <table role="table" aria-label=${t(SCREEN.target)}>
      ${rowsOf(target).map(drawRow)}
    </table>
  </div>`;
  const draw = () =>
    isCovered ? drawTarget(target.replace(/./g, '?')) : [drawTarget(target), words];
  return html`<div class="target" part="target">
    <p aria-hidden="true">${t(SCREEN.target)}</p>
    <div class="slot">
      <div class="square">${guard([target, isCovered], draw)}</div>
    </div>
  </div>`;
}
