import { css, html } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Extension } from '../../engine/game.js';
import type { ExtraTime } from '../../engine/questions/timing.js';
import type { Seat } from '../../engine/seats.js';
import { define } from '../define.js';
import { LightDomElement } from '../light-dom-element.js';
import { drawTimePicker } from '../setup/time-picker.js';
import { SETUP } from '../setup/wording.js';
import { MORE_TIME } from './more-time-wording.js';

const MINUTES_PER_PRESS = 5;

/** In a room only the teacher gives time, so a room's match has neither optional member. */
interface ExtendableMatch {
  snapshot: { seats: Seat[] };
  extendable?: { questions: boolean; game: boolean };
  extend?(extension: Extension): void;
}

/** The part of the pause card where players lengthen their questions or the game. */
class MoreTime extends LightDomElement {
  static override styles = css`
    chalk-more-time {
      display: contents;
    }
    .more-time {
      min-block-size: 2em;
      margin: -0.3em;
      padding: 0.3em;
      overflow: auto;
    }
    .more-time li {
      display: flex;
      gap: 0.6em;
      align-items: center;
      justify-content: space-between;
      margin-block-start: 0.3em;
      overflow-wrap: anywhere;
    }
    .more-time button {
      inline-size: 100%;
      margin-block: 0.4em 0.2em;
    }
  `;

  @property({ attribute: false }) match!: ExtendableMatch;
  /** A graded game cannot be lengthened, as its length is a condition of the grade. */
  @property({ attribute: false }) isGraded = false;

  /** Only what was chosen on this card is shown, as a player's extra time is their own business. */
  @state() private chosen: Record<number, ExtraTime> = {};
  @state() private minutesAdded = 0;

  private drawPickers() {
    const { t } = this;
    const pickers = this.match.snapshot.seats.map(({ name, computer }, seat) => {
      if (computer) return null;
      const choose = (extraTime: ExtraTime) => {
        this.chosen = { ...this.chosen, [seat]: extraTime };
        this.match.extend!({ seat, extraTime });
      };
      return drawTimePicker(name, this.chosen[seat], choose, t, t(MORE_TIME.unchanged));
    });
    return html`<ul>
      ${pickers}
    </ul>`;
  }

  private drawAddMinutes() {
    const minutes = this.minutesAdded;
    const add = () => {
      this.minutesAdded += MINUTES_PER_PRESS;
      this.match.extend!({ ms: MINUTES_PER_PRESS * 60_000 });
    };
    return html`<button data-repeats @click=${add}>
        ${this.t(MORE_TIME.add, { minutes: MINUTES_PER_PRESS })}
      </button>
      <p class="soft" role="status">${minutes ? this.t(MORE_TIME.added, { minutes }) : ''}</p>`;
  }

  protected override render() {
    const { questions, game } = this.match.extendable ?? {};
    const canAdd = game && !this.isGraded;
    if (!questions && !canAdd) return null;
    return html`<details class="more-time">
      <summary class="soft">${this.t(SETUP.extraTime)}</summary>
      ${questions ? this.drawPickers() : null} ${canAdd ? this.drawAddMinutes() : null}
    </details>`;
  }
}

define('chalk-more-time', MoreTime);
