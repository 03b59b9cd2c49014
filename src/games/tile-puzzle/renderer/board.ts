import { css, html } from 'lit';
import { property } from 'lit/decorators.js';
import {
  beside,
  centreOf,
  GAP,
  placeOf,
  sideOf,
  WAYS,
  type Deal,
  type Way,
} from '../../../engine/tile-puzzle/board.js';
import { positionOf } from '../../../engine/tile-puzzle/state.js';
import type { Translator } from '../../../engine/translator.js';
import { stopFling } from '../../../ui/browser/stop-fling.js';
import { define } from '../../../ui/define.js';
import { icon } from '../../../ui/icons.js';
import { LightDomElement } from '../../../ui/light-dom-element.js';
import { Gestures, pushFrom, type Push } from './gestures.js';
import { drawTray, trayStyles } from './tray.js';
import { SCREEN } from './wording.js';

/** Lists the numbers of a square board's squares, row by row. */
export function rowsOf(squares: string): number[][] {
  const side = sideOf(squares);
  const indexes = [...Array(side).keys()];
  return indexes.map((row) => indexes.map((column) => row * side + column));
}

function nameOf({ board, target }: Deal, square: number, centre: number[], t: Translator): string {
  const tile = board[square]!;
  const wanted = target[centre.indexOf(square)];
  if (!wanted) return t(SCREEN.tiles[tile]!);
  const names = { tile: t(SCREEN.tiles[tile]!), wanted: t(SCREEN.tiles[wanted]!) };
  return t(tile === wanted ? SCREEN.matches : SCREEN.wants, names);
}

/**
 * One player's tiles. A still, unseen table lies over them. A screen reader reads that table, and
 * it takes the presses, so they land on the right square even while tiles are gliding.
 */
class Board extends LightDomElement {
  static override styles = [
    trayStyles,
    css`
      chalk-tiles {
        display: block;
      }
      .tray > table {
        inline-size: 95%;
        block-size: 95%;
        border-collapse: collapse;
        border-radius: 3%;
        outline-color: #fff;
        table-layout: fixed;
        touch-action: none;
        -webkit-tap-highlight-color: transparent;
      }
      .tray td {
        padding: 0;
      }
      /* It is contained, so that new words do not lay the table out again. */
      .tray td span {
        display: block;
        contain: strict;
        inline-size: 1px;
        block-size: 1px;
        color: transparent;
        white-space: nowrap;
      }
      .tray td.pushable {
        cursor: pointer;
      }
      .nudge {
        display: grid;
        place-items: center;
        border-radius: 20%;
        box-shadow:
          0 0 0 0.2em #fff,
          0 0 0 0.35em #12302a;
      }
      .nudge .icon {
        inline-size: 50%;
        block-size: 50%;
        padding: 4%;
        border-radius: 50%;
        background: #12302a;
        color: #fff;
        stroke-width: 3;
        translate: calc(var(--across) * 100%) calc(var(--down) * 100%);
      }
      .hinting {
        position: absolute;
        inset: 2.5%;
        pointer-events: none;
      }
    `,
  ];

  @property({ attribute: false }) deal!: Deal;
  @property({ attribute: false }) tiles!: number[];
  @property({ attribute: false }) hint?: Way;
  @property({ attribute: false }) label = '';
  @property({ attribute: false }) help = '';
  /** Makes a move. It is absent when this board cannot be played here. */
  @property({ attribute: false }) push?: (push: Push) => void;

  private readonly gestures = new Gestures((square, swiped) => {
    const pressed = pushFrom(square, this.gapAt, sideOf(this.tiles));
    // A swipe toward the gap pushes the whole line, as a tap does. Any other slides one tile its
    // way.
    const push = !swiped || pressed?.gap === swiped ? pressed : { gap: swiped, tiles: 1 };
    if (push) this.push?.(push);
  });

  private get gapAt(): number {
    return this.tiles.indexOf(this.deal.board.indexOf(GAP));
  }

  private drawHint(gap: Way) {
    const side = sideOf(this.tiles);
    const [row, column] = placeOf(beside(this.gapAt, gap, side), side);
    const [gapRow, gapColumn] = placeOf(this.gapAt, side);
    const place = `--row: ${row}; --column: ${column}; --down: ${gapRow - row}; --across: ${gapColumn - column}`;
    return html`<div class="hinting">
      <div class="nudge" .style=${place}>${icon('arrow', 90 + 90 * WAYS.indexOf(gap))}</div>
    </div>`;
  }

  protected override render() {
    const { gestures, gapAt } = this;
    const position = positionOf(this.deal, this.tiles);
    const side = sideOf(this.tiles);
    const centre = centreOf(side);
    const gap = placeOf(gapAt, side);
    const isInLine = (square: number) =>
      square !== gapAt && placeOf(square, side).some((line, axis) => line === gap[axis]);
    const drawCell = (square: number) =>
      html`<td data-square=${square} class=${this.push && isInLine(square) ? 'pushable' : ''}>
        <span>${nameOf(position, square, centre, this.t)}</span>
      </td>`;
    const table = html`<table
      role="grid"
      tabindex="0"
      aria-label=${this.label}
      aria-description=${this.help}
      ?data-focus=${!!this.push}
      @touchstart=${stopFling}
      @pointerdown=${gestures.press}
      @pointermove=${gestures.drag}
      @pointerup=${gestures.release}
      @pointercancel=${gestures.release}
      @click=${gestures.click}
    >
      ${rowsOf(position.board).map(
        (row) =>
          html`<tr>
            ${row.map(drawCell)}
          </tr>`,
      )}
    </table>`;
    return drawTray(this.deal, this.tiles, [table, this.hint && this.drawHint(this.hint)]);
  }
}

define('chalk-tiles', Board);
