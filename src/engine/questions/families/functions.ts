import { addedTerm, bracketed, ruleText, termText } from '../notation.js';
import { isOnGrid, pointText } from '../placing.js';
import type { Point } from '../question.js';
import { dragged, draggedTo, nonZero, numberKey, pointKey, type Generators } from './parts.js';
import { gridLine, SlopingLine, wholeLine } from './slopes.js';

/** Half the time the number comes first, so that position alone gives nothing away. */
function eitherWayRound(line: SlopingLine, numberFirst: boolean) {
  const written = numberFirst ? `y = ${line.intercept}${addedTerm(line.gradient)}` : line.text;
  return { ...line.values, written };
}

export const FUNCTIONS: Generators<'functions'> = {
  'function-value'(random) {
    const line = new SlopingLine([1, random.int(2, 5)], nonZero(random, 6));
    const values = line.valuesAt(random.int(2, 5));
    const rule = ruleText(line.gradient, line.intercept);
    return { values: { ...values, rule }, key: numberKey(values.y) };
  },

  'gradient-from-equation'(random) {
    const line = wholeLine(random, 7, 9);
    if (line.gradient.equals(line.intercept)) return undefined;
    return { values: eitherWayRound(line, random.percent(50)), key: numberKey(line.gradient) };
  },

  'intercept-from-equation'(random) {
    const line = wholeLine(random, 7, 9);
    if (line.gradient.equals(line.intercept)) return undefined;
    const key = numberKey(line.intercept, line.after(0));
    return { values: eitherWayRound(line, random.percent(50)), key };
  },

  'intercept-from-graph'(random) {
    const line = wholeLine(random, 2, 4);
    const key = numberKey(line.intercept, line.after(0));
    return { values: line.values, figure: { lines: [line.through] }, key };
  },

  'plot-value'(random) {
    const line = new SlopingLine([1, random.int(1, 3)], nonZero(random, 4));
    const steps = random.int(1, 3);
    return draggedTo('P', line.after(steps), line.valuesAt(steps));
  },

  'gradient-from-graph'(random) {
    const line = gridLine(random);
    const figure = { lines: [line.through] };
    return { values: line.values, figure, key: numberKey(line.gradient) };
  },

  'which-point'(random) {
    const line = wholeLine(random, 3, 5);
    const steps = random.int(1, 4);
    const on = line.after(steps);
    const [x, y] = line.after(steps + random.pick([-1, 1]));
    const off: Point = [x, y + nonZero(random, 2)];
    const [A, B] = random.percent(50) ? [on, off] : [off, on];
    const miss = { otherX: x, otherY: y, offY: off[1] };
    const values = { ...line.valuesAt(steps), ...miss, A: pointText(A), B: pointText(B) };
    return { values, key: pointKey(on) };
  },

  'point-on-line'(random) {
    const line = wholeLine(random, 3, 4);
    return dragged({
      labels: ['P'],
      condition: { is: 'on-line', through: line.through },
      example: [line.after(1)],
      values: line.valuesAt(1),
    });
  },

  'story-value'(random) {
    const start = random.int(2, 9);
    const rate = random.int(2, 5);
    const count = random.int(3, 8);
    const values = { start, rate, count };
    return { values, key: numberKey(start + rate * count) };
  },

  'draw-line'(random) {
    const line = gridLine(random);
    const condition = { is: 'on-line', through: line.through } as const;
    return dragged({ labels: ['A', 'B'], condition, example: line.through, values: line.values });
  },

  'x-intercept'(random) {
    const m = random.int(2, 4) * random.pick([1, 1, -1]);
    const root = nonZero(random, 5);
    const line = new SlopingLine([1, m], -m * root);
    const values = {
      ...line.values,
      rule: ruleText(m, -m * root),
      term: termText(m),
      mx: m * root,
    };
    return { values, key: numberKey(root, [root, 0]) };
  },

  'story-rate'(random) {
    const early = random.int(2, 4);
    const gap = random.int(2, 4);
    const start = random.int(1, 9);
    const rate = random.int(2, 6);
    const late = early + gap;
    const amounts = { before: start + rate * early, after: start + rate * late, gain: rate * gap };
    const values = { early, late, gap, ...amounts };
    return { values, key: numberKey(rate) };
  },

  'gradient-between-points'(random) {
    const line = gridLine(random);
    const from = random.int(-2, 1);
    const A = line.after(from);
    const B = line.after(from + random.int(1, 3));
    if (!isOnGrid(A) || Math.abs(B[1]) > 9 || B[0] - A[0] < 2) return undefined;
    const change = (axis: 0 | 1) => `${B[axis]} - ${bracketed(A[axis])} = ${B[axis] - A[axis]}`;
    const values = { A: pointText(A), B: pointText(B), rise: change(1), run: change(0) };
    return { values, key: numberKey(line.gradient) };
  },
};
