// Draws the board's ladders, snakes and mines.
import { svg } from 'lit';
import type { Jump } from '../../../engine/quiz-ladder/board.js';
import { lineBetween, spineOf, spotOf, spotText, type Spot } from './layout.js';

const RUNG_GAP = 36;
/** The distance from a ladder's middle to each rail. */
const RAIL = 17;

export function drawLadder(ladder: Jump) {
  const { length, at } = lineBetween(ladder);
  const stroke = (from: Spot, to: Spot) => `M${spotText(from)}L${spotText(to)}`;
  const rails = [RAIL, -RAIL].map((side) => stroke(at(-16, side), at(length + 10, side))).join('');
  const count = Math.round(length / RUNG_GAP);
  const rungs = Array.from({ length: count + 1 }, (_, rung) => {
    const along = (rung * (length - 6)) / count;
    return stroke(at(along, RAIL), at(along, -RAIL));
  }).join('');
  return svg`<g class="ladder" fill="none" stroke-linecap="round">
    <path d=${rails + rungs} stroke="#0002" stroke-width="11" transform="translate(4 5)" />
    <path d=${rungs} stroke="#6b3f16" stroke-width="9" />
    <path d=${rungs} stroke="#e8b565" stroke-width="5" />
    <path d=${rails} stroke="#6b3f16" stroke-width="11" />
    <path d=${rails} stroke="#c98a3d" stroke-width="6" />
  </g>`;
}

/** Each skin colours a body, an outline and markings. None is blue, which belongs to the tokens. */
const SKINS = [
  ['#3fa34d', '#1b5a26', '#e4f27a'],
  ['#e4572e', '#84260b', '#ffd9a0'],
  ['#9557c7', '#4d2275', '#f1d3ff'],
  ['#e0558f', '#831c49', '#ffe0ec'],
] as const;

/** The distance from a snake's spine to its side, before it tapers. */
const GIRTH = 14;

function outlineOf(spine: Spot[]): string {
  const side = (sign: number) =>
    spine.map(([x, y], index) => {
      const [fromX, fromY] = spine[index - 1] ?? [x, y];
      const [toX, toY] = spine[index + 1] ?? [x, y];
      const taper = Math.min(1, 0.1 + (spine.length - 1 - index) / 12);
      const reach = (sign * GIRTH * taper) / Math.hypot(toX - fromX, toY - fromY);
      return `${(x - (toY - fromY) * reach).toFixed(1)} ${(y + (toX - fromX) * reach).toFixed(1)}`;
    });
  return `M${[...side(1), ...side(-1).reverse()].join('L')}z`;
}

export function drawSnake(snake: Jump, index = 0) {
  const [skin, edge, markings] = SKINS[index % SKINS.length]!;
  const spine = spineOf(snake);
  const [x, y] = spine[0]!;
  const [neckX, neckY] = spine[2]!;
  const facing = (Math.atan2(y - neckY, x - neckX) * 180) / Math.PI;
  const body = outlineOf(spine);
  // The markings stop short of the tail, which is too thin for them.
  const back = `M${spine.slice(0, -7).map(spotText).join('L')}`;
  return svg`<g class="snake" stroke-linecap="round" stroke-linejoin="round">
    <path d=${body} fill="#0002" transform="translate(4 5)" />
    <path d=${body} fill=${skin} stroke=${edge} stroke-width="3" />
    <path d=${back} fill="none" stroke=${markings} stroke-width="9" stroke-dasharray="4 19" />
    <g transform="translate(${x} ${y}) rotate(${facing})">
      <path d="M26 0h13l7-6m-7 6l7 6" fill="none" stroke="#c4162a" stroke-width="3.5" />
      <path d="M-22 0c0-30 50-24 50 0s-50 30-50 0" fill=${skin} stroke=${edge} stroke-width="3" />
      <path d="M4-10h.1M4 10h.1" stroke="#fff" stroke-width="15" />
      <path d="M6-10h.1M6 10h.1" stroke="#111" stroke-width="7" />
      <path d="M21-4h.1M21 4h.1" stroke=${edge} stroke-width="3" />
    </g>
  </g>`;
}

export const MINE = svg`<g class="mine">
  <path d="M0-27v54M-27 0h54M-19-19l38 38M19-19l-38 38"
    stroke="#2b3138" stroke-width="7" stroke-linecap="round" />
  <circle r="20" fill="#39424c" />
  <circle r="7" fill="#ff5546" />
  <path d="M-14-5a15 15 0 0 1 9-9" fill="none" stroke="#aeb9c4" stroke-width="4" stroke-linecap="round" />
</g>`;

export function drawMine(square: number) {
  const [x, y] = spotOf(square);
  return svg`<g transform="translate(${x + 8} ${y + 5})">${MINE}</g>`;
}
