// Draws a question's graph: the squared paper, what the question puts on it, and a pupil's points.
import { css, html, svg } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { samePoint, shift, step } from '../../engine/questions/placing.js';
import {
  GRID_REACH,
  type Figure,
  type Point,
  type Posed,
} from '../../engine/questions/question.js';
import type { Feedback } from '../../engine/questions/record.js';
import type { Translator } from '../../engine/translator.js';
import { describeFigure, MARKS } from './figure-words.js';

/** The side of a square, in drawing units. */
export const UNIT = 20;
/** The distance from the origin to the picture's edge. */
const EDGE = (GRID_REACH + 0.9) * UNIT;
export const VIEW_BOX = `${-EDGE} ${-EDGE} ${2 * EDGE} ${2 * EDGE}`;

/** The distance from the origin to the end of each axis and grid line. */
const END = (GRID_REACH + 0.4) * UNIT;

/** Gives a point's SVG coordinates, in which y runs downward. */
export const onPaper = ([x, y]: Point) => `${x * UNIT} ${-y * UNIT}`;

/** Draws the whole line through two points, as far as the grid goes. */
export function drawLine([a, b]: Point[], kind: string) {
  if (!a || !b || samePoint(a, b)) return null;
  const way = step(a, b);
  const stepsToEdge = (sign: number) =>
    Math.min(
      ...way.map((each, axis) => (END / UNIT - Math.sign(each * sign) * a[axis]!) / Math.abs(each)),
    );
  const [from, to] = [-1, 1].map((sign) => onPaper(shift(a, way, sign * stepsToEdge(sign))));
  return svg`<path class="line ${kind}" d="M${from}L${to}" />`;
}

export const drawHandle = (label: string) =>
  svg`<circle class="disc" r="8.5" /><text y="4">${label}</text>`;

/**
 * Numbers both axes at one mark. All share one `<text>`, which is laid out far faster than many.
 */
function drawMarks(mark: number) {
  const text = String(mark).replace('-', '−');
  return svg`<tspan x=${mark * UNIT - (mark ? 0 : 6)} y="12">${text}</tspan><tspan class="side" x="-4" y=${3.5 - mark * UNIT}>${mark ? text : ''}</tspan>`;
}

export const drawPaper = (figure?: Figure) => guard([figure], () => drawFreshPaper(figure));

function drawFreshPaper({ points = [], lines = [], path = [] }: Figure = {}) {
  const rules = MARKS.map((mark) => `M${mark * UNIT} ${-END}V${END}M${-END} ${mark * UNIT}H${END}`);
  return svg`<g aria-hidden="true">
    <path class="rules" d=${rules.join('')} />
    <path class="axes" d="M${-END} 0H${END}l-5-3m5 3l-5 3M0 ${END}V${-END}l-3 5m3-5l3 5" />
    ${lines.map((line) => drawLine(line, 'given'))}
    ${path.length ? svg`<path class="line given" d="M${path.map(onPaper).join('L')}" />` : null}
    <text class="axis-name" x=${END + 3} y="-6">x</text>
    <text class="axis-name" x="10" y=${-END + 1}>y</text>
    <text>${MARKS.map(drawMarks)}</text>
    ${points.map(
      ({ label, at }) => svg`<g class="point" transform="translate(${onPaper(at)})">
        <circle r="4" /><text x="9" y="-5">${label}</text>
      </g>`,
    )}
  </g>`;
}

/** Draws a figure that cannot be moved. Feedback adds the pupil's points, and a right answer. */
export function drawStillFigure(
  { figure, handles }: Pick<Posed, 'figure' | 'handles'>,
  t: Translator,
  feedback: Partial<Feedback> = {},
) {
  if (!figure && !handles) return null;
  const drawPlacing = (points: Point[], kind: string) =>
    svg`<g class=${kind} aria-hidden="true">${drawLine(points, '')}${points.map(
      (point, index) =>
        svg`<g transform="translate(${onPaper(point)})">${drawHandle(handles![index]!.label)}</g>`,
    )}</g>`;
  const { response, correct, solution } = feedback;
  const responseKind = correct ? 'placed right' : 'placed wrong';
  return html`<svg
    class="graph"
    viewBox=${VIEW_BOX}
    role="img"
    aria-label=${describeFigure(t, figure)}
  >
    ${drawPaper(figure)}
    ${handles && response ? drawPlacing(response as Point[], responseKind) : null}
    ${solution?.example && !correct ? drawPlacing(solution.example, 'placed right') : null}
  </svg>`;
}

export const figureStyles = css`
  .graph {
    display: block;
    inline-size: 100%;
    block-size: 100%;
    direction: ltr;
    user-select: none;
    -webkit-user-select: none;
    forced-color-adjust: none;
    border-radius: 0.5em;
    background: var(--raised);
  }
  .graph path {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .graph .rules {
    stroke: var(--soft);
    stroke-width: 0.5;
    opacity: 0.75;
  }
  .graph .axes {
    stroke: var(--ink);
    stroke-width: 1.3;
  }
  .graph text {
    fill: var(--ink);
    stroke: var(--raised);
    stroke-width: 2.5;
    stroke-linejoin: round;
    paint-order: stroke;
    font-size: 10px;
    text-anchor: middle;
  }
  .graph .side {
    text-anchor: end;
  }
  .graph .axis-name {
    font:
      italic 14px 'Times New Roman',
      serif;
  }
  .graph .line {
    stroke: currentColor;
    stroke-width: 2.2;
  }
  .graph .given {
    color: #d9622b;
  }
  .graph .point circle {
    fill: var(--ink);
  }
  .graph .point text {
    font-size: 13px;
    font-weight: 700;
  }
  .placed {
    color: var(--blue);
  }
  .placed .disc {
    fill: currentColor;
    stroke: var(--raised);
  }
  .graph .placed text {
    fill: var(--raised);
    stroke: none;
    font-size: 11px;
    font-weight: 700;
  }
  .placed.right {
    color: var(--right);
  }
  .placed.wrong {
    color: var(--wrong);
  }
  .placed.wrong :is(.line, .disc) {
    stroke: currentColor;
    stroke-dasharray: 3 4;
  }
  .placed.wrong .disc {
    fill: var(--raised);
  }
  .graph .placed.wrong text {
    fill: currentColor;
  }
`;
