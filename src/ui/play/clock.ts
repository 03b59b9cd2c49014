import { css, html } from 'lit';
import { property } from 'lit/decorators.js';
import { define } from '../define.js';
import { LightDomElement } from '../light-dom-element.js';
import { minutesAndSeconds } from '../time-text.js';
import { WORDING } from '../wording.js';

const HURRY_SECONDS = 5;

/**
 * A countdown or a stopwatch. It reads the time rather than counting it, and wakes only when a
 * digit changes.
 */
class Clock extends LightDomElement {
  static override styles = css`
    chalk-clock {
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

  /** Whether it counts up, as a stopwatch. */
  @property({ type: Boolean }) up = false;
  /** Gives the time to show, in milliseconds. */
  @property({ attribute: false }) reading: () => number = () => 0;
  /** How many seconds it shows passing in each real one. Extra time slows it, and 0 stops it. */
  @property({ attribute: false }) rate = 1;
  /** The time that a countdown started from. If it is given, the clock is drawn as a dial. */
  @property({ attribute: false }) fullMs?: number;

  private timer?: ReturnType<typeof setTimeout>;

  override connectedCallback() {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    clearTimeout(this.timer);
  }

  protected override updated() {
    clearTimeout(this.timer);
    const ms = this.reading();
    if (!this.isConnected || !this.rate || (ms <= 0 && !this.up)) return;
    const untilNext = this.up ? 1000 - (ms % 1000) : ms % 1000 || 1000;
    this.timer = setTimeout(() => this.requestUpdate(), untilNext / this.rate);
  }

  protected override render() {
    const left = Math.max(0, this.reading());
    if (this.up) return html`<span role="timer">${minutesAndSeconds(left)}</span>`;
    const seconds = Math.ceil(left / 1000);
    if (!this.fullMs) {
      return html`<span role="timer" part="clock">
        <span class="unseen">${this.t(WORDING.timeLeft)}</span> ${minutesAndSeconds(seconds * 1000)}
      </span>`;
    }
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
        <span class="unseen">${this.t(WORDING.secondsLeft)}</span>
        <b>${seconds}</b>
      </span>
      <span class="unseen" aria-live="polite">
        ${hurry ? this.t(WORDING.hurry, { seconds: HURRY_SECONDS }) : ''}
      </span>`;
  }
}

define('chalk-clock', Clock);
