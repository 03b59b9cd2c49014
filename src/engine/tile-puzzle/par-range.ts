import { refuseDeal, SIDES } from './read-deal.js';
import type { Settings, TilePuzzleOptions } from './settings.js';
import type { Solved, SolverTask } from './solver/tasks.js';

/** What the solver must do before a match with a `par-range` can be dealt. */
export function rangeTask({
  parRange: range,
  deal,
  difficulty,
  seed,
}: Settings): SolverTask | undefined {
  if (!range) return undefined;
  return deal ? { is: 'par', deal } : { is: 'deal', side: SIDES[difficulty], seed, range };
}

/** Puts the solver's deal into the options. A deal that was given must itself lie in the range. */
export function withDeal(
  options: TilePuzzleOptions,
  { parRange }: Settings,
  { deal, moves: { length: par } }: Solved,
): TilePuzzleOptions {
  const [least, most] = parRange!;
  if (par < least || par > most) refuseDeal('outOfRange', { par, least, most });
  return { ...options, deal };
}
