// Finds each label a place that is near what it names, and clear of every line and other label.
import {
  between,
  directionOf,
  distanceBetween,
  moved,
  turnBetween,
  type Position,
} from '../../../engine/questions/diagram/geometry.js';
import type {
  AnglePart,
  Part,
  PointPart,
  SidePart,
} from '../../../engine/questions/diagram/parts.js';
import { boundsOf, boxAround, crosses, isInside, overlap, segmentsOf, type Box } from './boxes.js';
import { sweepOf, type Stroke } from './marks.js';

export const FONT_SIZE = 16;

export interface Label {
  text: string;
  at: Position;
  box: Box;
  /** How far it is from the best place, in pixels or their worth. */
  cost: number;
}

type Place = Pick<Label, 'at' | 'cost'>;
type Labelled = (AnglePart | SidePart | PointPart) & { text: string };

/** What a place costs, besides its distance from the best one. */
const COST = { inShape: 9, facingInwards: 1, outsideAngle: 46, collision: 1000 };
/** The room that is kept round a label's letters. */
const MARGIN = 2;
const HEIGHT = FONT_SIZE * 0.8 + 2 * MARGIN;

/** Widths in ems, as a wide font has them, so that no font has to be measured. */
const WIDTHS: [letters: RegExp, ems: number][] = [
  [/[ .,:'il/]/, 0.34],
  [/[°²³()]/, 0.46],
  [/[mwMW%\u2e80-\uffff]/, 1.02],
  [/[-−+=×÷<>\p{Lu}]/u, 0.84],
];
const USUAL_WIDTH = 0.66;

function widthOf(text: string): number {
  const emsOf = (letter: string) => WIDTHS.find(([each]) => each.test(letter))?.[1] ?? USUAL_WIDTH;
  return [...text].reduce((sum, letter) => sum + emsOf(letter), 0) * FONT_SIZE + 2 * MARGIN;
}

const steps = (count: number, size: number) => Array.from({ length: count }, (_, at) => at * size);

/** Places that go further and further from a point, starting where the label just clears it. */
function placesFrom(start: Position, direction: number, width: number, cost: number): Place[] {
  const { x, y } = moved({ x: 0, y: 0 }, direction, 1);
  const reach = (Math.abs(x) * width + Math.abs(y) * HEIGHT) / 2 + MARGIN;
  return steps(8, 3).map((gap) => ({ at: moved(start, direction, reach + gap), cost: cost + gap }));
}

function placesBeside(from: Position, to: Position, width: number): Place[] {
  return [0.5, 0.42, 0.58, 0.34, 0.66, 0.25, 0.75].flatMap((share) =>
    [-90, 90].flatMap((turn) => {
      const cost = Math.abs(share - 0.5) * 60;
      return placesFrom(between(from, to, share), directionOf(from, to) + turn, width, cost);
    }),
  );
}

/** A long label goes above or below its point if it can, where it widens the drawing least. */
function placesAround(point: Position, outwards: number, width: number): Place[] {
  return steps(8, 45).flatMap((direction) => {
    const turn = Math.min(turnBetween(direction, outwards), turnBetween(outwards, direction));
    const widening = direction % 180 === 90 ? 0 : Math.max(0, width - HEIGHT) / 10;
    return placesFrom(point, direction, width, 1 + turn / 45 + widening);
  });
}

/** A label that cannot fit between an angle's arms goes just outside one, beside the arc. */
function placesIn(angle: AnglePart, width: number): Place[] {
  const { start, turn, radius } = sweepOf(angle);
  const inside = [0.5, 0.42, 0.58, 0.3, 0.7].flatMap((share) =>
    steps(32, 2).map((gap) => ({
      at: moved(angle.corner, start + turn * share, radius + HEIGHT / 2 + gap),
      cost: gap * 0.7 + Math.abs(share - 0.5) * 40,
    })),
  );
  const outside = (arm: number, side: number) =>
    placesFrom(moved(angle.corner, arm, radius), arm + side, width, COST.outsideAngle);
  return [...inside, ...outside(start, -90), ...outside(start + turn, 90)];
}

const isAngle = (part: Part): part is AnglePart => 'corner' in part;

export function placeLabels(parts: Part[], strokes: Stroke[]): Label[] {
  const segments = strokes.flatMap(({ points, isClosed }) => segmentsOf(points, isClosed));
  const shaded = strokes
    .filter(({ look }) => look === 'shaded')
    .map(({ points }) => segmentsOf(points, true));
  const { left, right, bottom, top } = boundsOf(strokes.flatMap(({ points }) => points));
  const centre = between({ x: left, y: bottom }, { x: right, y: top });
  const labels: Label[] = [];

  const outermost = (places: Place[], anchor: Position) =>
    places.map(({ at, cost }) => {
      const isInShape = shaded.some((edge) => isInside(at, edge));
      const facesIn = distanceBetween(at, centre) < distanceBetween(anchor, centre);
      return { at, cost: cost + (isInShape ? COST.inShape : facesIn ? COST.facingInwards : 0) };
    });

  function placesFor(part: Labelled, width: number): Place[] {
    if (isAngle(part)) return placesIn(part, width);
    if ('from' in part)
      return outermost(placesBeside(part.from, part.to, width), between(part.from, part.to));
    const { at } = part;
    const around = placesAround(at, directionOf(centre, at), width);
    return part.is === 'text' ? [{ at, cost: 0 }, ...around] : outermost(around, at);
  }

  const labelled = parts.filter((part): part is Labelled => 'text' in part && !!part.text);
  // Angles go first, as their labels have the least choice.
  for (const part of labelled.sort((a, b) => Number(isAngle(b)) - Number(isAngle(a)))) {
    const width = widthOf(part.text);
    const options = placesFor(part, width)
      .sort((a, b) => a.cost - b.cost)
      .map((place) => ({ ...place, text: part.text, box: boxAround(place.at, width, HEIGHT) }));
    const clear = options.find(
      ({ box }) =>
        !labels.some((other) => overlap(other.box, box)) &&
        !segments.some((segment) => crosses(segment, box)),
    );
    labels.push(clear ?? { ...options[0]!, cost: COST.collision });
  }
  return labels;
}
