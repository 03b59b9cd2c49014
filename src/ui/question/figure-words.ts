// A graph in words. They give what the eye gets, and leave the same work: the order of the
// coordinates, their signs, and finding the point that matters among the others.
import { fill } from '../../engine/phrase.js';
import { isOnLine, samePoint } from '../../engine/questions/placing.js';
import { GRID_REACH, type Figure, type Point } from '../../engine/questions/question.js';
import { QUESTION } from './wording.js';

const MARKS = Array.from({ length: 2 * GRID_REACH + 1 }, (_, index) => index - GRID_REACH);
const CORNERS = MARKS.flatMap((x) => MARKS.map<Point>((y) => [x, y]));

/** Height comes first, so that the words cannot be copied out as an answer. */
function describePlace([x, y]: Point): string {
  const along = y && fill(QUESTION.along, { count: Math.abs(y), down: Number(y < 0) });
  const across = x && fill(QUESTION.across, { count: Math.abs(x), left: Number(x < 0) });
  if (along && across) return fill(QUESTION.place, { along, across });
  return along || across || QUESTION.origin;
}

export const describePoint = (label: string, at: Point) =>
  fill(QUESTION.figurePoint, { label, place: describePlace(at) });

function describeLine(line: [Point, Point]): string {
  const places = CORNERS.filter((corner) => isOnLine(corner, line)).map(describePlace);
  return fill(QUESTION.figureLine, { places: places.join('; ') });
}

export function describeFigure({ points = [], lines = [], path }: Figure = {}): string {
  const labelAt = (corner: Point) => points.find(({ at }) => samePoint(at, corner))?.label;
  return [
    fill(QUESTION.grid, { reach: GRID_REACH }),
    ...points.map(({ label, at }) => describePoint(label, at)),
    ...(path ? [fill(QUESTION.figurePath, { labels: path.map(labelAt).join(', ') })] : []),
    ...lines.map(describeLine),
  ].join(' ');
}
