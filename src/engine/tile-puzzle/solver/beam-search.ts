import { centreOf, COLOURS, distance, sideOf, WAYS, type Deal } from '../board.js';
import { keyChange, KINDS, Layer } from './beam-layer.js';
import { BITS, ColourCosts } from './colour-costs.js';
import { neighboursOf } from './neighbours.js';
import type { Work } from './work.js';

const NODES_PER_YIELD = 1000;
const SEEN_BITS = 21;

/**
 * A tile's cost by its steps from home. It rises steeply, as a far tile makes the gap walk more.
 */
const TILE_COSTS = [0, 10, 35, 72, 121, 181, 252, 332, 422, 522, 631];
/**
 * The cost of each step from the gap to the farthest wrong square. It makes the search finish as it
 * goes.
 */
const WALK_COST = 6;
/** This is more than 25 tiles cost at their dearest. */
const WORST_SCORE = 1 << 14;

/** Keeps only the most promising positions at each depth. */
class Beam {
  private layer: Layer;
  private next: Layer;
  private readonly neighbours: Int8Array;
  private readonly colourCosts: ColourCosts;
  /** By square: the colour that the target wants there. */
  private readonly wanted: Int8Array;
  /** By gap: the target's squares, farthest first, each followed by its cost. */
  private readonly walks: Uint8Array[];
  private readonly seen = new Int32Array(1 << SEEN_BITS);
  /** For each depth and position: four times its parent, plus the way that led from there. */
  private readonly history: Int32Array[] = [];

  /** The candidates for the next layer. */
  private count = 0;
  private readonly moves: Int32Array;
  private readonly scores: Int32Array;
  private readonly costs: Int32Array;
  private readonly withScore = new Int32Array(WORST_SCORE);

  constructor(
    deal: Deal,
    private readonly width: number,
  ) {
    const side = sideOf(deal.board);
    const centre = centreOf(side);
    this.neighbours = neighboursOf(side);
    this.colourCosts = new ColourCosts(deal, (steps) => TILE_COSTS[steps]!);
    this.wanted = new Int8Array(side * side);
    centre.forEach((square, at) => (this.wanted[square] = COLOURS.indexOf(deal.target[at]!)));
    this.walks = Array.from(this.wanted, (_, gap) => {
      const walks = centre.map((square) => [square, WALK_COST * distance(square, gap, side)]);
      return Uint8Array.from(walks.sort((a, b) => b[1]! - a[1]!).flat());
    });
    this.layer = new Layer(width, side * side);
    this.next = new Layer(width, side * side);
    this.layer.startFrom(deal, this.colourCosts);
    this.moves = new Int32Array(4 * width);
    this.scores = new Int32Array(4 * width);
    this.costs = new Int32Array(4 * width);
  }

  get size(): number {
    return this.layer.count;
  }

  /** Scores each new position one move from this one, and returns a solution if one is that. */
  expand(at: number): string | undefined {
    const { boards, gaps, keys, sets, costs } = this.layer;
    const gap = gaps[at]!;
    const start = at * this.wanted.length;
    let total = 0;
    for (let colour = 0; colour < KINDS; colour++) total += costs[at * KINDS + colour]!;
    for (let way = 0; way < WAYS.length; way++) {
      const to = this.neighbours[4 * gap + way]!;
      if (to < 0) continue;
      const colour = boards[start + to]!;
      if (!this.isNew(keys[at]! ^ keyChange(colour, gap, to))) continue;

      boards[start + gap] = colour;
      boards[start + to] = KINDS;
      const set = sets[at * KINDS + colour]! + BITS[gap]! - BITS[to]!;
      const cost = this.colourCosts.of(colour, set, boards, start);
      const walk = this.walkFrom(to, start);
      boards[start + to] = colour;
      boards[start + gap] = KINDS;

      const score = total - costs[at * KINDS + colour]! + cost + walk;
      if (!score) return this.pathOf(4 * at + way);
      this.offer(4 * at + way, score, cost);
    }
    return undefined;
  }

  /** Makes the best candidates the new layer. */
  narrow(): void {
    const { layer, next, moves, scores, withScore } = this;
    let worstKept = 0;
    let room = this.width;
    while (worstKept < WORST_SCORE && withScore[worstKept]! < room) room -= withScore[worstKept++]!;
    const kept = new Int32Array(Math.min(this.width, this.count));
    next.count = 0;
    for (let at = 0; at < this.count; at++) {
      if (scores[at]! > worstKept || (scores[at] === worstKept && room-- <= 0)) continue;
      const move = moves[at]!;
      kept[next.count] = move;
      const to = this.neighbours[4 * layer.gaps[move >> 2]! + (move & 3)]!;
      next.addMove(layer, move >> 2, to, this.costs[at]!);
    }
    this.history.push(kept);
    this.layer = next;
    this.next = layer;
    this.count = 0;
    withScore.fill(0);
  }

  private isNew(key: number): boolean {
    const slot = key >>> (32 - SEEN_BITS);
    if (this.seen[slot] === key) return false;
    this.seen[slot] = key;
    return true;
  }

  private walkFrom(gap: number, start: number): number {
    const walks = this.walks[gap]!;
    for (let at = 0; at < walks.length; at += 2) {
      const square = walks[at]!;
      if (this.layer.boards[start + square] !== this.wanted[square]) return walks[at + 1]!;
    }
    return 0;
  }

  private offer(move: number, score: number, cost: number): void {
    this.moves[this.count] = move;
    this.scores[this.count] = score;
    this.costs[this.count++] = cost;
    this.withScore[score]!++;
  }

  private pathOf(last: number): string {
    let path: string = WAYS[last & 3]!;
    for (let depth = this.history.length - 1, move = last; depth >= 0; depth--) {
      move = this.history[depth]![move >> 2]!;
      path = WAYS[move & 3] + path;
    }
    return path;
  }
}

/** A good solution of at most `longest` moves, if it finds one. It proves nothing. */
export function* searchBeam(deal: Deal, width: number, longest: number): Work<string | undefined> {
  const beam = new Beam(deal, width);
  for (let depth = 0; depth < longest; depth++) {
    for (let at = 0; at < beam.size; at++) {
      const solution = beam.expand(at);
      if (solution) return solution;
      if (at % NODES_PER_YIELD === 0) yield;
    }
    beam.narrow();
  }
  return undefined;
}
