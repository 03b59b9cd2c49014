import { added, addedTerm, bracketed, numberText, ruleText, termText } from '../notation.js';
import { isOnGrid, pointText, shift } from '../placing.js';
import type { Point } from '../question.js';
import {
  clearPoint,
  dragged,
  lineKey,
  nonZero,
  onAxis,
  pointKey,
  type Generators,
} from './parts.js';
import { gridLine, simpleStep, SlopingLine, wholeLine } from './slopes.js';

/** A quarter turn, kept pointing to the right. */
const turned = ([run, rise]: Point): Point => (rise > 0 ? [rise, -run] : [-rise, run]);

const lineThrough = ([x, y]: Point, m: number) => new SlopingLine([1, m], y - m * x);

export const LINES: Generators<'lines'> = {
  'gradient-and-intercept'(random) {
    const line = wholeLine(random, 6, 9);
    return { values: line.values, key: lineKey(line.text) };
  },

  'horizontal-vertical'(random) {
    const axis = random.int(0, 1);
    const point = clearPoint(random, 8);
    const values = { axis, point: pointText(point), at: point[axis]! };
    return { values, key: lineKey(`${'xy'[axis]} = ${values.at}`) };
  },

  'draw-horizontal-vertical'(random) {
    const axis = random.int(0, 1);
    const at = nonZero(random, 5);
    const through: [Point, Point] = [onAxis(axis, at, -2), onAxis(axis, at, 2)];
    const condition = { is: 'on-line', through } as const;
    return dragged({ labels: ['A', 'B'], condition, example: through, values: { axis, at } });
  },

  'meet-on-graph'(random) {
    const meeting = clearPoint(random, 3);
    const one = simpleStep(random);
    const other = simpleStep(random);
    // One rises and one falls, so that they cross sharply enough to read.
    if (one[1] < 0 || other[1] > 0) return undefined;
    const lines = [one, other].map<[Point, Point]>((way) => [
      shift(meeting, way, -1),
      shift(meeting, way),
    ]);
    return { values: { x: meeting[0], y: meeting[1] }, figure: { lines }, key: pointKey(meeting) };
  },

  'gradient-and-point'(random) {
    const line = wholeLine(random, 3, 5);
    return { values: line.valuesAt(random.int(1, 3)), key: lineKey(line.text) };
  },

  'line-from-graph'(random) {
    const line = wholeLine(random, 3, 3);
    return { values: line.values, figure: { lines: [line.through] }, key: lineKey(line.text) };
  },

  'parallel-line'(random) {
    const given = wholeLine(random, 5, 7);
    const line = new SlopingLine(given.step, nonZero(random, 7));
    if (line.intercept === given.intercept) return undefined;
    return { values: { ...line.values, given: given.text }, key: lineKey(line.text) };
  },

  'draw-parallel'(random) {
    const given = gridLine(random);
    const line = new SlopingLine(given.step, given.intercept + (given.intercept > 0 ? -3 : 3));
    return dragged({
      labels: ['A', 'B'],
      condition: { is: 'direction', along: given.step, avoiding: given.after(0) },
      example: line.through,
      values: line.values,
      figure: { lines: [given.through] },
    });
  },

  'two-points'(random) {
    const line = wholeLine(random, 3, 4);
    const from = random.int(0, 2);
    const A = line.after(from);
    const B = line.after(from + random.int(1, 2));
    const quotient = `(${B[1]} - ${bracketed(A[1])})/(${B[0]} - ${A[0]})`;
    const values = { ...line.valuesAt(from), B: pointText(B), quotient };
    return { values, key: lineKey(line.text) };
  },

  'perpendicular-line'(random) {
    const size = random.int(2, 4);
    const sign = random.pick([1, -1]);
    const step: Point = random.percent(50) ? [1, size * sign] : [size, sign];
    const given = new SlopingLine(step, nonZero(random, 6));
    const line = new SlopingLine(turned(step), nonZero(random, 6));
    const values = { ...line.values, given: given.text, givenM: numberText(given.gradient) };
    return { values, key: lineKey(line.text) };
  },

  'draw-perpendicular'(random) {
    const given = gridLine(random);
    const line = new SlopingLine(turned(given.step), given.intercept);
    return dragged({
      labels: ['A', 'B'],
      condition: { is: 'direction', along: line.step },
      example: line.through,
      values: { ...line.values, givenM: numberText(given.gradient) },
      figure: { lines: [given.through] },
    });
  },

  'lines-meet'(random) {
    const meeting: Point = [random.int(1, 4), random.int(1, 8)];
    const gentle = random.pick([-1, 1, 1, 2]);
    const steep = gentle + random.int(gentle < 0 ? 2 : 1, 2);
    const one = lineThrough(meeting, steep);
    const other = lineThrough(meeting, gentle);
    if (!isOnGrid(one.after(0)) || Math.abs(other.intercept) > 9) return undefined;
    const equation = [one, other]
      .map((line) => ruleText(line.gradient, line.intercept))
      .join(' = ');
    const values = { ...one.valuesAt(meeting[0]), other: other.text, equation };
    return { values, key: pointKey(meeting) };
  },

  rearrange(random) {
    const line = wholeLine(random, 4, 5);
    const m = line.step[1];
    const c = line.intercept;
    const k = random.int(2, 3);
    const given = m < 0 ? termText(-m * k) + addedTerm(k, 'y') : `${k}y${addedTerm(-m * k)}`;
    const moved = `${k}y = ${termText(m * k)}${added(c * k)}`;
    const key = { ...lineKey(line.text), form: 'y=mx+c' } as const;
    return { values: { given: `${given} = ${c * k}`, moved, k }, key };
  },
};
