import { css, html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { GAP, placeOf, sideOf, type Deal } from '../../../engine/tile-puzzle/board.js';
import { drawTile } from '../art/tiles.js';

/** Tiles keep their nodes, in the order dealt, so that a change of place is a glide. */
export function drawTray({ board }: Deal, tiles: number[], over?: unknown) {
  const side = sideOf(board);
  const drawn = [...board].map((colour, tile) => {
    if (colour === GAP) return null;
    const [row, column] = placeOf(tiles.indexOf(tile), side);
    return html`<div class="tile" .style=${`--row: ${row}; --column: ${column}`}>
      ${guard([colour], () => html`<svg viewBox="0 0 100 100">${drawTile(colour)}</svg>`)}
    </div>`;
  });
  return html`<div class="tray" .style=${`--side: ${side}`}>
    <div class="well" aria-hidden="true">${drawn}<i class="window"></i></div>
    ${over}
  </div>`;
}

export const trayStyles = css`
  .tray {
    --square: calc(100% / var(--side));
    position: relative;
    aspect-ratio: 1;
    border-radius: 4.5%;
    background: #1d4b3e;
    direction: ltr;
    forced-color-adjust: none;
    user-select: none;
    -webkit-user-select: none;
  }
  .well,
  .tray > table {
    position: absolute;
    inset: 2.5%;
  }
  .tile,
  .nudge {
    position: absolute;
    inline-size: var(--square);
    block-size: var(--square);
    transform: translate(calc(var(--column) * 100%), calc(var(--row) * 100%));
  }
  .tile svg,
  .tiles {
    display: block;
    forced-color-adjust: none;
  }
  .well {
    overflow: hidden;
    border-radius: 3%;
    background: #12302a;
  }
  /* Its widest shadow dims the outer ring of tiles, which need not match the target. */
  .window {
    position: absolute;
    inset: calc(var(--square) - 0.13em);
    border: 0.26em solid var(--gold);
    border-radius: 4%;
    box-shadow:
      0 0 0 0.08em #12302a,
      inset 0 0 0 0.06em #12302a,
      0 0 0 100vmax #12302a2e;
  }
  @media (prefers-reduced-motion: no-preference) {
    .tile {
      transition: transform 0.13s ease-out;
    }
  }
`;
