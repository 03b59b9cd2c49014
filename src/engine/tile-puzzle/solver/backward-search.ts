import { distance, GAP, WAYS, type Deal } from '../board.js';
import { DeadEnds } from './dead-ends.js';
import { neighboursOf } from './neighbours.js';
import { homeIndex, HOMES, RING, type PatternBound } from './pattern-bound.js';
import { SIDE, SQUARES } from './pattern-table.js';
import type { Work } from './work.js';

const NEIGHBOURS = neighboursOf(SIDE);
/** Stands for any tile but the target's nine. */
const OTHER = HOMES.length;
const DEEPEST = 127;
const NODES_PER_YIELD = 10_000;

/** Five bits for each tile's square, in two words; the gap's square takes the place left over. */
const LOW_WEIGHT = Int32Array.from({ length: 10 }, (_, tile) => (tile < 5 ? 32 ** tile : 0));
const HIGH_WEIGHT = Int32Array.from({ length: 10 }, (_, tile) =>
  tile < 5 || tile === OTHER ? 0 : 32 ** (tile - 4),
);

/** A depth-first search from the solved position toward the dealt one, which can stop and go on. */
class DepthFirstSearch {
  nodes = 0;
  /** It is -1 once every path has been tried. */
  depth = -1;
  private limit = 0;
  private low = 0;
  private high = 0;
  private readonly tileAt = new Uint8Array(SQUARES);
  private readonly gaps = new Uint8Array(DEEPEST + 1);
  /** For each depth, one more than the way last tried. */
  private readonly tried = new Uint8Array(DEEPEST + 1);
  /** For each depth and pattern, its place in the tables, less the gap. */
  private readonly indices: Int32Array;
  /** For each tile and pattern, what a step of that tile adds to the index. */
  private readonly weights: Int32Array;

  constructor(
    private readonly deal: Deal,
    private readonly bound: PatternBound,
    private readonly deadEnds: DeadEnds,
  ) {
    const { patterns } = bound;
    this.indices = new Int32Array((DEEPEST + 1) * patterns.length);
    this.indices.set(patterns.map(homeIndex));
    this.weights = new Int32Array((OTHER + 1) * patterns.length);
    patterns.forEach(({ tiles }, at) =>
      tiles.forEach((tile, digit) => {
        this.weights[tile * patterns.length + at] = SQUARES ** (digit + 1);
      }),
    );
  }

  begin(gap: number, limit: number): void {
    this.tileAt.fill(OTHER);
    this.depth = 0;
    this.tried[0] = 0;
    this.low = 0;
    this.high = 0;
    HOMES.forEach((square, tile) => {
      this.tileAt[square] = tile;
      this.low += square * LOW_WEIGHT[tile]!;
      this.high += square * HIGH_WEIGHT[tile]!;
    });
    this.gaps[0] = gap;
    this.limit = limit;
  }

  /** Searches on until so many nodes have been visited, and says whether it reached the deal. */
  run(untilNodes: number): boolean {
    const { tileAt, gaps, tried, indices, weights, limit, deadEnds } = this;
    const { tables, patterns } = this.bound;
    const count = patterns.length;
    let { depth, nodes, low, high } = this;

    search: while (depth >= 0 && nodes < untilNodes) {
      const gap = gaps[depth]!;
      const way = tried[depth]!++;
      if (way === WAYS.length) {
        depth--;
        if (depth < 0) break;
        const back = gaps[depth]!;
        const tile = tileAt[back]!;
        tileAt[gap] = tile;
        low += (gap - back) * LOW_WEIGHT[tile]!;
        high += (gap - back) * HIGH_WEIGHT[tile]!;
        continue;
      }
      const to = NEIGHBOURS[4 * gap + way]!;
      if (to < 0) continue;
      const tile = tileAt[to]!;
      // A shortest solution ends by bringing one of the nine home, and never steps straight back.
      if (depth ? to === gaps[depth - 1] : tile === OTHER) continue;

      nodes++;
      const shift = gap - to;
      const movesLeft = limit - depth - 1;
      const row = depth * count;
      const tileRow = tile * count;
      for (let at = 0; at < count; at++) {
        const index = indices[row + at]! + shift * weights[tileRow + at]!;
        if (tables[index + to]! > movesLeft) continue search;
        indices[row + count + at] = index;
      }
      const nextLow = low + shift * LOW_WEIGHT[tile]!;
      const nextHigh = high + shift * HIGH_WEIGHT[tile]!;
      if (!deadEnds.isNew(nextLow, nextHigh + to, movesLeft)) continue;

      low = nextLow;
      high = nextHigh;
      tileAt[gap] = tile;
      depth++;
      gaps[depth] = to;
      tried[depth] = 0;
      if (movesLeft > 0) continue;
      if (this.isAsDealt(to)) return true;
      tried[depth] = WAYS.length;
    }
    Object.assign(this, { depth, nodes, low, high });
    return false;
  }

  /** The path found, turned round to lead from the deal to the target. */
  get solution(): string {
    const ways = Array.from(this.tried.subarray(0, this.limit), (next) => WAYS[(next - 1) ^ 2]);
    return ways.reverse().join('');
  }

  private isAsDealt(gap: number): boolean {
    const { board, target } = this.deal;
    return this.tileAt.every((tile, square) =>
      square === gap ? board[gap] === GAP : tile === OTHER || board[square] === target[tile],
    );
  }
}

export interface Proof {
  /** No solution is shorter. */
  least: number;
  /** A solution of that length, unless the nodes ran out. */
  moves?: string;
}

/**
 * IDA* backwards. From the target only nine tiles matter and it is known which they are, so the
 * pattern tables apply; forwards, any tile might be one of them.
 */
export function* searchBackward(
  deal: Deal,
  bound: PatternBound,
  { least, nodes, memoryBits }: { least: number; nodes: number; memoryBits: number },
): Work<Proof> {
  const search = new DepthFirstSearch(deal, bound, new DeadEnds(memoryBits));
  const dealtGap = deal.board.indexOf(GAP);
  for (let limit = Math.max(1, least, bound.patterns[0]!.cost); ; limit++) {
    // The gap changes colour, as on a chessboard, with every move.
    for (const gap of RING.filter((end) => (distance(end, dealtGap, SIDE) + limit) % 2 === 0)) {
      search.begin(gap, limit);
      while (search.depth >= 0) {
        if (search.nodes >= nodes) return { least: limit };
        if (search.run(search.nodes + NODES_PER_YIELD))
          return { least: limit, moves: search.solution };
        yield;
      }
    }
  }
}
