import { html } from 'lit';
import { property } from 'lit/decorators.js';
import { define } from '../../../ui/define.js';
import { dieStyles } from '../../../ui/die.js';
import { seatMark } from '../../../ui/icons.js';
import { LightDomElement } from '../../../ui/light-dom-element.js';
import { drawAsking } from '../../../ui/question/asking.js';
import './board.js';
import type { Play } from './board.js';
import { drawChoices, drawLog, drawSurvivors } from './panel.js';
import { drawSpotlight, spotlightStyles } from './spotlight.js';
import { stageStyles } from './styles.js';
import { STAGE } from './wording.js';

/** The map and its panel. */
class Stage extends LightDomElement {
  static override styles = [dieStyles, spotlightStyles, stageStyles];

  @property({ attribute: false }) scene!: Play;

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
          ${isElsewhere ? null : drawChoices(scene)}
          ${next.call && html`<chalk-call part="call" .scene=${scene}></chalk-call>`}
          ${drawSurvivors(view, this.t)} ${drawLog(view, this.t)}
        </div>
      </div>
      ${view.asksQuestions ? html`<chalk-warm-up></chalk-warm-up>` : null}
      ${isAsking ? this.drawQuestion() : null}`;
  }

  private drawQuestion() {
    const { survivors, turn, isFinalRound, log, feedback } = this.scene.view;
    const heading = html`<span class="heading">
      ${seatMark(turn)}
      <span>
        ${this.t(isFinalRound ? STAGE.finalHeading : STAGE.ask)}
        <small class="soft"
          ><bdi>${survivors[turn]!.name}</bdi
          >${isFinalRound ? '' : ` · ${this.t(STAGE.stakes)}`}</small
        >
      </span>
    </span>`;
    return drawAsking(this.scene, heading, log.length - Number(!!feedback));
  }
}

define('chalk-escape', Stage);
