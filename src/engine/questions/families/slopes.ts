import type { Random } from '../../random.js';
import { added, bracketed, lineText, numberText, ratio } from '../notation.js';
import { pointText, shift } from '../placing.js';
import type { Point } from '../question.js';
import { nonZero } from './parts.js';

/** A sloping line that crosses the y-axis at a grid point, and meets another a short step on. */
export class SlopingLine {
  constructor(
    /** The run, which is positive, and the rise. */
    readonly step: Point,
    readonly intercept: number,
  ) {}

  get gradient() {
    return ratio(this.step[1], this.step[0]);
  }

  get text(): string {
    return lineText(this.gradient, this.intercept);
  }

  get through(): [Point, Point] {
    return [this.after(0), this.after(1)];
  }

  /** The grid point that is so many steps from the y-axis. */
  after(steps: number): Point {
    return shift([0, this.intercept], this.step, steps);
  }

  /** What wording may say of it. */
  get values() {
    const [run, rise] = this.step;
    return {
      line: this.text,
      m: numberText(this.gradient),
      c: this.intercept,
      plusC: added(this.intercept),
      run,
      rise,
      climb: Math.abs(rise),
      falls: Number(rise < 0),
      first: pointText(this.after(0)),
      second: pointText(this.after(1)),
    };
  }

  /** The same, with a point on it and the sum that leads there. */
  valuesAt(steps: number) {
    const [x, y] = this.after(steps);
    const product = `${numberText(this.gradient)} × ${bracketed(x)}`;
    return { ...this.values, x, y, point: pointText([x, y]), product, mx: y - this.intercept };
  }
}

const SIMPLE_STEPS: Point[] = [
  [1, 1],
  [1, 2],
  [1, 3],
  [2, 1],
  [3, 1],
  [2, 3],
  [3, 2],
];

export function simpleStep(random: Random): Point {
  const [run, rise] = random.pick(SIMPLE_STEPS);
  return [run, rise * random.pick([1, -1])];
}

/** A whole gradient, for sums done in the head. */
export const wholeLine = (random: Random, steepest: number, reach: number) =>
  new SlopingLine([1, nonZero(random, steepest)], nonZero(random, reach));

/** Both `through` points are on the grid. */
export const gridLine = (random: Random) => new SlopingLine(simpleStep(random), random.int(-3, 3));
