import { css } from 'lit';
import { playerListStyles } from '../../../ui/play/player-list-styles.js';
import { badgeStyles } from '../art/badge.js';

const styles = css`
  chalk-quiz-ladder {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    block-size: 100%;
  }
  .table {
    grid-area: 1 / 1;
  }
  .table .picture {
    position: relative;
    direction: ltr;
    user-select: none;
    -webkit-user-select: none;
  }
  /* It is always inert, so that its hundreds of shapes are not restyled when the table becomes so. */
  .art {
    display: contents;
  }
  .art > svg {
    display: block;
    inline-size: 100%;
    block-size: 100%;
  }
  /* A layer of its own, so that a walking token does not repaint the board. */
  .tokens {
    position: absolute;
    inset: 0;
    overflow: visible;
    will-change: transform;
  }
  .token .diamond {
    filter: drop-shadow(0 3px 3px #0009);
  }
  .token .glow {
    fill: none;
    stroke: var(--gold);
    stroke-width: 12;
    stroke-linejoin: round;
  }
  .token .label {
    fill: #fff;
    stroke: #0c2363;
    stroke-width: 11;
    stroke-linejoin: round;
    paint-order: stroke;
    font-size: 30px;
    font-weight: 700;
    forced-color-adjust: none;
  }
  .table .panel {
    display: grid;
    grid-template: auto auto minmax(2.9em, auto) 1fr / minmax(0, 1fr) auto;
    gap: 0.4em 0.6em;
    align-items: center;
  }
  .turn {
    display: flex;
    gap: 0.5em;
    align-items: center;
    font-weight: 700;
  }
  .turn select {
    flex: 1;
    inline-size: 0;
    padding-inline-end: 1.8em;
    text-overflow: ellipsis;
    appearance: none;
  }
  /* The browser's own arrow stays tiny on a projector. */
  .turn::after {
    position: relative;
    inset-block-start: -0.15em;
    inset-inline-end: 1.3em;
    inline-size: 0.5em;
    block-size: 0.5em;
    margin-inline: -0.5em 0;
    border: solid;
    border-width: 0 0.13em 0.13em 0;
    content: '';
    rotate: 45deg;
    pointer-events: none;
  }
  .turn select:disabled {
    border-color: var(--line);
    opacity: 1;
  }
  .dice {
    display: flex;
    gap: 0.4em;
    justify-content: center;
  }
  .dice[aria-hidden='true'] {
    opacity: 0.75;
  }
  .commentary,
  .next,
  .racers {
    grid-column: 1 / -1;
  }
  .commentary {
    min-block-size: 2.7em;
    align-content: center;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .racers {
    grid-row: 4;
    align-self: end;
  }
  .racers b {
    min-inline-size: 2em;
    text-align: end;
  }
  @container chalk (max-width: 539.9px) {
    .table[inert] {
      display: none;
    }
  }
  @container chalk (min-width: 540px) {
    .table .panel {
      grid-template: auto minmax(3em, 1fr) auto minmax(2.9em, auto) auto / minmax(0, 1fr);
    }
    .dice {
      gap: 0.9em;
      block-size: 100%;
      min-block-size: 0;
    }
    .die {
      inline-size: 5em;
    }
    .commentary {
      min-block-size: 4.1em;
    }
    .racers {
      grid-row: 5;
    }
  }
`;

export const screenStyles = [playerListStyles, badgeStyles, styles];
