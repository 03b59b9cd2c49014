import { html, svg } from 'lit';
import { placeOf, squaresOf, widthOf, type EscapeMap } from '../../../engine/escape/map.js';
import type { Translator } from '../../../engine/translator.js';
import { ESCAPE } from '../wording.js';
import { drawTerrain, UNIT } from './terrain.js';

/** The crashed plane is 160 drawing units wide and 80 high. */
const WRECK = svg`<g stroke="#39424c" stroke-width="2" stroke-linejoin="round">
  <path transform="translate(18 4)" d="M96 30c-14-8 6-12-2-20s10-10 12-2 12 4 4 12 0 12-14 10" fill="#9aa3ad" stroke="none" opacity=".7" />
  <path d="M6 14h12l16 22 26 3-5 7 7 6-6 8-38-8z" fill="#fff" />
  <path d="M6 14h12l12 17-17 2z" fill="#d8402a" />
  <path d="M72 38l52 6c16 2 26 12 26 20l-82-3 6-8-6-7z" fill="#fff" />
  <path d="M74 54l72 4 3 5-80-2z" fill="#d8402a" />
  <path d="M122 45l12 3 6 6-18-1z" fill="#8fd0f5" />
  <path d="M92 53l22 1-22 22-14-1z" fill="#dfe5ea" />
  <path d="M36 44h.1M46 46h.1M84 46h.1M96 47h.1M108 48h.1" stroke="#2f7fc4" stroke-width="5" stroke-linecap="round" />
  <path d="M118 68q12-10 22-4 10-8 18 4z" fill="#fff" stroke="#b9c7d3" />
</g>`;

/**
 * Finds the rectangle in which the wreck and the waiting tokens are drawn, in drawing units. START
 * may have any shape, so this takes its first row of squares, and as many whole rows as lie below
 * that.
 */
export function campOf(map: EscapeMap) {
  const squares = squaresOf(map, 'start');
  const [top, left] = placeOf(map, squares[0]!);
  const columns = /^S+/.exec(map[top]!.slice(left))![0].length;
  let rows = 1;
  while (map[top + rows]?.startsWith('S'.repeat(columns), left)) rows++;
  return { x: left * UNIT, y: top * UNIT, width: columns * UNIT, height: rows * UNIT };
}

export const sizeOf = (map: EscapeMap) => [widthOf(map) * UNIT, map.length * UNIT] as const;

export function drawMap(map: EscapeMap, t: Translator) {
  const { x, y, width, height } = campOf(map);
  const scale = Math.min(width / 160, height / 120, 2);
  return svg`${drawTerrain(map)}
    <g class="wreck" transform="translate(${x + width / 2} ${y}) scale(${scale}) translate(-80 8)">
      ${WRECK}
      <text x="26" y="14" font-size="18" font-weight="700" fill="#5a2d08" direction="ltr">${t(ESCAPE.start)}</text>
    </g>`;
}

/** Draws the map in a frame, as the game's cover and thumbnail. */
export function drawPicture(map: EscapeMap, t: Translator) {
  const [width, height] = sizeOf(map);
  return html`<svg viewBox="0 0 ${width} ${height}" aria-hidden="true">
    ${drawMap(map, t)}
    <rect width=${width} height=${height} fill="none" stroke="#1d4b3e" stroke-width="12" />
  </svg>`;
}
