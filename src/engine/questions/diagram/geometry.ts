// Points in a plane. Directions are in degrees, and turn from the x-axis towards the y-axis.

export interface Position {
  x: number;
  y: number;
}

const DEGREE = Math.PI / 180;

export const distanceBetween = (a: Position, b: Position) => Math.hypot(b.x - a.x, b.y - a.y);

export const directionOf = (from: Position, to: Position) =>
  Math.atan2(to.y - from.y, to.x - from.x) / DEGREE;

/** How far one must turn from one direction to face another: from 0 up to 360. */
export const turnBetween = (from: number, to: number) => (((to - from) % 360) + 360) % 360;

export const moved = ({ x, y }: Position, direction: number, distance: number): Position => ({
  x: x + distance * Math.cos(direction * DEGREE),
  y: y + distance * Math.sin(direction * DEGREE),
});

export const between = (a: Position, b: Position, share = 0.5): Position => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

/** A curve is drawn as straight pieces that each turn so far, which the eye cannot tell from it. */
const CURVE_STEP = 5;

/** Points along part of an ellipse, which is a circle if its two radii are equal. */
export function curve(centre: Position, radii: Position, start: number, turn: number): Position[] {
  const pieces = Math.max(1, Math.ceil(turn / CURVE_STEP));
  return Array.from({ length: pieces + 1 }, (_, at) => {
    const { x, y } = moved({ x: 0, y: 0 }, start + (turn * at) / pieces, 1);
    return { x: centre.x + x * radii.x, y: centre.y + y * radii.y };
  });
}

/** The corners of the regular polygon that lies to the left of its side from `a` to `b`. */
export function regularPolygon(a: Position, b: Position, sides: number): Position[] {
  const corners = [a];
  for (let at = 0; at < sides - 1; at++)
    corners.push(
      moved(corners[at]!, directionOf(a, b) + (360 * at) / sides, distanceBetween(a, b)),
    );
  return corners;
}
