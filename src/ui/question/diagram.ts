// Draws a question's diagram. It downloads only when a question holds one, and so its looks are
// attributes here, and not part of every game's style sheet.
import { html, nothing, svg } from 'lit';
import { DiagramFault } from '../../engine/questions/diagram/faults.js';
import { parseDiagram } from '../../engine/questions/diagram/parse.js';
import { FONT_SIZE, type Label } from './diagram/labels.js';
import { layOut, type Layout } from './diagram/layout.js';
import type { Stroke } from './diagram/marks.js';

const TINT = 'var(--blue, currentColor)';
const PAPER = 'var(--surface, Canvas)';
/** The room round a drawing, for the thickness of its lines. */
const PADDING = 3;

interface Look {
  width: number;
  stroke?: string;
  fill?: string;
  opacity?: number;
  dashes?: string;
}

const LOOKS: Record<Stroke['look'], Look> = {
  line: { width: 2 },
  shaded: { width: 2, fill: TINT, opacity: 0.18 },
  blank: { width: 2, fill: PAPER },
  dashed: { width: 1.3, dashes: '4 4' },
  mark: { width: 1.4 },
  angle: { width: 1.8, stroke: TINT },
  dot: { width: 1, fill: 'currentColor' },
};

/** A letter on its own is an unknown, and is set in italics, unless it is a unit after a number. */
const UNKNOWN_OR_OTHER = /\d ?[mlgs](?!\p{L})|\p{L}{2,}|([a-zα-ορ-ω])|[^]/gu;

const short = (number: number) => number.toFixed(1);

// The diagram's y goes up, and SVG's goes down.
function drawStroke({ points, isClosed, look }: Stroke) {
  const { width, stroke = 'currentColor', fill = 'none', opacity, dashes } = LOOKS[look];
  const path = points.map(({ x, y }) => `${short(x)} ${short(-y)}`).join('L');
  return svg`<path d="M${path}${isClosed ? 'Z' : ''}" stroke=${stroke} stroke-width=${width}
    stroke-dasharray=${dashes ?? nothing} fill=${fill} fill-opacity=${opacity ?? nothing} />`;
}

function drawLabel({ text, at }: Label) {
  const pieces = [...text.replace(/-(?=[ \d])/g, '−').matchAll(UNKNOWN_OR_OTHER)].map(
    ([piece, unknown]) =>
      unknown
        ? svg`<tspan font-family="'Times New Roman', 'Noto Serif', serif" font-style="italic"
            font-size="1.2em">${piece}</tspan>`
        : piece,
  );
  return svg`<text x=${short(at.x)} y=${short(FONT_SIZE * 0.35 - at.y)}>${pieces}</text>`;
}

function drawLayout({ strokes, labels, bounds }: Layout, words: string) {
  const width = bounds.right - bounds.left + 2 * PADDING;
  const height = bounds.top - bounds.bottom + 2 * PADDING;
  const view = [bounds.left - PADDING, -bounds.top - PADDING, width, height];
  return html`<svg
    class="diagram"
    role="img"
    aria-label=${words}
    viewBox=${view.map(short).join(' ')}
    width="${short(width / FONT_SIZE)}em"
    height="${short(height / FONT_SIZE)}em"
    direction="ltr"
  >
    <g stroke-linejoin="round" stroke-linecap="round">${strokes.map(drawStroke)}</g>
    <g fill="currentColor" font-size=${FONT_SIZE} font-weight="600" text-anchor="middle">
      ${labels.map(drawLabel)}
    </g>
  </svg>`;
}

/** Shapes that cannot be read, as in a save that was tampered with, are shown as their words. */
export function drawDiagram(shapes: string, words: string) {
  try {
    return drawLayout(layOut(parseDiagram(shapes)), words);
  } catch (error) {
    if (error instanceof DiagramFault) return ` ${words}`;
    throw error;
  }
}
