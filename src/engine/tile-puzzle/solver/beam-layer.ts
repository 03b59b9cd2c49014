import { COLOURS, type Deal } from '../board.js';
import { BITS, type ColourCosts } from './colour-costs.js';

/** How many colours there are. It is also the number that stands for the gap. */
export const KINDS = COLOURS.length;

/** A fixed, well-mixed number for each colour on each square. Their XOR names a position. */
const KEYS = Int32Array.from({ length: 64 * KINDS }, (_, at) => {
  const mixed = Math.imul(at + 1, 0x9e3779b1);
  const again = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  return Math.imul(again ^ (again >>> 13), 0xc2b2ae35) ^ (again >>> 16);
});

export const keyChange = (colour: number, from: number, to: number) =>
  KEYS[64 * colour + from]! ^ KEYS[64 * colour + to]!;

/** The positions that a beam holds at one depth, side by side in flat arrays. */
export class Layer {
  count = 0;
  readonly boards: Uint8Array;
  readonly gaps: Uint8Array;
  readonly keys: Int32Array;
  /** By position, then colour. */
  readonly sets: Float64Array;
  readonly costs: Int32Array;

  constructor(
    width: number,
    private readonly squares: number,
  ) {
    this.boards = new Uint8Array(width * squares);
    this.gaps = new Uint8Array(width);
    this.keys = new Int32Array(width);
    this.sets = new Float64Array(width * KINDS);
    this.costs = new Int32Array(width * KINDS);
  }

  startFrom({ board }: Deal, colourCosts: ColourCosts): void {
    [...board].forEach((tile, square) => {
      const colour = COLOURS.indexOf(tile);
      this.boards[square] = colour < 0 ? KINDS : colour;
      if (colour < 0) this.gaps[0] = square;
      else {
        this.sets[colour]! += BITS[square]!;
        this.keys[0]! ^= KEYS[64 * colour + square]!;
      }
    });
    for (let colour = 0; colour < KINDS; colour++) {
      this.costs[colour] = colourCosts.of(colour, this.sets[colour]!, this.boards, 0);
    }
    this.count = 1;
  }

  /** Adds a position of the layer before, with its gap moved; `cost` is the moved colour's. */
  addMove(before: Layer, parent: number, to: number, cost: number): void {
    const { boards, sets, costs, squares } = this;
    const at = this.count++;
    for (let square = 0; square < squares; square++) {
      boards[at * squares + square] = before.boards[parent * squares + square]!;
    }
    for (let colour = 0; colour < KINDS; colour++) {
      sets[at * KINDS + colour] = before.sets[parent * KINDS + colour]!;
      costs[at * KINDS + colour] = before.costs[parent * KINDS + colour]!;
    }
    const gap = before.gaps[parent]!;
    const moved = boards[at * squares + to]!;
    boards[at * squares + gap] = moved;
    boards[at * squares + to] = KINDS;
    sets[at * KINDS + moved]! += BITS[gap]! - BITS[to]!;
    this.keys[at] = before.keys[parent]! ^ keyChange(moved, gap, to);
    costs[at * KINDS + moved] = cost;
    this.gaps[at] = to;
  }
}
