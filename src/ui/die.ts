import { css, html, svg } from 'lit';
import type { Translator } from '../engine/translator.js';
import { WORDING } from './wording.js';

/** Each face lists its pips' places in a three by three grid, numbered from 0 in reading order. */
const PIPS = ['4', '26', '246', '0268', '02468', '023568'];

const drawPip = (place: number) =>
  svg`<circle cx=${28 + (place % 3) * 22} cy=${25 + Math.floor(place / 3) * 22} r="8" />`;

export const drawDie = (value: number, t: Translator) =>
  html`<svg class="die" viewBox="0 0 100 100" role="img" aria-label=${t(WORDING.die, { value })}>
    <rect
      x="4"
      y="8"
      width="92"
      height="90"
      rx="20"
      fill="#c9bfa8"
      stroke="#4b4232"
      stroke-width="3"
    />
    <rect
      x="4"
      y="2"
      width="92"
      height="89"
      rx="20"
      fill="#fff"
      stroke="#4b4232"
      stroke-width="3"
    />
    <g fill=${value === 1 ? '#c6411a' : '#1e2b30'}>
      ${[...PIPS[value - 1]!].map(Number).map(drawPip)}
    </g>
  </svg>`;

export const dieStyles = css`
  .die {
    inline-size: 2.7em;
    rotate: -6deg;
  }
  .die + .die {
    rotate: 7deg;
  }
  .rolling .die {
    animation: tumble 0.52s ease-out;
  }
  .rolling .die + .die {
    --spin: 1.25turn;
  }
  @keyframes tumble {
    0% {
      transform: translateY(-20%) rotate(var(--spin, -1.5turn)) scale(0.5);
    }
    55% {
      transform: translateY(6%) rotate(0.05turn) scale(1.1);
    }
    78% {
      transform: translateY(-8%);
    }
  }
`;
