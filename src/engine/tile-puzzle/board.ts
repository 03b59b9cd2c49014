/** Both are written row by row, with `A` to `F` for the colours and `.` for the gap. */
export interface Deal {
  board: string;
  target: string;
}

export interface Solution {
  /** Each way that the gap goes: `U`, `D`, `L` or `R`. */
  moves: string;
  /** No solution is shorter. */
  proven: boolean;
}

export const COLOURS = 'ABCDEF';
export const GAP = '.';

/** A move is the way that the gap goes. Opposites are two apart. */
export const WAYS = ['U', 'R', 'D', 'L'] as const;
export type Way = (typeof WAYS)[number];

const STEPS = { U: [-1, 0], R: [0, 1], D: [1, 0], L: [0, -1] } as const;

export const opposite = (way: Way) => WAYS[WAYS.indexOf(way) ^ 2]!;

export const sideOf = (squares: { length: number }) => Math.sqrt(squares.length);

export const placeOf = (square: number, side: number) =>
  [Math.floor(square / side), square % side] as const;

export function distance(one: number, other: number, side: number): number {
  const [row, column] = placeOf(one, side);
  const [otherRow, otherColumn] = placeOf(other, side);
  return Math.abs(row - otherRow) + Math.abs(column - otherColumn);
}

/** The next square that way, or -1 at the edge. */
export function beside(square: number, way: Way, side: number): number {
  const row = Math.floor(square / side) + STEPS[way][0];
  const column = (square % side) + STEPS[way][1];
  const isOnBoard = Math.min(row, column) >= 0 && Math.max(row, column) < side;
  return isOnBoard ? row * side + column : -1;
}

/** The squares that the target covers, in its order. */
export function centreOf(side: number): number[] {
  return Array.from({ length: (side - 2) ** 2 }, (_, index) => {
    const [row, column] = placeOf(index, side - 2);
    return (row + 1) * side + column + 1;
  });
}

export const countInPlace = ({ board, target }: Deal) =>
  centreOf(sideOf(board)).filter((square, index) => board[square] === target[index]).length;

export const isSolved = (deal: Deal) => countInPlace(deal) === deal.target.length;

/**
 * Slides whatever lies on the squares, in place. It fails on an unknown move, or one off the board.
 */
export function slideAll<Tile>(squares: Tile[], gap: Tile, moves: string): boolean {
  let at = squares.indexOf(gap);
  for (const way of moves as Iterable<Way>) {
    const to = WAYS.includes(way) ? beside(at, way, sideOf(squares)) : -1;
    if (to < 0) return false;
    [squares[at], squares[to]] = [squares[to]!, gap];
    at = to;
  }
  return true;
}

/** The position that some moves lead to. */
export function after({ board, target }: Deal, moves: string): Deal {
  const squares = [...board];
  if (!slideAll(squares, GAP, moves)) throw new RangeError(`“${moves}” leaves the board.`);
  return { board: squares.join(''), target };
}
