// The ways that a token takes across the drawn board.
import type { Role } from '../../../engine/quiz-ladder/board.js';
import { spineOf, spotOf, type Spot } from './layout.js';

/** How high a token rises on each step, and when a mine throws it. */
const LIFT = { step: 22, mine: 160 };

const between = ([x, y]: Spot, [toX, toY]: Spot, lift: number): Spot => [
  (x + toX) / 2,
  (y + toY) / 2 - lift,
];

export const hopsThrough = (stops: Spot[]): Spot[] =>
  stops.flatMap((stop, at) => (at ? [between(stops[at - 1]!, stop, LIFT.step), stop] : [stop]));

export function jumpRoute(role: Role, from: number, to: number, seat?: number): Spot[] {
  if (role === 'snake') return spineOf([from, to]);
  const start = spotOf(from);
  const end = spotOf(to, seat);
  return [start, between(start, end, role === 'mine' ? LIFT.mine : 0), end];
}
