// The small marks of a diagram, which are the same size whatever its scale.
import {
  between,
  curve,
  directionOf,
  distanceBetween,
  moved,
  turnBetween,
  type Position,
} from '../../../engine/questions/diagram/geometry.js';
import type { AnglePart, Part } from '../../../engine/questions/diagram/parts.js';

export interface Stroke {
  points: Position[];
  isClosed: boolean;
  look: 'line' | 'shaded' | 'blank' | 'dashed' | 'mark' | 'angle' | 'dot';
}

const SIZE = { tick: 5, tickGap: 5, arrowhead: 7, square: 10, dot: 2.5 };

const mark = (...points: Position[]): Stroke => ({ points, isClosed: false, look: 'mark' });

const arc = (centre: Position, radius: number, start: number, turn: number) =>
  curve(centre, { x: radius, y: radius }, start, turn);

const arrowhead = (tip: Position, direction: number) =>
  mark(
    moved(tip, direction + 148, SIZE.arrowhead),
    tip,
    moved(tip, direction - 148, SIZE.arrowhead),
  );

/** Where an angle's arc starts, how far it turns anticlockwise, and its radius. */
export function sweepOf({ is, from, corner, to }: AnglePart) {
  const [first, second] = [directionOf(corner, from), directionOf(corner, to)];
  const onward = turnBetween(first, second);
  const goesOnward = onward <= 180.001 !== (is === 'reflex-angle');
  const turn = goesOnward ? onward : 360 - onward;
  const shorterArm = Math.min(distanceBetween(corner, from), distanceBetween(corner, to));
  // A narrow angle needs a longer arc to be seen, and arcs that differ tell neighbours apart.
  const radius = Math.min(Math.max(13, 27 - turn / 10, 750 / turn), shorterArm * 0.45);
  return { start: goesOnward ? first : second, turn, radius };
}

function squareOf({ from, corner, to }: AnglePart): Stroke {
  const size = Math.min(SIZE.square, ...[from, to].map((end) => distanceBetween(corner, end) / 2));
  const first = moved(corner, directionOf(corner, from), size);
  const onward = directionOf(corner, to);
  return mark(first, moved(first, onward, size), moved(corner, onward, size));
}

/** Points in a row along a side, about its middle. */
function spacedAlong(from: Position, to: Position, count: number): Position[] {
  return Array.from({ length: count }, (_, at) =>
    moved(between(from, to), directionOf(from, to), (at - (count - 1) / 2) * SIZE.tickGap),
  );
}

export function strokesOf(part: Part): Stroke[] {
  switch (part.is) {
    case 'outline': {
      const { points, isClosed, style } = part;
      const look = style === 'dashed' ? style : isClosed ? (style ?? 'shaded') : 'line';
      return [{ points, isClosed, look }];
    }
    case 'grid':
      return part.points.flatMap((end, at) => (at % 2 ? mark(part.points[at - 1]!, end) : []));
    case 'dot':
      return [{ points: arc(part.at, SIZE.dot, 0, 360), isClosed: true, look: 'dot' }];
    case 'angle':
    case 'reflex-angle': {
      const { start, turn, radius } = sweepOf(part);
      return [{ points: arc(part.corner, radius, start, turn), isClosed: false, look: 'angle' }];
    }
    case 'right-angle':
      return [squareOf(part)];
    case 'arrow': {
      const { from, to } = part;
      const direction = directionOf(from, to);
      return [mark(from, to), arrowhead(to, direction), arrowhead(from, direction + 180)];
    }
    case 'equal': {
      const across = directionOf(part.from, part.to) + 90;
      return spacedAlong(part.from, part.to, part.count).map((at) =>
        mark(moved(at, across, SIZE.tick), moved(at, across, -SIZE.tick)),
      );
    }
    case 'parallel': {
      const direction = directionOf(part.from, part.to);
      return spacedAlong(part.from, part.to, part.count).map((at) =>
        arrowhead(moved(at, direction, SIZE.arrowhead / 2), direction),
      );
    }
    default:
      return [];
  }
}
