import { svg } from 'lit';
import {
  placeOf,
  squaresOf,
  terrainAt,
  widthOf,
  type EscapeMap,
  type Terrain,
} from '../../../engine/escape/map.js';

/** The side of a square, in drawing units. */
export const UNIT = 40;

export function middleOf(map: EscapeMap, square: number): [x: number, y: number] {
  const [row, column] = placeOf(map, square);
  return [(column + 0.5) * UNIT, (row + 0.5) * UNIT];
}

/** A shape drawn from a square's middle, its fill, and its outline. */
type Layer = [shape: string, fill: string, stroke?: string, width?: number];

const PINE = 'l6 9h-3l6 8h-3l5 7h-22l5-7h-3l6-8h-3z';
const disc = (r: number) => `m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** Each terrain has a drawing of its own, so that none is told by colour alone. */
const DRAWINGS: Partial<Record<Terrain, Layer[]>> = {
  mountain: [
    ['m-19 16l16-35 10 18 4-6 8 23z', '#8e99a8', '#434d5c'],
    ['m-3-19l10 18 4-6 8 23h-17l-6-14z', '#6d7889'],
    ['m-3-19l7 13-4-2-3 5-3-5-4 3z', '#fff', '#434d5c', 1],
  ],
  forest: [
    ['m8 4v6', 'none', '#5b3a1c', 3],
    [`m8-19${PINE}`, '#3c9160', '#17472c', 1.2],
    ['m-7 13v5', 'none', '#5b3a1c', 3],
    [`m-7-11${PINE}`, '#226b42', '#123a23', 1.2],
    ['m-7-11l4 6h-8z', '#fff'],
  ],
  lake: [['m-13-5q3-4 6 0t6 0m1 12q3-4 6 0t6 0', 'none', '#fff', 1.8]],
  river: [['m-5-7l5 4 5-4m-10 9l5 4 5-4', 'none', '#17568f', 1.8]],
  chance: [
    [disc(15), '#22a04f', '#0f5c2a', 2],
    ['m-5-4a5 5 0 1 1 7.5 4.3q-2.5 1.2-2.5 3.2m0 5v.1', 'none', '#fff', 3.2],
  ],
  victory: [
    ['m-19-19h38v38h-38z', '#ffd23f', '#8a5a00', 2],
    ['m6-14h5v10h-5z', '#55300f'],
    ['m-12-2h24v16h-24z', '#a8642a', '#55300f'],
    ['m-16-1l16-13 16 13z', '#c6411a', '#55300f'],
    ['m-3.5 4h7v10h-7z', '#fff3b8'],
  ],
};

/**
 * These patches of colour lie under the drawings, in this order. Neighbouring squares run together.
 */
const GROUNDS: [terrains: Terrain[], colour: string, width: number][] = [
  [['mountain'], '#cfd6df', 40],
  [['forest'], '#bcdcc2', 40],
  [['lake', 'river'], '#2f7fc4', 30],
  [['lake'], '#2f7fc4', 40],
  [['lake', 'river'], '#9ad4f5', 26],
  [['lake'], '#5fb0e8', 36],
  [['start'], '#f3cf9a', 40],
];

/**
 * Joins the middles of neighbouring squares in a path, which a wide stroke turns into one patch.
 */
function outlineOf(map: EscapeMap, terrains: Terrain[]): string {
  const width = widthOf(map);
  const has = (row: number, column: number) =>
    !!map[row]?.[column] && terrains.includes(terrainAt(map, row * width + column));
  return squaresOf(map, ...terrains)
    .map((square) => {
      const [row, column] = placeOf(map, square);
      const from = `M${middleOf(map, square)}`;
      const right = has(row, column + 1);
      const down = has(row + 1, column);
      if (right && down && has(row + 1, column + 1)) return `${from}h${UNIT}v${UNIT}h${-UNIT}z`;
      return `${from}h${right ? UNIT : 0}${down ? `${from}v${UNIT}` : ''}`;
    })
    .join('');
}

/** Scatters snowdrifts so that they look random, but are the same each time. */
const hasDrift = (square: number) => (square * square * 7 + square) % 11 < 2;

/** One path for each layer, not each square, keeps even the largest map light. */
export function drawTerrain(map: EscapeMap) {
  const width = widthOf(map) * UNIT;
  const height = map.length * UNIT;
  const rules = [
    ...map.map((_, row) => `M0 ${row * UNIT}H${width}`),
    ...[...map[0]!].map((_, column) => `M${column * UNIT} 0V${height}`),
  ];
  const drifts = squaresOf(map, 'empty').filter(hasDrift);
  const drawLayer = (squares: readonly number[], [shape, fill, stroke, line = 1.5]: Layer) =>
    svg`<path d=${squares.map((square) => `M${middleOf(map, square)}${shape}`).join('')}
      fill=${fill} stroke=${stroke ?? 'none'} stroke-width=${line} />`;
  return svg`<rect class="snow" width=${width} height=${height} fill="#f4f8fb" />
    <g stroke-linecap="round" stroke-linejoin="round">
      ${drawLayer(drifts, ['m-11 8q6-6 12-1q4-3 9 1', 'none', '#d3e0ea', 2])}
      ${GROUNDS.map(
        ([terrains, colour, line]) =>
          svg`<path d=${outlineOf(map, terrains)} fill=${colour} stroke=${colour} stroke-width=${line} />`,
      )}
      <path class="rules" d=${rules.join('')} fill="none" stroke="#28435a" stroke-opacity="0.2" />
      ${Object.entries(DRAWINGS).map(
        ([terrain, layers]) =>
          svg`<g class=${terrain}>${layers.map((layer) => drawLayer(squaresOf(map, terrain as Terrain), layer))}</g>`,
      )}
    </g>`;
}
