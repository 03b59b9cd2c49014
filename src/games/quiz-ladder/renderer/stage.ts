import { html } from 'lit';
import { property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { QuizLadder } from '../../../engine/quiz-ladder/rules.js';
import { define } from '../../../ui/define.js';
import { dieStyles } from '../../../ui/die.js';
import { LightDomElement } from '../../../ui/light-dom-element.js';
import { Acting } from '../../../ui/play/acting.js';
import type { Scene } from '../../../ui/scene.js';
import { describeBoard, drawBoard } from '../art/board.js';
import { VIEW_BOX } from '../art/layout.js';
import { drawPanel } from './panel.js';
import { drawQuestion } from './question.js';
import { stageStyles } from './styles.js';
import { animateToken, drawTokens } from './tokens.js';

/** The board and its panel, or the question that covers them. */
class Stage extends LightDomElement {
  static override styles = [dieStyles, stageStyles];

  @property({ attribute: false }) scene!: Scene<QuizLadder>;

  private readonly acting = new Acting<QuizLadder['happening']>();

  protected override updated() {
    this.acting.follow(this.scene, (happenings) =>
      happenings.flatMap((each) => animateToken(this, each)),
    );
  }

  protected override render() {
    const { view, acting } = this.scene;
    const isAsking = !!view.question && !acting;
    const description = describeBoard(view.board, this.t);
    return html`<div class="spread table" ?inert=${isAsking}>
        <div class="picture" part="board" role="img" aria-label=${description}>
          <div class="art" inert>
            <svg viewBox=${VIEW_BOX}>
              ${guard([description], () => drawBoard(view.board, this.t))}
            </svg>
            <svg class="tokens" viewBox=${VIEW_BOX}>${drawTokens(view)}</svg>
          </div>
        </div>
        <div class="panel">${drawPanel(this.scene)}</div>
      </div>
      <chalk-warm-up></chalk-warm-up>
      ${isAsking ? drawQuestion(this.scene) : null}`;
  }
}

define('chalk-quiz-ladder', Stage);
