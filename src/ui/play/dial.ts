import { css, html } from 'lit';
import { property } from 'lit/decorators.js';
import { define } from '../define.js';
import { Clock } from './clock.js';
import { DIAL } from './dial-wording.js';

const HURRY_SECONDS = 5;

/** A question's countdown, drawn as a ring that empties. */
class Dial extends Clock {
  static override styles = css`
    chalk-dial {
      flex: none;
      font-weight: 700;
      font-variant-numeric: tabular-nums;
    }
    .dial {
      display: grid;
      place-items: center;
      inline-size: 2.7em;
      color: var(--right);
    }
    .dial > * {
      grid-area: 1 / 1;
    }
    .dial svg {
      fill: none;
      stroke-width: 4;
      rotate: -90deg;
    }
    .dial b {
      color: var(--ink);
      font-size: 0.9em;
    }
    .dial.hurry {
      color: var(--wrong);
    }
  `;

  /** The time that it started from. */
  @property({ attribute: false }) fullMs = 1;

  protected override render() {
    const left = Math.max(0, this.reading());
    const seconds = Math.ceil(left / 1000);
    const hurry = this.rate > 0 && seconds <= HURRY_SECONDS;
    return html`<span class="dial ${hurry ? 'hurry' : ''}" role="timer">
        <svg viewBox="0 0 40 40" aria-hidden="true">
          <circle cx="20" cy="20" r="18" stroke="var(--line)" />
          <circle
            cx="20"
            cy="20"
            r="18"
            stroke="currentColor"
            pathLength="1"
            stroke-dasharray="${left / this.fullMs} 1"
          />
        </svg>
        <span class="unseen">${this.t(DIAL.secondsLeft)}</span>
        <b>${seconds}</b>
      </span>
      <span class="unseen" aria-live="polite">
        ${hurry ? this.t(DIAL.hurry, { seconds: HURRY_SECONDS }) : ''}
      </span>`;
  }
}

define('chalk-dial', Dial);
