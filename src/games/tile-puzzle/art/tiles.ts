import { html, svg } from 'lit';
import { COLOURS, placeOf } from '../../../engine/tile-puzzle/board.js';

type Look = [face: string, edge: string, ink: string, shape: string];

/** Each colour has a shape too, which tells it apart without colour vision. */
const LOOKS: Record<string, Look> = {
  A: ['#e23d3d', '#961c22', '#fff', 'M50 25a21 21 0 1 0 .1 0z'],
  B: ['#ffd23f', '#b98606', '#5a3b00', 'M50 25l22 39H28z'],
  C: ['#2a9d58', '#14612f', '#fff', 'M33 29h34v34H33z'],
  D: ['#2f7de1', '#154a98', '#fff', 'M50 21l22 25-22 25-22-25z'],
  E: ['#9557c7', '#5a2c86', '#fff', 'M50 22l7 16 18 2-13 12 3 17-15-9-15 9 3-17-13-12 18-2z'],
  F: ['#fff7e2', '#bfae83', '#33291a', 'M44 25h12v15h15v12H56v15H44V52H29V40h15z'],
};
const BACK: Look = ['#2f6d5b', '#16392f', '#4a8c78', 'M50 39l7 7-7 7-7-7z'];

const TRAY = '#1d4b3e';

/** Draws a tile 100 units square. With no colour, it is face down. */
export function drawTile(colour = '') {
  const [face, edge, ink, shape] = LOOKS[colour] ?? BACK;
  return svg`<rect x="4" y="8" width="92" height="88" rx="15" fill=${edge} />
    <rect x="4" y="4" width="92" height="84" rx="15" fill=${face} />
    <path d="M12 22q0-11 12-11h22" fill="none" stroke="#fff5" stroke-width="3.5" stroke-linecap="round" />
    <path d=${shape} fill=${ink} stroke=${ink} stroke-width="4" stroke-linejoin="round" />`;
}

function drawAt(square: number, side: number, tile: unknown) {
  const [row, column] = placeOf(square, side);
  return svg`<g transform="translate(${100 * column} ${100 * row})">${tile}</g>`;
}

const inTray = (side: number, content: unknown) =>
  html`<svg
    class="tiles"
    viewBox="-14 -14 ${100 * side + 28} ${100 * side + 28}"
    aria-hidden="true"
  >
    <rect x="-14" y="-14" width=${100 * side + 28} height=${100 * side + 28} rx="26" fill=${TRAY} />
    ${content}
  </svg>`;

export function drawTarget(target: string) {
  const side = Math.sqrt(target.length);
  const tiles = [...target].map((colour, square) => drawAt(square, side, drawTile(colour)));
  return inTray(side, tiles);
}

/** Draws the board face down, with one tile of each colour fanned out on top. */
export function drawCover(side: number) {
  const backs = Array.from({ length: side * side }, (_, square) =>
    drawAt(square, side, drawTile()),
  );
  const tossed = [...COLOURS].map((colour, at) => {
    const turn = (at - 2.5) * 13;
    const placed = `scale(${side / 5}) rotate(${turn} 250 400) translate(200 14)`;
    return svg`<g transform=${placed}>${drawTile(colour)}</g>`;
  });
  return inTray(side, [backs, tossed]);
}
