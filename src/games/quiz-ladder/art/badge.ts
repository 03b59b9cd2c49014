import { css, html } from 'lit';
import type { Role } from '../../../engine/quiz-ladder/board.js';
import { drawLadder, drawSnake, MINE } from './specials.js';

/** Each badge is a close crop of the board's own artwork. */
const BADGES: Record<Role, [viewBox: string, draw: () => unknown]> = {
  ladder: ['60 850 120 120', () => drawLadder([1, 19])],
  snake: ['5 710 120 120', () => drawSnake([21, 1])],
  mine: ['-40 -40 80 80', () => MINE],
};

export function drawBadge(role: Role) {
  const [viewBox, draw] = BADGES[role];
  return html`<svg class="badge ${role}" viewBox=${viewBox} aria-hidden="true">${draw()}</svg>`;
}

export const badgeStyles = css`
  .badge {
    flex: none;
    inline-size: 2.7em;
    border-radius: 0.5em;
    background: #b9e6ae;
  }
  .badge.snake {
    background: #e3cdf5;
  }
  .badge.mine {
    background: #ffcfc2;
  }
`;
