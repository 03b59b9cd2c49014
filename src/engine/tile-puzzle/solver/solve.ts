// Finds a short solution. On the smallest board it first tries to prove the shortest, by a backward
// search. Otherwise a beam search tries to beat the row-by-row method, which always works.
import { isSolved, sideOf, type Deal, type Solution } from '../board.js';
import { solveRowByRow } from '../row-by-row.js';
import { searchBackward } from './backward-search.js';
import { searchBeam } from './beam-search.js';
import { buildPatternBound } from './pattern-bound.js';
import { SIDE } from './pattern-table.js';
import type { Work } from './work.js';

// Most deals fall to a few tables, in less time than it would take to fill more.
const LIGHT = { tables: 2, patterns: 10, nodes: 1_000_000, memoryBits: 17 };
const HEAVY = { tables: 10, patterns: 24, nodes: 120_000_000, memoryBits: 21 };

/** Budgets count nodes, never time, so that every device finds the same moves. */
const EFFORTS = {
  par: { proofs: [LIGHT, HEAVY], beamWidths: { 5: 30_000, 6: 30_000, 7: 14_000 } },
  hint: { proofs: [LIGHT], beamWidths: { 5: 6000, 6: 4000, 7: 3000 } },
};

export type Effort = keyof typeof EFFORTS;

export function* solve(deal: Deal, effort: Effort): Work<Solution> {
  if (isSolved(deal)) return { moves: '', proven: true };
  const { proofs, beamWidths } = EFFORTS[effort];
  const side = sideOf(deal.board) as keyof typeof beamWidths;
  let least = 0;
  for (const plan of side === SIDE ? proofs : []) {
    const bound = yield* buildPatternBound(deal, plan);
    const proof = yield* searchBackward(deal, bound, { ...plan, least });
    if (proof.moves) return { moves: proof.moves, proven: true };
    least = proof.least;
  }
  const sure = solveRowByRow(deal);
  const moves = (yield* searchBeam(deal, beamWidths[side], sure.length - 1)) ?? sure;
  return { moves, proven: moves.length === least };
}
