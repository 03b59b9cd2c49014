import { css, html } from 'lit';
import { property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Board } from '../../../engine/quiz-ladder/board.js';
import { define } from '../../../ui/define.js';
import { LightDomElement } from '../../../ui/light-dom-element.js';
import { tokenStyles, type RaceToken } from '../../../ui/sprint/tokens.js';
import { badgeStyles } from '../art/badge.js';
import { drawBoard } from '../art/board.js';
import { GRID_HEIGHT, SQUARE, STRIP, VIEW_BOX, WIDTH, type Spot } from '../art/layout.js';
import { routeBetween, squareOf, standingSpot } from './placing.js';

/** A token's box is the size of a square, so its place is a number of its own widths and heights. */
const transformTo = ([x, y]: Spot) =>
  `translate(${(100 * x) / SQUARE.width - 50}%, ${(100 * y) / SQUARE.height - 50}%)`;

/**
 * The board with up to a whole class on it. Each token is a layer of its own, so that sixty can
 * move at once on a slow computer.
 */
class RaceBoard extends LightDomElement {
  static override styles = [
    tokenStyles,
    badgeStyles,
    css`
      chalk-race-board {
        position: relative;
        display: block;
        container-type: size;
        overflow: hidden;
        border-radius: 0.5em;
        direction: ltr;
        user-select: none;
        -webkit-user-select: none;
        forced-color-adjust: none;
      }
      .race-art {
        --side: min(100cqi, 100cqb * 1100 / 1080);
        position: absolute;
        inline-size: var(--side);
        aspect-ratio: 1100 / 1080;
        transform: translate(calc(50cqi - 50%), calc(50cqb - 50%));
        font-size: calc(var(--side) / 40);
      }
      .race-art > svg {
        display: block;
        will-change: transform;
      }
      .racer {
        position: absolute;
        inset: 0 auto auto 0;
        display: grid;
        place-items: center;
        inline-size: 10%;
        aspect-ratio: 1.1;
        will-change: transform;
      }
      .racer.followed {
        z-index: 2;
      }
      /* On a phone, a strip of the board follows the pupil's token. */
      @container chalk (max-width: 539.9px) {
        .sprint chalk-race-board {
          block-size: clamp(5em, 16vh, 9em);
          background: #1d4b3e;
        }
        .sprint .race-art {
          --side: 125cqi;
          transform: translate(
            clamp(100cqi - 100%, 50cqi - var(--x) * 100%, 0px),
            clamp(100cqb - 100%, 55cqb - var(--y) * 100%, 0px)
          );
        }
        @media (prefers-reduced-motion: no-preference) {
          .sprint .race-art {
            transition: transform 0.8s ease-in-out;
          }
        }
      }
    `,
  ];

  @property({ attribute: false }) board!: Board;
  @property({ attribute: false }) tokens: RaceToken[] = [];

  /** By id: how each token stands, and how it stood at the drawing before. */
  private standing = new Map<number, { points: number; spot: Spot }>();
  private stood = this.standing;

  protected override willUpdate() {
    const crowds = new Map<number, RaceToken[]>();
    for (const token of this.tokens) {
      const square = squareOf(token.points);
      crowds.set(square, [...(crowds.get(square) ?? []), token]);
    }
    this.stood = this.standing;
    this.standing = new Map();
    for (const [square, crowd] of crowds)
      for (const [index, { id, points }] of crowd.entries())
        this.standing.set(id, { points, spot: standingSpot(square, index, crowd.length) });
  }

  protected override updated() {
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    for (const [id, now] of this.standing) {
      const before = this.stood.get(id);
      if (!before || before.points === now.points) continue;
      const { spots, ms } = routeBetween(this.board, before.points, now.points);
      const frames = [before.spot, ...spots, now.spot].map((spot) => ({
        transform: transformTo(spot),
      }));
      this.querySelector(`[data-token="${id}"]`)!.animate(frames, ms);
    }
  }

  private drawToken({ id, face, isFollowed }: RaceToken) {
    return html`<div
      class="racer ${isFollowed ? 'followed' : ''}"
      data-token=${id}
      .style=${`transform: ${transformTo(this.standing.get(id)!.spot)}`}
    >
      ${face}
    </div>`;
  }

  protected override render() {
    const { board, tokens, t } = this;
    const followed = tokens.find(({ isFollowed }) => isFollowed);
    const [x, y] = followed ? this.standing.get(followed.id)!.spot : [0, 0];
    return html`<div
      class="race-art"
      aria-hidden="true"
      .style=${`--x: ${x / WIDTH}; --y: ${y / (GRID_HEIGHT + STRIP)}`}
    >
      <svg viewBox=${VIEW_BOX}>${guard([JSON.stringify(board)], () => drawBoard(board, t))}</svg>
      ${repeat(
        tokens,
        ({ id }) => id,
        (token) => this.drawToken(token),
      )}
    </div>`;
  }
}

define('chalk-race-board', RaceBoard);
