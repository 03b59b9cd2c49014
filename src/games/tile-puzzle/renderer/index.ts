import { html } from 'lit';
import type { TilePuzzle } from '../../../engine/tile-puzzle/rules.js';
import type { GameRenderer } from '../../../ui/scene.js';
import { beats } from './beats.js';
import { keepHighScores } from './high-scores.js';
import './play-screen.js';

export const renderer: GameRenderer<TilePuzzle> = {
  beats,
  draw: (scene) => html`<chalk-tile-puzzle .scene=${scene}></chalk-tile-puzzle>`,
  drawEnding: (scene) => ({
    under: html`<chalk-tile-scores .scene=${scene}></chalk-tile-scores>`,
    beside: html`<chalk-replay part="replay" .scene=${scene}></chalk-replay>`,
  }),
  keep: keepHighScores,
  limitMs: () => null,
  loadRest: () => import('../ending/index.js'),
};
