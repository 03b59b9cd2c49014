// Where things lie on the drawn board, in the units of its SVG.
import { placeOf, SIDE, START, type Jump } from '../../../engine/quiz-ladder/board.js';

export type Spot = [x: number, y: number];

export const SQUARE = { width: 110, height: 100 };
export const WIDTH = SQUARE.width * SIDE;
export const GRID_HEIGHT = SQUARE.height * SIDE;
/** The strip under the board, where tokens start. */
export const STRIP = 80;
export const VIEW_BOX = `0 0 ${WIDTH} ${GRID_HEIGHT + STRIP}`;

export function cornerOf(square: number): Spot {
  const { column, row } = placeOf(square);
  return [column * SQUARE.width, (SIDE - 1 - row) * SQUARE.height];
}

/** The strip has a spot for each seat, with room for a name after each. */
const START_SPOTS = { first: 205, gap: 232 };

/** Finds where a token stands. That is low and to the right, clear of the square's number. */
export function spotOf(square: number, seat = 0): Spot {
  if (square === START)
    return [START_SPOTS.first + seat * START_SPOTS.gap, GRID_HEIGHT + STRIP / 2];
  const [x, y] = cornerOf(square);
  return [x + SQUARE.width * 0.6, y + SQUARE.height * 0.6];
}

export const spotText = ([x, y]: Spot) => `${Math.round(x)} ${Math.round(y)}`;

/**
 * Measures the line between two squares. `at` finds a spot so far along it and so far to its side.
 */
export function lineBetween([from, to]: Jump) {
  const [x, y] = spotOf(from);
  const [endX, endY] = spotOf(to);
  const length = Math.hypot(endX - x, endY - y);
  const alongX = (endX - x) / length;
  const alongY = (endY - y) / length;
  const at = (along: number, aside: number): Spot => [
    x + alongX * along - alongY * aside,
    y + alongY * along + alongX * aside,
  ];
  return { length, at };
}

const SPINE_STEP = 9;
const BEND_LENGTH = 105;
const MOST_SWAY = 24;

/** The middle of a snake's body, from head to tail. */
export function spineOf(snake: Jump): Spot[] {
  const { length, at } = lineBetween(snake);
  const steps = Math.ceil(length / SPINE_STEP);
  const bends = Math.max(2, Math.round(length / BEND_LENGTH));
  const sway = (snake[0] % 2 ? 1 : -1) * Math.min(MOST_SWAY, length / 7);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const share = step / steps;
    return at(share * length, sway * Math.sin(share * bends * Math.PI));
  });
}
