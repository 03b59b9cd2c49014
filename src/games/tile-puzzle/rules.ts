import { isSprint } from '../../engine/pace.js';
import { rangeTask, withDeal } from '../../engine/tile-puzzle/par-range.js';
import { withQuickFinish } from '../../engine/tile-puzzle/quick-finish.js';
import { tilePuzzleRules, type TilePuzzle } from '../../engine/tile-puzzle/rules.js';
import { readSettings } from '../../engine/tile-puzzle/settings.js';
import { ENGLISH } from '../../engine/translator.js';
import type { BrowserRules } from '../definition.js';
import { solveInBackground } from './solver/solver.js';

export const rules: BrowserRules<TilePuzzle> = {
  createGame: () => withQuickFinish(tilePuzzleRules(solveInBackground)),
  prepare(options) {
    if (isSprint(options)) return undefined;
    // These settings are read only to find a deal, so the language of their names does not matter.
    const settings = readSettings(options, String(options.seed).trim(), ENGLISH);
    const task = rangeTask(settings);
    return task && solveInBackground(task).then((solved) => withDeal(options, settings, solved));
  },
};
