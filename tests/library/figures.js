// Measures a dealt diagram, as a pupil with a ruler and a protractor could.
import assert from 'node:assert/strict';
import { parseDiagram } from '../../src/engine/questions/diagram/parse.ts';
import { layOut, TOO_COSTLY } from '../../src/ui/question/diagram/layout.ts';
import { checkTopic, numbersIn } from './check-topic.js';

export const DEGREE = Math.PI / 180;

/** In a solid, an edge that goes into the page is drawn at this slant and this scale. */
const DEPTH = { slope: Math.tan(35 * DEGREE), scale: 0.6 };

/** At a phone's width, a larger drawing would make its labels too small to read. */
const LARGEST = { width: 330, height: 200 };

export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
export const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

export function assertClose(measured, stated, share = 1e-4) {
  assert.ok(Math.abs(measured - stated) <= Math.abs(stated) * share, `${measured} is no ${stated}`);
}

/** Gives the whole number that a measurement shows. */
export function whole(measured, share = 1e-4) {
  assertClose(measured, Math.round(measured), share);
  return Math.round(measured);
}

/** Gives the one whole number, up to 400, that fits. */
export function onlyNumber(fits) {
  const found = Array.from({ length: 400 }, (_, at) => at + 1).filter(fits);
  assert.equal(found.length, 1, `These fit: ${found}`);
  return found[0];
}

const pairsIn = (points) => points.slice(1).map((point, at) => [points[at], point]);

export const lengthOf = ({ points, isClosed }) =>
  sum(pairsIn(isClosed ? [...points, points[0]] : points).map(([a, b]) => distance(a, b)));

/** The shoelace formula. */
export const areaOf = ({ points }) =>
  Math.abs(sum(pairsIn([...points, points[0]]).map(([a, b]) => a.x * b.y - b.x * a.y))) / 2;

function angleOf({ from, corner, to }) {
  const [a, b] = [from, to].map(({ x, y }) => ({ x: x - corner.x, y: y - corner.y }));
  return Math.abs(Math.atan2(a.x * b.y - a.y * b.x, a.x * b.x + a.y * b.y)) / DEGREE;
}

function measure(part, isSolid) {
  if (part.corner) return angleOf(part);
  const { from, to } = part;
  const goesIn = isSolid && Math.abs((to.y - from.y) / (to.x - from.x) - DEPTH.slope) < 1e-4;
  return distance(from, to) / (goesIn ? DEPTH.scale : 1);
}

function checkLayout(parts, shapes) {
  const { labels, bounds } = layOut(parts);
  for (const { text, cost } of labels) assert.ok(cost <= TOO_COSTLY, `${text} strays: ${shapes}`);
  assert.ok(bounds.right - bounds.left <= LARGEST.width, `It is too wide: ${shapes}`);
  assert.ok(bounds.top - bounds.bottom <= LARGEST.height, `It is too tall: ${shapes}`);
}

/** Every label must be true of the drawing, be in the words too, and have a clear place. */
function figureOf({ shapes, alt }, { isSolid = false, share }) {
  const parts = parseDiagram(shapes);
  for (const part of parts) {
    if (part.is === 'right-angle') assertClose(angleOf(part), 90);
    if (part.from && /^[\d.]+(°| c?m)?$/.test(part.text))
      assertClose(measure(part, isSolid), parseFloat(part.text), share);
    if (part.text) assert.ok(alt.includes(part.text), `${part.text} is not in: ${alt}`);
  }
  checkLayout(parts, shapes);
  const labelled = (text) => parts.find((part) => part.text === text);
  return {
    parts,
    outlines: parts.filter(({ is, style }) => is === 'outline' && !style),
    labelled,
    size: (text) => measure(labelled(text), isSolid),
    /** The numbers that a screen reader says. */
    told: numbersIn(alt),
  };
}

/**
 * Checks a topic whose solvers are also given the figure. `share` is how far a drawing may be from
 * its labels, and `solids` are the families that are drawn in three dimensions.
 */
export function checkDrawnTopic(topic, solvers, { solids = [], share } = {}) {
  const withFigure = ([name, solve]) => [
    name,
    (seen) =>
      solve({
        ...seen,
        ...(seen.shapes && figureOf(seen, { isSolid: solids.includes(name), share })),
      }),
  ];
  checkTopic(topic, Object.fromEntries(Object.entries(solvers).map(withFigure)));
}
