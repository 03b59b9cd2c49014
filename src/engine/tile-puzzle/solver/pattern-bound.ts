import { centreOf, type Deal } from '../board.js';
import { fillPatternTable, SIDE, SQUARES, tableSize } from './pattern-table.js';
import type { Work } from './work.js';

export const HOMES = centreOf(SIDE);
export const RING = [...Array(SQUARES).keys()].filter((square) => !HOMES.includes(square));

/** A few of the target's nine tiles, and where the table for their colours starts. */
export interface Pattern {
  tiles: number[];
  start: number;
  /** The fewest moves that bring just these tiles home. */
  cost: number;
}

export interface Plan {
  tables: number;
  /** Patterns with the same colours share a table, so there can be more of these. */
  patterns: number;
}

/** A lower bound on the moves to any position: the largest that any of its patterns gives. */
export interface PatternBound {
  tables: Uint8Array;
  /** Costliest first. */
  patterns: Pattern[];
}

/**
 * Tables for four tiles prune better, but take thirty times as long to fill, and seldom repay it.
 */
const PATTERN_TILES = 3;

function groupsOf(size: number, from: number[]): number[][] {
  if (!size) return [[]];
  return from.flatMap((first, at) =>
    groupsOf(size - 1, from.slice(at + 1)).map((rest) => [first, ...rest]),
  );
}

export const homeIndex = ({ tiles, start }: Omit<Pattern, 'cost'>) =>
  tiles.reduce((index, tile, digit) => index + HOMES[tile]! * SQUARES ** (digit + 1), start);

const coloursOf = (tiles: number[], { target }: Deal) => tiles.map((tile) => target[tile]).join('');

function* build(deal: Deal, groups: number[][], tableColours: string[]): Work<PatternBound> {
  const size = tableSize(groups[0]!.length);
  const tables = new Uint8Array(size * tableColours.length);
  for (const [at, colours] of tableColours.entries()) {
    fillPatternTable(deal.board, colours, tables.subarray(at * size, (at + 1) * size));
    yield;
  }
  const patterns = groups.flatMap((tiles) => {
    const start = size * tableColours.indexOf(coloursOf(tiles, deal));
    if (start < 0) return [];
    const index = homeIndex({ tiles, start });
    return { tiles, start, cost: Math.min(...RING.map((gap) => tables[index + gap]!)) };
  });
  return { tables, patterns: patterns.sort((a, b) => b.cost - a.cost) };
}

const shared = (one: number[], other: number[]) =>
  one.filter((tile) => other.includes(tile)).length;

/**
 * Tiles that are costly in pairs are costly together, and unlike patterns catch more between them.
 */
function mostPromising(groups: number[][], pairs: Pattern[], deal: Deal, count: number): string[] {
  let candidates = groups.map((tiles) => ({
    tiles,
    promise: pairs.reduce((sum, pair) => sum + (shared(pair.tiles, tiles) > 1 ? pair.cost : 0), 0),
  }));
  const chosen: string[] = [];
  while (candidates.length && chosen.length < count) {
    const { tiles } = candidates.reduce((best, each) =>
      each.promise > best.promise ? each : best,
    );
    chosen.push(coloursOf(tiles, deal));
    candidates = candidates.filter((each) => coloursOf(each.tiles, deal) !== chosen.at(-1));
    for (const each of candidates) each.promise -= shared(each.tiles, tiles) ** 2;
  }
  return chosen;
}

export function* buildPatternBound(deal: Deal, plan: Plan): Work<PatternBound> {
  const { target } = deal;
  const byColour = [...HOMES.keys()].sort((a, b) => target.charCodeAt(a) - target.charCodeAt(b));
  const twos = groupsOf(2, byColour);
  const groups = groupsOf(PATTERN_TILES, byColour);
  const pairs = yield* build(deal, twos, [...new Set(twos.map((two) => coloursOf(two, deal)))]);
  const chosen = mostPromising(groups, pairs.patterns, deal, plan.tables);
  const { tables, patterns } = yield* build(deal, groups, chosen);
  return { tables, patterns: patterns.slice(0, plan.patterns) };
}
