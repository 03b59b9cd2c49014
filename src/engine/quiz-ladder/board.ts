export const START = 0;
export const FINISH = 100;
export const SIDE = 10;
/** Each die has this many. */
export const FACES = 6;

export type Jump = [from: number, to: number];

export interface Board {
  /** Foot, then top. */
  ladders: Jump[];
  /** Head, then tail. */
  snakes: Jump[];
  mines: number[];
}

export type Role = 'ladder' | 'snake' | 'mine';

export interface Special {
  role: Role;
  /** Where it leads, if it moves the token. */
  to: number;
}

// prettier-ignore
export const DEFAULT_BOARD: Board = {
  ladders: [[3, 22], [8, 29], [15, 34], [40, 59], [46, 67], [50, 69], [61, 82], [71, 92]],
  snakes: [[97, 25], [94, 76], [88, 53], [83, 58], [48, 31], [43, 17], [28, 6], [30, 10]],
  mines: [5, 16, 20, 23, 33, 35, 37, 47, 52, 57, 60, 62, 66, 70, 74, 81, 85, 95, 99],
};

export function specialAt({ ladders, snakes, mines }: Board, square: number): Special | null {
  const ladder = ladders.find(([foot]) => foot === square);
  const snake = snakes.find(([head]) => head === square);
  if (ladder) return { role: 'ladder', to: ladder[1] };
  if (snake) return { role: 'snake', to: snake[1] };
  return mines.includes(square) ? { role: 'mine', to: START } : null;
}

/** Columns and rows count from 0 at the bottom left, and the squares run back and forth. */
export function placeOf(square: number): { column: number; row: number } {
  const row = Math.floor((square - 1) / SIDE);
  const along = (square - 1) % SIDE;
  return { column: row % 2 ? SIDE - 1 - along : along, row };
}

/** Each square stepped on. The last square needs an exact throw, and the surplus is walked back. */
export function walk(from: number, steps: number): number[] {
  return Array.from({ length: steps }, (_, step) => FINISH - Math.abs(FINISH - from - step - 1));
}
