// Where each of many tokens stands, and the way that it takes there.
import { FINISH, START, type Board } from '../../../engine/quiz-ladder/board.js';
import { sprintSpecialAt } from '../../../engine/quiz-ladder/track.js';
import { GRID_HEIGHT, spotOf, STRIP, WIDTH, type Spot } from '../art/layout.js';
import { hopsThrough, jumpRoute } from '../art/routes.js';

const MS = { step: 110, jump: 900 };
/** A projector may be told of two throws at once. Any longer change is shown as a leap. */
const LONGEST_WALK = 24;
/** The start strip has its label to the left of this. */
const STRIP_START = 190;
const MOST_STRIP_GAP = 110;
/** Tokens that share a square stand on a ring of this radius about its spot. */
const RING = 27;

export const squareOf = (points: number) => points % FINISH;

/** Where the token stands that is number `index`, from 0, of `count` on its square. */
export function standingSpot(square: number, index: number, count: number): Spot {
  if (square === START) {
    const gap = Math.min(MOST_STRIP_GAP, (WIDTH - STRIP_START) / count);
    return [STRIP_START + gap * (index + 0.3), GRID_HEIGHT + STRIP / 2];
  }
  const [x, y] = spotOf(square);
  if (count === 1) return [x, y];
  const angle = (2 * Math.PI * index) / count;
  return [x - 8 + RING * Math.cos(angle), y - 4 + RING * Math.sin(angle) * 0.8];
}

/** The spots between two standing places. A change of points is all that says how a token moved. */
export function routeBetween(board: Board, before: number, after: number) {
  const from = squareOf(before);
  const special = sprintSpecialAt(board, from);
  const steps = after - before;
  if (special && steps === special.to - from)
    return { spots: jumpRoute(special.role, from, special.to).slice(1, -1), ms: MS.jump };
  if (steps < 1 || steps > LONGEST_WALK) return { spots: [], ms: MS.jump };
  const squares = Array.from({ length: steps + 1 }, (_, step) =>
    step ? ((from + step - 1) % FINISH) + 1 : from,
  );
  const spots = hopsThrough(squares.map((square) => spotOf(square)));
  return { spots: spots.slice(1, -1), ms: steps * MS.step };
}
