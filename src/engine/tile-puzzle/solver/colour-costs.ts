import { centreOf, COLOURS, distance, sideOf, type Deal } from '../board.js';
import { cheapestAssignment } from './assignment.js';

const CACHE_BITS = 18;

/** A set of squares is the sum of these. 49 bits fit a number exactly. */
export const BITS = Float64Array.from({ length: 49 }, (_, square) => 2 ** square);

/**
 * What it costs to bring one colour's tiles to its squares of the target, if nothing is in the way.
 */
export class ColourCosts {
  private readonly wanted: number[][];
  private readonly costs = new Int32Array(64 * 64);
  private readonly cache = new Float64Array(2 << CACHE_BITS);
  private readonly tiles: Uint8Array[];
  private readonly squares: number;

  /** `costOf` prices a tile that is so many steps from its square. */
  constructor({ board, target }: Deal, costOf: (steps: number) => number) {
    const side = sideOf(board);
    const centre = centreOf(side);
    this.squares = board.length;
    this.wanted = [...COLOURS].map((colour) => centre.filter((_, at) => target[at] === colour));
    this.tiles = [...COLOURS].map((colour) => new Uint8Array(board.split(colour).length - 1));
    for (const square of centre) {
      for (let tile = 0; tile < board.length; tile++) {
        this.costs[64 * square + tile] = costOf(distance(square, tile, side));
      }
    }
  }

  /** The board starts at `start` in `boards`, and `set` is this colour's squares on it. */
  of(colour: number, set: number, boards: Uint8Array, start: number): number {
    const { cache } = this;
    // The key is exact: one cost remembered wrongly low would trap a beam for good.
    const key = 8 * set + colour + 1;
    const mixed = Math.imul(key | 0, 0x9e3779b1) ^ ((key / 2 ** 32) | 0);
    const slot = (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> (32 - CACHE_BITS)) << 1;
    if (cache[slot] === key) return cache[slot + 1]! | 0;
    const tiles = this.tiles[colour]!;
    for (let square = 0, found = 0; square < this.squares; square++) {
      if (boards[start + square] === colour) tiles[found++] = square;
    }
    cache[slot] = key;
    const cost = cheapestAssignment(this.wanted[colour]!, tiles, this.costs);
    cache[slot + 1] = cost;
    return cost;
  }
}
