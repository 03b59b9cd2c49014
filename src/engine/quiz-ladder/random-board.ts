import { Random } from '../random.js';
import { DEFAULT_BOARD, FINISH, placeOf, type Board, type Jump } from './board.js';

const ROWS_SPANNED = { least: 2, most: 3 };
const MOST_COLUMNS = 2;
/** The squares wanted between the middles of two jumps. It shrinks with each try that fails. */
const SPACING = { wanted: 2, shrinksTo: 0.9995, tolerance: 0.25 };

function middleOf(jump: Jump) {
  const low = placeOf(jump[0]);
  const high = placeOf(jump[1]);
  return [(low.column + high.column) / 2, (low.row + high.row) / 2] as const;
}

function gapBetween(one: Jump, other: Jump): number {
  const [x, y] = middleOf(one);
  const [otherX, otherY] = middleOf(other);
  return Math.max(Math.abs(x - otherX), Math.abs(y - otherY));
}

function drawsWell([low, high]: Jump): boolean {
  const from = placeOf(low);
  const to = placeOf(high);
  const rows = to.row - from.row;
  const isUpright = Math.abs(to.column - from.column) <= MOST_COLUMNS;
  return isUpright && rows >= ROWS_SPANNED.least && rows <= ROWS_SPANNED.most;
}

/**
 * It has as many of each as the default board, spread out so that the squares can still be read.
 */
export function randomBoard(seed: string): Board {
  const random = Random.seeded(seed, 'board');
  const free = new Set(Array.from({ length: FINISH - 2 }, (_, index) => index + 2));
  const jumps: Jump[] = [];

  function takeJump(): Jump {
    const squares = [...free];
    for (let room = SPACING.wanted; ; room *= SPACING.shrinksTo) {
      const jump: Jump = [random.pick(squares), random.pick(squares)];
      const isClearOf = (other: Jump) => gapBetween(jump, other) >= room - SPACING.tolerance;
      if (drawsWell(jump) && jumps.every(isClearOf)) {
        jump.forEach((square) => free.delete(square));
        jumps.push(jump);
        return jump;
      }
    }
  }

  function takeSquare(): number {
    const square = random.pick([...free]);
    free.delete(square);
    return square;
  }

  return {
    ladders: DEFAULT_BOARD.ladders.map(takeJump),
    snakes: DEFAULT_BOARD.snakes.map(takeJump).map(([tail, head]) => [head, tail]),
    mines: DEFAULT_BOARD.mines.map(takeSquare).sort((a, b) => a - b),
  };
}
