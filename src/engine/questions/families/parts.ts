// What the generators of built-in questions share. Each draws its numbers in a fixed order, which
// a seed, and so a stored room, depends on.
import type { Values } from '../../phrase.js';
import type { Random } from '../../random.js';
import type { FamilyName, Topic } from '../catalogue.js';
import { numberText } from '../notation.js';
import { isOnGrid, meets, pointText, samePoint } from '../placing.js';
import type { Condition, DraggedKey, Figure, Point, TypedKey } from '../question.js';

/** The numbers of one question, before they are put into words. */
export interface QuestionParts {
  values: Values;
  figure?: Figure;
  key: TypedKey | DraggedKey;
}

/** Gives nothing when its draws do not make a fair question, and is then asked again. */
export type Generator = (random: Random) => QuestionParts | undefined;

export type Generators<Within extends Topic> = Record<FamilyName<Within>, Generator>;

export const nonZero = (random: Random, reach: number) =>
  random.int(1, reach) * random.pick([1, -1]);

/** A point on neither axis, whose coordinates differ in size so that a swap shows. */
export function clearPoint(random: Random, reach = 5): Point {
  for (;;) {
    const x = nonZero(random, reach);
    const y = nonZero(random, reach);
    if (Math.abs(x) !== Math.abs(y)) return [x, y];
  }
}

/** Puts a value on the x-axis (0) or the y-axis (1), and the other value on the other. */
export const onAxis = (axis: number, value: number, other = 0): Point =>
  axis ? [other, value] : [value, other];

export const labelled = (points: Record<string, Point>): Figure => ({
  points: Object.entries(points).map(([label, at]) => ({ label, at })),
});

export const numberKey = (value: Parameters<typeof numberText>[0], asPoint?: Point): TypedKey => ({
  kind: 'number',
  expected: numberText(value),
  asPoint: asPoint && pointText(asPoint),
});

export const pointKey = (point: Point): TypedKey => ({ kind: 'point', expected: pointText(point) });

export const lineKey = (expected: string): TypedKey => ({ kind: 'line', expected });

/** The places where handles may start, by how many there are. */
const STARTS: Record<number, Point[][]> = {
  1: [[[0, 0]], [[1, -1]], [[-1, 2]], [[3, 1]]],
  2: [
    [
      [-3, 2],
      [3, 2],
    ],
    [
      [-2, -2],
      [2, 2],
    ],
    [
      [-3, 3],
      [3, -3],
    ],
  ],
};

interface Drag {
  labels: string[];
  condition: Condition;
  example: Point[];
  values: Values;
  figure?: Figure;
}

/** The handles start where they are wrong and cover nothing. */
export function dragged({
  labels,
  condition,
  example,
  values,
  figure,
}: Drag): QuestionParts | undefined {
  const drawn = figure?.points?.map(({ at }) => at) ?? [];
  const isClear = (start: Point) => !drawn.some((point) => samePoint(point, start));
  const starts = STARTS[labels.length]!.find(
    (placing) => placing.every(isClear) && !meets(condition, placing),
  );
  if (!starts || ![...drawn, ...example].every(isOnGrid)) return undefined;
  const handles = labels.map((label, index) => ({ label, start: starts[index]! }));
  const key: DraggedKey = { kind: 'drag', handles, condition, example };
  return { values, figure, key };
}

export function draggedTo(label: string, at: Point, values: Values, figure?: Figure) {
  const condition: Condition = { is: 'one-of', points: [at] };
  return dragged({ labels: [label], condition, example: [at], values, figure });
}
