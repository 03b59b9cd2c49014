import type { Game } from '../game.js';
import { QUESTION_PROVIDER } from '../questions/provider.js';
import { withSprint, type HappeningOf } from '../sprint/both-paces.js';
import { sprintRules } from '../sprint/rules.js';
import type { Deal, Solution } from './board.js';
import { rangeTask, withDeal } from './par-range.js';
import { readPosition } from './read-deal.js';
import { tilePuzzleRules, type TilePuzzle } from './rules.js';
import { readSettings } from './settings.js';
import { solve } from './solver/solve.js';
import { work } from './solver/tasks.js';
import { finish } from './solver/work.js';
import { puzzleTrack } from './track.js';

const rules = tilePuzzleRules(async (task) => finish(work(task)));

/** The classic puzzle with its solver on the calling thread. */
export const classicPuzzle: Game<TilePuzzle> = {
  ...rules,
  setUp(options, seed, t) {
    const settings = readSettings(options, seed, t);
    const task = rangeTask(settings);
    return rules.setUp(task ? withDeal(options, settings, finish(work(task))) : options, seed, t);
  },
};

export const tilePuzzleGame = withSprint(
  classicPuzzle,
  sprintRules(puzzleTrack, QUESTION_PROVIDER),
);

export type Happening = HappeningOf<typeof tilePuzzleGame>;

/** Finds par. It holds the thread while it works, so in a page call it from a worker. */
export async function solveTiles(deal: Deal): Promise<Solution> {
  return finish(solve(readPosition(deal), 'par'));
}
