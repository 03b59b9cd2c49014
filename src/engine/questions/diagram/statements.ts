// Every statement that a diagram may have, by its first word.
import { between, curve, moved, regularPolygon, turnBetween, type Position } from './geometry.js';
import { DIAGRAM_LIMITS } from './limits.js';
import type { AnglePart, Outline, Part } from './parts.js';
import type { Words } from './words.js';

interface Statement {
  /** A teacher is shown this when the statement cannot be read. */
  example: string;
  read: (words: Words) => Part | undefined;
}

const MOST_TICKS = 3;

const open = (points: Position[]): Outline => ({ is: 'outline', points, isClosed: false });
const closed = (points: Position[]): Outline => ({ is: 'outline', points, isClosed: true });

function readPosition(words: Words): Position {
  if (words.takes('between')) return between(words.point(), words.point());
  const first = words.number();
  if (!words.takes('from')) return { x: first, y: words.number() };
  const start = words.point();
  return words.takes('at') ? moved(start, words.number(), first) : words.refuse();
}

function readRadii(words: Words, count: number): Position {
  const x = words.length();
  return { x, y: count > 1 ? words.length() : x };
}

/** An arc goes anticlockwise, from one direction to another. With two radii it is an ellipse's. */
function readArc(words: Words, centre: Position): Position[] {
  const radii = readRadii(words, words.left - 2);
  const start = words.number();
  return curve(centre, radii, start, turnBetween(start, words.number()) || 360);
}

function readSector(words: Words): Outline {
  const centre = words.point();
  return closed([centre, ...readArc(words, centre)]);
}

function readSide(words: Words) {
  const from = words.point();
  return { from, to: words.pointApartFrom(from) };
}

function readRegular(words: Words): Outline {
  const { from, to } = readSide(words);
  return closed(regularPolygon(from, to, words.count(3, DIAGRAM_LIMITS.corners)));
}

/** The ends of the lines that cut a side into equal parts, each a copy of the side next to it. */
function cutsAlong(corner: Position, end: Position, next: Position, count: number): Position[] {
  return Array.from({ length: count + 1 }, (_, at) => between(corner, end, at / count)).flatMap(
    (start) => [start, { x: start.x + next.x - corner.x, y: start.y + next.y - corner.y }],
  );
}

/** Its corner is named between the two that are next to it, as an angle's is. */
function readGrid(words: Words): Part {
  const { from, to: corner } = readSide(words);
  const to = words.pointApartFrom(corner);
  const cuts = (end: Position, next: Position) =>
    cutsAlong(corner, end, next, words.count(1, DIAGRAM_LIMITS.cells));
  return { is: 'grid', points: [...cuts(from, to), ...cuts(to, from)] };
}

function readLabel(words: Words): Part {
  const from = words.point();
  return words.isAtLabel
    ? { is: 'point-label', at: from, text: words.label() }
    : { is: 'side-label', from, to: words.pointApartFrom(from), text: words.label() };
}

const round = (radii: number) => (words: Words) =>
  closed(curve(words.point(), readRadii(words, radii), 0, 360));

const ticks = (is: 'equal' | 'parallel') => (words: Words) => ({
  is,
  ...readSide(words),
  count: words.left ? words.count(1, MOST_TICKS) : 1,
});

const angle = (is: AnglePart['is']) => (words: Words) => {
  const { from, to: corner } = readSide(words);
  const to = words.pointApartFrom(corner);
  return { is, from, corner, to, text: words.left ? words.label() : undefined };
};

export const STATEMENTS = new Map<string, Statement>(
  Object.entries<Statement>({
    point: {
      example: 'point A 0 0; point B 5 from A at 60; point M between A B',
      read: (words) => void words.placed.set(words.name(), readPosition(words)),
    },
    shape: { example: 'shape A B C', read: (words) => closed(words.points(3)) },
    regular: { example: 'regular A B 6', read: readRegular },
    line: { example: 'line A B', read: (words) => open(words.points(2)) },
    circle: { example: 'circle O 5', read: round(1) },
    ellipse: { example: 'ellipse O 5 2', read: round(2) },
    arc: { example: 'arc O 5 0 90', read: (words) => open(readArc(words, words.point())) },
    sector: { example: 'sector O 5 0 90', read: readSector },
    grid: { example: 'grid A B C 4 3', read: readGrid },
    dot: { example: 'dot O', read: (words) => ({ is: 'dot', at: words.point() }) },
    arrow: { example: 'arrow A B', read: (words) => ({ is: 'arrow', ...readSide(words) }) },
    equal: { example: 'equal A B; equal C D 2', read: ticks('equal') },
    parallel: { example: 'parallel A B; parallel C D 2', read: ticks('parallel') },
    angle: { example: 'angle A B C "x"', read: angle('angle') },
    'reflex-angle': { example: 'reflex-angle A B C "x"', read: angle('reflex-angle') },
    'right-angle': { example: 'right-angle A B C', read: angle('right-angle') },
    label: { example: 'label A B "5 cm"; label A "A"', read: readLabel },
    text: {
      example: 'text M "24 cm²"',
      read: (words) => ({ is: 'text', at: words.point(), text: words.label() }),
    },
  }),
);
