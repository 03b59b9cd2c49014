import { html } from 'lit';
import { property } from 'lit/decorators.js';
import { define } from '../../../ui/define.js';
import { dieStyles } from '../../../ui/die.js';
import { seatMark } from '../../../ui/icons.js';
import { LightDomElement } from '../../../ui/light-dom-element.js';
import { drawQuestionScreen } from '../../../ui/question/asking.js';
import type { EscapeScene } from '../scene.js';
import './board.js';
import { drawActions, drawLog, drawSurvivors } from './panel.js';
import { drawSpotlight, spotlightStyles } from './spotlight.js';
import { screenStyles } from './styles.js';
import { SCREEN } from './wording.js';

/** Escape's screen during play: the map and its panel, and any question that covers them. */
class PlayScreen extends LightDomElement {
  static override styles = [dieStyles, spotlightStyles, screenStyles];

  @property({ attribute: false }) scene!: EscapeScene;

  protected override render() {
    const { scene } = this;
    const { view, next, seat, words } = scene;
    const isElsewhere = !!next.call && next.actor !== seat;
    const isAsking = !!view.question && !scene.acting;
    return html`<div class="expedition" ?inert=${isAsking}>
        <chalk-escape-map part="board" .scene=${scene}></chalk-escape-map>
        <div class="panel">
          <div class="news">
            ${drawSpotlight(scene)}
            <p class="commentary" part="commentary">${words}</p>
          </div>
          ${isElsewhere ? null : drawActions(scene)}
          ${next.call && html`<chalk-call part="call" .scene=${scene}></chalk-call>`}
          ${drawSurvivors(view, this.t)} ${drawLog(view, this.t)}
        </div>
      </div>
      ${isAsking ? this.drawQuestion() : null}`;
  }

  private drawQuestion() {
    const { survivors, turn, isFinalRound, log, feedback } = this.scene.view;
    const heading = html`<span class="heading">
      ${seatMark(turn)}
      <span>
        ${this.t(isFinalRound ? SCREEN.finalHeading : SCREEN.ask)}
        <small class="soft"
          ><bdi>${survivors[turn]!.name}</bdi
          >${isFinalRound ? '' : ` · ${this.t(SCREEN.stakes)}`}</small
        >
      </span>
    </span>`;
    // An answer adds to the log, but its feedback belongs on the same card.
    const logLengthWhenAsked = feedback ? log.length - 1 : log.length;
    return drawQuestionScreen(this.scene, heading, logLengthWhenAsked);
  }
}

define('chalk-escape', PlayScreen);
