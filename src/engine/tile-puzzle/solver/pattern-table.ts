import { GAP } from '../board.js';

// Tables are for the 5×5 board alone, whose squares fit the bits of one number.
export const SIDE = 5;
export const SQUARES = SIDE * SIDE;

const WHOLE_BOARD = (1 << SQUARES) - 1;
const LEFT_COLUMN = 0b00001_00001_00001_00001_00001;
const RIGHT_COLUMN = LEFT_COLUMN << (SIDE - 1);

const touching = (squares: number) =>
  (((squares & ~LEFT_COLUMN) >> 1) |
    ((squares & ~RIGHT_COLUMN) << 1) |
    (squares >> SIDE) |
    (squares << SIDE)) &
  WHOLE_BOARD;

const lowest = (squares: number) => 31 - Math.clz32(squares & -squares);

/** A placing lists its tiles' squares as the digits of a number in base 25, the first lowest. */
export const tableSize = (tiles: number) => SQUARES ** (tiles + 1);

/** Every way to pick different squares of the board that have these colours. */
function placingsOn(board: string, colours: string, taken = 0): number[] {
  if (!colours) return [0];
  return [...board].flatMap((colour, square) =>
    colour === colours[0] && !(taken & (1 << square))
      ? placingsOn(board, colours.slice(1), taken | (1 << square)).map(
          (rest) => square + SQUARES * rest,
        )
      : [],
  );
}

/** Breadth first, with all the gap's squares for one placing handled at once, as bits. */
class Flood {
  front: Int32Array;
  private next: Int32Array;
  private readonly seen: Int32Array;
  private depth = 0;

  constructor(
    private readonly tiles: number,
    private readonly table: Uint8Array,
  ) {
    const placings = table.length / SQUARES;
    this.front = new Int32Array(placings);
    this.next = new Int32Array(placings);
    this.seen = new Int32Array(placings);
  }

  /** Goes one move deeper, and says whether anything new was reached. */
  spread(): boolean {
    const { front, next, seen, table, tiles, depth } = this;
    let isSpreading = false;
    for (let placing = 0; placing < front.length; placing++) {
      if (front[placing] === 0) continue;
      const gaps = front[placing]! & ~seen[placing]!;
      front[placing] = 0;
      if (gaps === 0) continue;
      seen[placing]! |= gaps;
      isSpreading = true;
      for (let rest = gaps; rest; rest &= rest - 1) table[placing * SQUARES + lowest(rest)] = depth;

      let taken = 0;
      for (let tile = 0, digits = placing, weight = 1; tile < tiles; tile++, weight *= SQUARES) {
        const square = digits % SQUARES;
        digits = (digits / SQUARES) | 0;
        taken |= 1 << square;
        for (let into = gaps & touching(1 << square); into; into &= into - 1) {
          next[placing + (lowest(into) - square) * weight]! |= 1 << square;
        }
      }
      next[placing]! |= touching(gaps) & ~taken;
    }
    this.front = next;
    this.next = front;
    this.depth++;
    return isSpreading;
  }
}

/**
 * Writes, at `25 * placing + gap`, the fewest moves from the dealt board that put tiles of these
 * colours on those squares and the gap on that one. No solution that does so can be shorter.
 */
export function fillPatternTable(board: string, colours: string, table: Uint8Array): void {
  const flood = new Flood(colours.length, table);
  for (const placing of placingsOn(board, colours)) flood.front[placing] = 1 << board.indexOf(GAP);
  while (flood.spread());
}
