import { css, html } from 'lit';
import { property } from 'lit/decorators.js';
import type { QuestionView } from '../../engine/questions/attempt.js';
import { rateOf, timeShown } from '../../engine/questions/timing.js';
import { define } from '../define.js';
import { LightDomElement } from '../light-dom-element.js';
import { BEFORE_PLAY } from '../setup/screen-wording.js';
import './dial.js';

interface ClosedMatch {
  snapshot: { view: object };
  /** How long it has been since the match was saved and closed. */
  closedMs: number;
  now(): number;
}

/** Beside the offer to resume a saved game, this shows the clock of a question left open in it. */
class OpenQuestion extends LightDomElement {
  static override styles = css`
    .open-question {
      display: flex;
      gap: 0.6em;
      margin-block-start: 0.5em;
      align-items: center;
      padding: 0.4em 0.6em;
      border-inline-start: 0.35em solid var(--wrong);
      border-radius: 0.4em;
      background: var(--raised);
      font-weight: 700;
    }
  `;

  @property({ attribute: false }) match!: ClosedMatch;

  private timer?: ReturnType<typeof setTimeout>;

  override disconnectedCallback() {
    super.disconnectedCallback();
    clearTimeout(this.timer);
  }

  /** The game's clock stood still while it was closed, but a question's did not. */
  private now(): number {
    return this.match.now() + this.match.closedMs;
  }

  protected override render() {
    clearTimeout(this.timer);
    const { clock } = this.match.snapshot.view as QuestionView;
    if (!clock || clock.closesAt === null) return null;
    const left = clock.closesAt - this.now();
    if (left <= 0) return html`<p class="open-question">${this.t(BEFORE_PLAY.questionRanOut)}</p>`;
    this.timer = setTimeout(() => this.requestUpdate(), left);
    return html`<p class="open-question">
      <chalk-dial
        .reading=${() => timeShown(clock, this.now())}
        .rate=${rateOf(clock)}
        .fullMs=${clock.usualMs}
      ></chalk-dial>
      ${this.t(BEFORE_PLAY.questionOpen)}
    </p>`;
  }
}

define('chalk-open-question', OpenQuestion);
