import { html } from 'lit';
import type { Translator } from '../../engine/translator.js';
import { highScores, type HighScore, type League } from './store.js';
import { HIGH_SCORES } from './wording.js';

export const movesText = (moves: number, t: Translator) => t(HIGH_SCORES.moves, { moves });

/** A player alone is ranked by points, and two players by moves. */
export const scoreText = ({ people, points, moves }: HighScore, t: Translator) =>
  people > 1 ? movesText(moves, t) : t(HIGH_SCORES.points, { points });

/** Draws a league's top score as one line, or nothing if it has none. */
export function drawBest(league: League, t: Translator) {
  const [best] = highScores(league);
  if (!best) return null;
  return html`<p class="best soft" part="high-scores">
    ${t(HIGH_SCORES.best)} <b><bdi>${best.name}</bdi></b
    >, ${scoreText(best, t)}
  </p>`;
}
