import { html } from 'lit';
import { fill } from '../../engine/phrase.js';
import { highScores, type HighScore, type League } from './store.js';
import { HIGH_SCORES } from './wording.js';

export const movesText = (moves: number) => fill(HIGH_SCORES.moves, { moves });

export const scoreText = ({ people, points, moves }: HighScore) =>
  people > 1 ? movesText(moves) : fill(HIGH_SCORES.points, { points });

export function drawBest(league: League) {
  const [best] = highScores(league);
  if (!best) return null;
  return html`<p class="best soft" part="high-scores">
    ${HIGH_SCORES.best} <b><bdi>${best.name}</bdi></b
    >, ${scoreText(best)}
  </p>`;
}
