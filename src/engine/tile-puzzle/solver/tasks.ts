import { Random } from '../../random.js';
import { after, type Deal, type Solution } from '../board.js';
import { dealAtRandom } from '../dealing.js';
import type { ParRange } from '../settings.js';
import { solve, type Effort } from './solve.js';
import type { Work } from './work.js';

/** Plain JSON, so that it can be posted to a worker. */
export type SolverTask =
  { is: Effort; deal: Deal } | { is: 'deal'; side: number; seed: string; range: ParRange };

export type Solved = Solution & { deal: Deal };

/** However a job is run: here, in a worker, or a little at a time. */
export type Solver = (task: SolverTask, signal?: AbortSignal) => Promise<Solved>;

/** Deals until one is hard enough. One that is too hard is played part of the way to its target. */
function* dealInRange(side: number, seed: string, [least, most]: ParRange): Work<Solved> {
  const random = Random.seeded(seed, 'deal');
  for (;;) {
    let deal = dealAtRandom(side, random);
    let par = yield* solve(deal, 'par');
    if (par.moves.length > most) {
      deal = after(deal, par.moves.slice(0, -random.int(least, most)));
      par = yield* solve(deal, 'par');
    }
    if (par.moves.length >= least && par.moves.length <= most) return { ...par, deal };
  }
}

export function* work(task: SolverTask): Work<Solved> {
  if (task.is === 'deal') return yield* dealInRange(task.side, task.seed, task.range);
  return { ...(yield* solve(task.deal, task.is)), deal: task.deal };
}
