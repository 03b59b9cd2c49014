import { html } from 'lit';
import { rangeTask, withDeal } from '../../../engine/tile-puzzle/par-range.js';
import { withQuickFinish } from '../../../engine/tile-puzzle/quick-finish.js';
import { tilePuzzleRules, type TilePuzzle } from '../../../engine/tile-puzzle/rules.js';
import { readSettings } from '../../../engine/tile-puzzle/settings.js';
import { ENGLISH } from '../../../engine/translator.js';
import type { GameRenderer } from '../../../ui/scene.js';
import { solveInBackground } from '../solver/solver.js';
import { beats } from './beats.js';
import { keepHighScores } from './high-scores.js';
import './stage.js';

export const renderer: GameRenderer<TilePuzzle> = {
  game: withQuickFinish(tilePuzzleRules(solveInBackground)),
  prepare(options) {
    const settings = readSettings(options, String(options.seed).trim(), ENGLISH);
    const task = rangeTask(settings);
    return task && solveInBackground(task).then((solved) => withDeal(options, settings, solved));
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
