// Describes a graph for a screen reader. The words give what the eye gets, and leave the same work:
// the order of the coordinates, their signs, and finding the point that matters among the others.
import { isOnLine, samePoint } from '../../engine/questions/placing.js';
import { GRID_REACH, type Figure, type Point } from '../../engine/questions/question.js';
import type { Translator } from '../../engine/translator.js';
import { QUESTION } from './wording.js';

/** The whole numbers along each axis. */
export const MARKS = Array.from({ length: 2 * GRID_REACH + 1 }, (_, index) => index - GRID_REACH);
const CORNERS = MARKS.flatMap((x) => MARKS.map<Point>((y) => [x, y]));

/** Height comes first, so that the words cannot be copied out as an answer. */
function describePlace([x, y]: Point, t: Translator): string {
  const along = y && t(QUESTION.along, { count: Math.abs(y), down: Number(y < 0) });
  const across = x && t(QUESTION.across, { count: Math.abs(x), left: Number(x < 0) });
  if (along && across) return t(QUESTION.place, { along, across });
  return along || across || t(QUESTION.origin);
}

export const describePoint = (label: string, at: Point, t: Translator) =>
  t(QUESTION.figurePoint, { label, place: describePlace(at, t) });

function describeLine(line: [Point, Point], t: Translator): string {
  const places = CORNERS.filter((corner) => isOnLine(corner, line)).map((each) =>
    describePlace(each, t),
  );
  return t(QUESTION.figureLine, { places: places.join('; ') });
}

export function describeFigure(
  t: Translator,
  { points = [], lines = [], path }: Figure = {},
): string {
  const labelAt = (corner: Point) => points.find(({ at }) => samePoint(at, corner))?.label;
  return [
    t(QUESTION.grid, { reach: GRID_REACH }),
    ...points.map(({ label, at }) => describePoint(label, at, t)),
    ...(path ? [t(QUESTION.figurePath, { labels: path.map(labelAt).join(', ') })] : []),
    ...lines.map((each) => describeLine(each, t)),
  ].join(' ');
}
