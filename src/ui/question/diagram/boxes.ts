// Upright rectangles, and whether things meet.
import type { Position } from '../../../engine/questions/diagram/geometry.js';

export interface Box {
  left: number;
  right: number;
  bottom: number;
  top: number;
}

export type Segment = [Position, Position];

export const boxAround = ({ x, y }: Position, width: number, height: number): Box => ({
  left: x - width / 2,
  right: x + width / 2,
  bottom: y - height / 2,
  top: y + height / 2,
});

export function boundsOf(points: Position[]): Box {
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  return {
    left: Math.min(...xs),
    right: Math.max(...xs),
    bottom: Math.min(...ys),
    top: Math.max(...ys),
  };
}

export const cornersOf = ({ left, right, bottom, top }: Box): Position[] => [
  { x: left, y: bottom },
  { x: right, y: bottom },
  { x: right, y: top },
  { x: left, y: top },
];

export const overlap = (a: Box, b: Box) =>
  a.left < b.right && b.left < a.right && a.bottom < b.top && b.bottom < a.top;

export function segmentsOf(points: Position[], isClosed: boolean): Segment[] {
  const ends = isClosed ? [...points.slice(1), points[0]!] : points.slice(1);
  return ends.map((end, at) => [points[at]!, end]);
}

/** A segment misses a box if it stops short of it, or has all of its corners on one side. */
export function crosses([a, b]: Segment, box: Box): boolean {
  if (Math.max(a.x, b.x) < box.left || Math.min(a.x, b.x) > box.right) return false;
  if (Math.max(a.y, b.y) < box.bottom || Math.min(a.y, b.y) > box.top) return false;
  const sides = cornersOf(box).map(({ x, y }) => (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x));
  return Math.min(...sides) <= 0 && Math.max(...sides) >= 0;
}

/** From inside a shape, a ray crosses its edge an odd number of times. */
export function isInside({ x, y }: Position, edge: Segment[]): boolean {
  const crossings = edge.filter(
    ([a, b]) => a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y),
  );
  return crossings.length % 2 === 1;
}
