import { html } from 'lit';
import { property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { QuizLadder } from '../../../engine/quiz-ladder/rules.js';
import { define } from '../../../ui/define.js';
import { dieStyles } from '../../../ui/die.js';
import { LightDomElement } from '../../../ui/light-dom-element.js';
import { BoardAnimations } from '../../../ui/play/board-animations.js';
import { describeBoard, drawBoard } from '../art/board.js';
import { VIEW_BOX } from '../art/layout.js';
import type { LadderScene } from '../scene.js';
import { drawPanel } from './panel.js';
import { drawQuestion } from './question.js';
import { screenStyles } from './styles.js';
import { animateToken, drawTokens } from './tokens.js';

/** Quiz Ladder's screen during play: the board and its panel, and any question that covers them. */
class PlayScreen extends LightDomElement {
  static override styles = [dieStyles, screenStyles];

  @property({ attribute: false }) scene!: LadderScene;

  private readonly animations = new BoardAnimations<QuizLadder['happening']>();

  protected override updated() {
    this.animations.update(this.scene, (happenings) =>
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
      ${isAsking ? drawQuestion(this.scene) : null}`;
  }
}

define('chalk-quiz-ladder', PlayScreen);
