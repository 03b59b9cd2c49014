// Points on the grid, and placings. A placing is where a pupil has dragged each of a question's
// handles.
import { GRID_REACH, type Condition, type Point } from './question.js';

export const pointText = ([x, y]: Point) => `(${x}, ${y})`;
export const samePoint = (a: Point, b: Point) => a[0] === b[0] && a[1] === b[1];
export const step = (from: Point, to: Point): Point => [to[0] - from[0], to[1] - from[1]];
export const shift = (from: Point, by: Point, times = 1): Point => [
  from[0] + by[0] * times,
  from[1] + by[1] * times,
];

export const isOnGrid = (point: Point) =>
  point.every((value) => Number.isInteger(value) && Math.abs(value) <= GRID_REACH);

const areParallel = (a: Point, b: Point) => a[0] * b[1] === a[1] * b[0];

export const isOnLine = (point: Point, [a, b]: [Point, Point]) =>
  areParallel(step(a, b), step(a, point));

export function isPlacing(response: unknown, handles: number): response is Point[] {
  const isPoint = (each: unknown) =>
    Array.isArray(each) && each.length === 2 && isOnGrid([each[0], each[1]]);
  return Array.isArray(response) && response.length === handles && [...response].every(isPoint);
}

export function meets(condition: Condition, placing: Point[]): boolean {
  const [first, second] = placing as [Point, Point?];
  if (second && samePoint(first, second)) return false;
  switch (condition.is) {
    case 'one-of':
      return condition.points.some((point) => samePoint(point, first));
    case 'region':
      return samePoint([Math.sign(first[0]), Math.sign(first[1])], condition.signs);
    case 'on-line':
      return placing.every((point) => isOnLine(point, condition.through));
    case 'direction': {
      const { along, avoiding } = condition;
      const drawn: [Point, Point] = [first, second!];
      return areParallel(step(...drawn), along) && !(avoiding && isOnLine(avoiding, drawn));
    }
  }
}
