import type { Job } from '../game.js';
import type { Way } from './board.js';
import type { Solved, Solver, SolverTask } from './solver/tasks.js';
import { positionOf, type State, type TilePuzzleHappening } from './state.js';

/** Only a lone player has hints. */
const PLAYER = 0;

/** A hint is paid for when it is shown. Following one plan is what makes a run of hints arrive. */
export function hint({ attempts, par }: State): TilePuzzleHappening[] {
  const attempt = attempts[PLAYER]!;
  if (par?.moves.startsWith(attempt.moves)) attempt.plan ??= par.moves.slice(attempt.moves.length);
  attempt.hint = attempt.plan ? 'shown' : 'wanted';
  if (!attempt.plan) return [{ type: 'thinking', player: PLAYER }];
  attempt.hints++;
  return [{ type: 'hint', player: PLAYER, gap: attempt.plan[0] as Way }];
}

export function jobs({ deal, par, attempts }: State, solver: Solver): Job[] {
  const { hint, tiles } = attempts[PLAYER]!;
  const tasks: (SolverTask & { is: 'par' | 'hint' })[] = [];
  if (!par) tasks.push({ is: 'par', deal });
  if (hint === 'wanted') tasks.push({ is: 'hint', deal: positionOf(deal, tiles) });
  return tasks.map((task) => ({
    id: `${task.is} ${task.deal.board}`,
    run: (signal) => solver(task, signal),
  }));
}

export function receive(state: State, id: string, result: unknown): TilePuzzleHappening[] {
  const { moves, proven } = result as Solved;
  if (id.startsWith('hint')) {
    state.attempts[PLAYER]!.plan = moves;
    return hint(state);
  }
  state.par = { moves, proven };
  return [{ type: 'par', moves: moves.length, proven }];
}
