import type { Game } from '../game.js';
import type { Deal, Solution } from './board.js';
import { rangeTask, withDeal } from './par-range.js';
import { readPosition } from './read-deal.js';
import { tilePuzzleRules, type TilePuzzle } from './rules.js';
import { readSettings } from './settings.js';
import { solve } from './solver/solve.js';
import { work } from './solver/tasks.js';
import { finish } from './solver/work.js';

const rules = tilePuzzleRules(async (task) => finish(work(task)));

/** The puzzle with its solver on the calling thread. */
export const tilePuzzleGame: Game<TilePuzzle> = {
  ...rules,
  setUp(options, seed, t) {
    const settings = readSettings(options, seed, t);
    const task = rangeTask(settings);
    return rules.setUp(task ? withDeal(options, settings, finish(work(task))) : options, seed, t);
  },
};

/** Finds par. It holds the thread while it works, so in a page call it from a worker. */
export async function solveTiles(deal: Deal): Promise<Solution> {
  return finish(solve(readPosition(deal), 'par'));
}
