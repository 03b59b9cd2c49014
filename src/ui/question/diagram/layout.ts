// Scales a diagram to one size, in which its labels are ordinary text. It needs no DOM.
import type { Position } from '../../../engine/questions/diagram/geometry.js';
import type { Part } from '../../../engine/questions/diagram/parts.js';
import { boundsOf, cornersOf, type Box } from './boxes.js';
import { placeLabels, type Label } from './labels.js';
import { strokesOf, type Stroke } from './marks.js';

export interface Layout {
  strokes: Stroke[];
  labels: Label[];
  bounds: Box;
}

/** The room for a figure without its labels, in pixels on a small phone. */
const ROOM = { width: 200, height: 136 };
/** A figure is drawn larger, and so its labels smaller, only if they cannot otherwise be placed. */
const ENLARGEMENTS = [1, 1.15, 1.3];
/** A label that costs more than this is too far from what it names. */
export const TOO_COSTLY = 36;

function mapPositions(part: Part, change: (position: Position) => Position): Part {
  if ('points' in part) return { ...part, points: part.points.map(change) };
  if ('at' in part) return { ...part, at: change(part.at) };
  const ends = { from: change(part.from), to: change(part.to) };
  return 'corner' in part
    ? { ...part, ...ends, corner: change(part.corner) }
    : { ...part, ...ends };
}

function positionsIn(part: Part): Position[] {
  if ('points' in part) return part.points;
  if ('at' in part) return [part.at];
  return 'corner' in part ? [part.from, part.corner, part.to] : [part.from, part.to];
}

function layOutAt(parts: Part[], enlargement: number): Layout {
  const { left, right, bottom, top } = boundsOf(parts.flatMap(positionsIn));
  const scale = enlargement * Math.min(ROOM.width / (right - left), ROOM.height / (top - bottom));
  const scaled = parts.map((part) =>
    mapPositions(part, ({ x, y }) => ({ x: (x - left) * scale, y: (y - bottom) * scale })),
  );
  const strokes = scaled.flatMap(strokesOf);
  const labels = placeLabels(scaled, strokes);
  const bounds = boundsOf([
    ...strokes.flatMap(({ points }) => points),
    ...labels.flatMap(({ box }) => cornersOf(box)),
  ]);
  return { strokes, labels, bounds };
}

const worstCostOf = ({ labels }: Layout) => Math.max(0, ...labels.map(({ cost }) => cost));

export function layOut(parts: Part[]): Layout {
  const tried: Layout[] = [];
  for (const enlargement of ENLARGEMENTS) {
    const layout = layOutAt(parts, enlargement);
    if (worstCostOf(layout) <= TOO_COSTLY) return layout;
    tried.push(layout);
  }
  return tried.reduce((best, each) => (worstCostOf(each) < worstCostOf(best) ? each : best));
}
