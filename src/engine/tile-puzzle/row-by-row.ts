import { after, beside, centreOf, GAP, isSolved, sideOf, WAYS, type Deal } from './board.js';

/** The fewest moves that bring any tile of a colour to a square, disturbing none that is fixed. */
function fetchTile(board: string, colour: string, home: number, fixed: number[]): string {
  const side = sideOf(board);
  const queue = [...board].flatMap((each, tile) =>
    each === colour && !fixed.includes(tile) ? { tile, gap: board.indexOf(GAP), moves: '' } : [],
  );
  const seen = new Set<number>();
  for (const { tile, gap, moves } of queue) {
    if (tile === home) return moves;
    for (const way of WAYS) {
      const to = beside(gap, way, side);
      const next = to === tile ? gap : tile;
      const key = next * board.length + to;
      if (to < 0 || fixed.includes(to) || seen.has(key)) continue;
      seen.add(key);
      queue.push({ tile: next, gap: to, moves: moves + way });
    }
  }
  throw new RangeError(`The board has too few tiles of ${colour}.`);
}

/**
 * Fills the target in reading order, as a patient beginner would. It cannot fail: the outer ring is
 * never fixed, so the gap can always get round the tile that it is bringing.
 */
export function solveRowByRow(deal: Deal): string {
  const centre = centreOf(sideOf(deal.board));
  let position = deal;
  let moves = '';
  for (const [at, home] of centre.entries()) {
    for (const way of fetchTile(position.board, deal.target[at]!, home, centre.slice(0, at))) {
      position = after(position, way);
      moves += way;
      if (isSolved(position)) return moves;
    }
  }
  return moves;
}
