// Tokens for a race of any size. Up to four have the seats' diamonds, and a class has counters.
import { css, html } from 'lit';
import { LAP_POINTS } from '../../engine/sprint/track.js';
import type { RunnerView } from '../../engine/sprint/view.js';
import { diamond } from '../icons.js';

export interface RaceToken {
  /** It stays the same as the token moves. */
  id: number;
  points: number;
  face: unknown;
  /** It is the pupil's own, and stays in view. */
  isFollowed?: boolean;
}

const MOST_DIAMONDS = 4;

/** Each is dark enough for white letters. The teams take them in this order. */
export const COUNTER_COLOURS = [
  '#c62828',
  '#1560e0',
  '#1b7a3d',
  '#8a5a00',
  '#7b3fb3',
  '#c2410c',
  '#b4236e',
  '#0b7285',
];

/** The first letters of two words, or else the first two of one. */
export function initialsOf(name: string): string {
  const [first = [], second] = name.split(/\s+/).map((word) => [...word]);
  return second ? `${first[0]}${second[0]}` : first.slice(0, 2).join('');
}

/** Someone a lap ahead may stand behind the others, so their token counts its laps. */
function drawLaps(points: number) {
  const laps = Math.floor(points / LAP_POINTS);
  return laps ? html`<i class="laps">${laps}</i>` : null;
}

export const drawCounter = (letters: string, colour: number, points = 0) =>
  html`<span
    class="counter"
    .style=${`background: ${COUNTER_COLOURS[colour % COUNTER_COLOURS.length]}`}
    >${letters}${drawLaps(points)}</span
  >`;

const drawDiamond = (seat: number, points: number) =>
  html`<span class="gem"
    ><svg viewBox="-44 -44 88 88">${diamond(seat)}</svg>${drawLaps(points)}</span
  >`;

/** In a class, others' counters are plain, so that a pupil is not shown who is behind. */
export function tokensOf(runners: RunnerView[], own: number): RaceToken[] {
  const isCrowd = runners.length > MOST_DIAMONDS;
  return runners.flatMap(({ name, points, isOut }, id) => {
    if (isOut) return [];
    const isFollowed = id === own;
    const counter = () =>
      drawCounter(isFollowed ? initialsOf(name) : '', isFollowed ? 1 : id, points);
    return { id, points, isFollowed, face: isCrowd ? counter() : drawDiamond(id, points) };
  });
}

export const tokenStyles = css`
  .counter,
  .gem {
    position: relative;
    display: inline-grid;
    flex: none;
    place-items: center;
    forced-color-adjust: none;
  }
  .counter {
    inline-size: 2.1em;
    block-size: 2.1em;
    border: 0.13em solid #fff;
    border-radius: 50%;
    box-shadow: 0 0.1em 0.2em #000a;
    color: #fff;
    font-weight: 700;
    line-height: 1;
  }
  .gem {
    inline-size: 3.2em;
  }
  .followed .gem,
  .followed .counter {
    border-radius: 50%;
    box-shadow:
      0 0 0 0.22em var(--gold),
      0 0 0 0.32em #0c2363;
  }
  .followed .gem {
    background: var(--gold);
  }
  .followed .counter {
    font-size: 1.45em;
  }
  .laps {
    position: absolute;
    inset: -0.55em -0.6em auto auto;
    min-inline-size: 1.35em;
    border: 0.1em solid #2a2100;
    border-radius: 1em;
    background: var(--gold);
    color: #2a2100;
    font-size: 0.75em;
    font-style: normal;
    font-weight: 700;
    line-height: 1.15;
    text-align: center;
  }
  .gem .laps {
    font-size: 1.1em;
  }
`;
