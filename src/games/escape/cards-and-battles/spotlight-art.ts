import { css, html } from 'lit';
import { property } from 'lit/decorators.js';
import { OUTCOMES, SETBACKS, type Outcome } from '../../../engine/escape/outcomes.js';
import type { Battle, EscapeHappening } from '../../../engine/escape/state.js';
import type { Translator } from '../../../engine/translator.js';
import { define } from '../../../ui/define.js';
import { seatMark } from '../../../ui/icons.js';
import { LightDomElement } from '../../../ui/light-dom-element.js';
import { emblem } from '../art/outcomes.js';
import { CARDS, SCREEN } from '../renderer/wording.js';

const BACK = html`<div class="back">?</div>`;

const drawCard = (outcome: Outcome, t: Translator) =>
  html`<div class="chance-card turned">
    ${BACK}
    <div class="face ${SETBACKS.includes(outcome) ? 'setback' : ''}">
      ${emblem(outcome)}<b>${t(CARDS[outcome][0])}</b>
    </div>
  </div>`;

function drawBattle({ players, numbers, weapons, winner }: Battle, t: Translator) {
  const [one, other] = players.map(
    (seat, side) =>
      html`<div class="fighter ${seat === winner ? 'won' : ''}">
        <span>${seatMark(seat)}${weapons[side] ? emblem('weapon') : null}</span
        ><b>${numbers[side]}</b>
      </div>`,
  );
  return html`${one}${t(SCREEN.versus)}${other}`;
}

/**
 * Draws what the spotlight shows besides dice: a card, a battle, or a horse, food or water in use.
 */
class SpotlightArt extends LightDomElement {
  static override styles = css`
    chalk-luck {
      display: contents;
    }
    .fighter span {
      display: flex;
      align-items: center;
      font-size: 0.8em;
    }
    .fighter b {
      font-size: 1.6em;
      animation: reveal 0.4s backwards;
    }
    .fighter + .fighter b {
      animation-delay: 0.35s;
    }
    @keyframes reveal {
      from {
        scale: 3;
        opacity: 0;
      }
    }
    .boost {
      display: grid;
      justify-items: center;
      font-size: 1.3em;
    }
    .chance-card {
      display: grid;
      inline-size: 5.4em;
      block-size: 5.8em;
      transform-style: preserve-3d;
    }
    .chance-card > * {
      display: grid;
      grid-area: 1 / 1;
      place-content: center;
      justify-items: center;
      border: 0.2em solid #0f5c2a;
      border-radius: 0.6em;
      backface-visibility: hidden;
      text-align: center;
    }
    .chance-card .back {
      border-width: 0.07em;
      border-radius: 0.2em;
      box-shadow: inset 0 0 0 0.06em #fff8;
      background: #17753f;
      color: #fff;
      font-size: 3em;
    }
    .chance-card .face {
      background: #e4f7e4;
      color: #0f4a24;
      transform: rotateY(180deg);
    }
    .chance-card .setback {
      border-color: #961c22;
      border-style: dashed;
      background: #ffe6e0;
      color: #7d141a;
    }
    .face .icon {
      font-size: 2.2em;
      stroke-width: 1.6;
    }
    .face b {
      font-size: 0.62em;
    }
    .turned {
      transform: rotateY(180deg);
      animation: turn-over 0.6s ease-in-out;
    }
    @keyframes turn-over {
      from {
        transform: none;
      }
    }
  `;

  @property({ attribute: false }) happening?: EscapeHappening;

  protected override render() {
    const { happening } = this;
    switch (happening?.type) {
      case 'battle':
        return drawBattle(happening, this.t);
      case 'chance':
        return drawCard(OUTCOMES[happening.outcome - 1]!, this.t);
      case 'rations':
        return html`<span class="boost">${emblem(happening.ration)}${happening.steps}</span>`;
      case 'roll':
        return html`<span class="boost">${emblem('horse')}×2</span>`;
      default:
        return html`<div class="chance-card">${BACK}</div>`;
    }
  }
}

define('chalk-luck', SpotlightArt);
