import { css, html } from 'lit';
import { property } from 'lit/decorators.js';
import { define } from '../define.js';
import { LightDomElement } from '../light-dom-element.js';
import { minutesAndSeconds } from '../time-text.js';
import { WORDING } from '../wording.js';

/**
 * A countdown or a stopwatch. It reads the time rather than counting it, and wakes only when a
 * digit changes.
 */
export class Clock extends LightDomElement {
  static override styles = css`
    chalk-clock {
      flex: none;
      font-weight: 700;
      font-variant-numeric: tabular-nums;
    }
  `;

  /** Whether it counts up, as a stopwatch. */
  @property({ type: Boolean }) up = false;
  /** Gives the time to show, in milliseconds. */
  @property({ attribute: false }) reading: () => number = () => 0;
  /** How many seconds it shows passing in each real one. Extra time slows it, and 0 stops it. */
  @property({ attribute: false }) rate = 1;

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
    return html`<span role="timer" part="clock">
      <span class="unseen">${this.t(WORDING.timeLeft)}</span> ${minutesAndSeconds(seconds * 1000)}
    </span>`;
  }
}

define('chalk-clock', Clock);
