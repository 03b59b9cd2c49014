import { added, bracketed } from '../notation.js';
import { isOnGrid, pointText, shift, step } from '../placing.js';
import type { Point } from '../question.js';
import {
  clearPoint,
  dragged,
  draggedTo,
  labelled,
  nonZero,
  numberKey,
  onAxis,
  pointKey,
  type Generators,
} from './parts.js';

const QUADRANT_SIGNS: Point[] = [
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
];

/** A move in words: how far across and which way, then how far up or down. */
const moveValues = ([x, y]: Point) => ({
  across: Math.abs(x),
  left: Number(x < 0),
  along: Math.abs(y),
  down: Number(y < 0),
});

export const COORDINATES: Generators<'coordinates'> = {
  'read-point'(random) {
    const P = clearPoint(random);
    return { values: moveValues(P), figure: labelled({ P }), key: pointKey(P) };
  },

  'plot-point'(random) {
    const P = clearPoint(random);
    return draggedTo('P', P, { point: pointText(P), ...moveValues(P) });
  },

  quadrant(random) {
    const quadrant = random.int(0, 3);
    const signs = QUADRANT_SIGNS[quadrant]!;
    return dragged({
      labels: ['P'],
      condition: { is: 'region', signs },
      example: [[signs[0] * 3, signs[1] * 2]],
      values: { quadrant },
    });
  },

  'point-on-axis'(random) {
    const axis = random.int(0, 1);
    const value = random.int(2, 9) * random.pick([1, -1]);
    const values = { axis, units: Math.abs(value), way: axis * 2 + Number(value < 0) };
    return { values, key: pointKey(onAxis(axis, value)) };
  },

  'reflect-in-axis'(random) {
    const axis = random.int(0, 1);
    const [x, y] = clearPoint(random, 8);
    return { values: { axis, point: pointText([x, y]) }, key: pointKey(axis ? [-x, y] : [x, -y]) };
  },

  'move-point'(random) {
    const from = clearPoint(random, 4);
    const by = clearPoint(random, 4);
    const [x, y] = shift(from, by);
    const sums = {
      sumX: `${from[0]}${added(by[0])} = ${x}`,
      sumY: `${from[1]}${added(by[1])} = ${y}`,
    };
    return draggedTo('P', [x, y], { point: pointText(from), ...moveValues(by), ...sums });
  },

  'rectangle-corner'(random) {
    const A = clearPoint(random);
    const C = clearPoint(random);
    if (step(A, C).some((side) => Math.abs(side) < 2)) return undefined;
    const B: Point = [C[0], A[1]];
    const figure = { ...labelled({ A, B, C }), path: [A, B, C] };
    return draggedTo('D', [A[0], C[1]], { x: A[0], y: C[1] }, figure);
  },

  distance(random) {
    const axis = random.int(0, 1);
    const level = nonZero(random, 7);
    const low = -random.int(1, 8);
    const high = random.int(1, 8);
    const [A, B] = [low, high].map((value) => pointText(onAxis(axis, value, level)));
    return { values: { A: A!, B: B!, axis, low, high }, key: numberKey(high - low) };
  },

  midpoint(random) {
    const middle = clearPoint(random);
    const half = clearPoint(random, 4);
    const A = shift(middle, half, -1);
    const B = shift(middle, half);
    const mean = (axis: 0 | 1) => `(${A[axis]} + ${bracketed(B[axis])})/2 = ${middle[axis]}`;
    const values = { A: pointText(A), B: pointText(B), meanX: mean(0), meanY: mean(1) };
    return { values, key: pointKey(middle) };
  },

  'other-end'(random) {
    const M = clearPoint(random, 3);
    const half = clearPoint(random, 4);
    const A = shift(M, half, -1);
    return draggedTo('B', shift(M, half), moveValues(half), labelled({ A, M }));
  },

  'reflect-in-line'(random) {
    const axis = random.int(0, 1);
    const at = nonZero(random, 3);
    const gap = nonZero(random, 4);
    const level = nonZero(random, 5);
    const values = { axis, at, units: Math.abs(gap) };
    const A = onAxis(axis, at + gap, level);
    if (values.units < 2) return undefined;
    return draggedTo('P', onAxis(axis, at - gap, level), values, labelled({ A }));
  },

  'parallelogram-corner'(random) {
    const A = clearPoint(random);
    const C = clearPoint(random);
    const B = shift(A, [nonZero(random, 5), 0]);
    const side = step(B, C);
    const D = shift(A, side);
    const isSlim = Math.abs(side[1]) < 2 || Math.abs(A[0] - B[0]) < 2;
    if (isSlim || !side[0] || ![B, D].every(isOnGrid)) return undefined;
    const figure = { ...labelled({ A, B, C }), path: [A, B, C] };
    return { values: moveValues(side), figure, key: pointKey(D) };
  },
};
