import { html } from 'lit';
import { rangeJob, withDeal } from '../../../engine/tile-puzzle/par-range.js';
import { withQuickFinish } from '../../../engine/tile-puzzle/quick-finish.js';
import { tilePuzzleRules, type TilePuzzle } from '../../../engine/tile-puzzle/rules.js';
import { readSettings } from '../../../engine/tile-puzzle/settings.js';
import type { Staging } from '../../shared/game-kind.js';
import { solveInBackground } from '../solver/solver.js';
import { beats } from './beats.js';
import { keepHighScores } from './high-scores.js';
import './stage.js';

export const staging: Staging<TilePuzzle> = {
  game: withQuickFinish(tilePuzzleRules(solveInBackground)),
  prepare(options) {
    const settings = readSettings(options, String(options.seed).trim());
    const job = rangeJob(settings);
    return job && solveInBackground(job).then((solved) => withDeal(options, settings, solved));
  },
  beats,
  draw: (scene) => html`<chalk-tile-puzzle .scene=${scene}></chalk-tile-puzzle>`,
  drawEnding: (scene) => ({
    under: html`<chalk-tile-scores .scene=${scene}></chalk-tile-scores>`,
    beside: html`<chalk-replay
      part="replay"
      .view=${scene.view}
      .isGraded=${scene.isGraded}
    ></chalk-replay>`,
  }),
  keep: keepHighScores,
  limitMs: () => null,
  loadRest: () => import('../ending/index.js'),
};
