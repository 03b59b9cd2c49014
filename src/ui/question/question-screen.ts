import { html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { GameTypes } from '../../engine/game.js';
import type { QuestionAction, QuestionView } from '../../engine/questions/attempt.js';
import type { Response } from '../../engine/questions/question.js';
import { define } from '../define.js';
import { LightDomElement } from '../light-dom-element.js';
import type { Scene } from '../scene.js';
import { ASKING } from './asking-wording.js';
import './card.js';
import { QUESTION } from './wording.js';

/** The scene of any game that asks questions. */
type QuestionScene = Scene<
  Omit<GameTypes, 'view' | 'action'> & { view: QuestionView; action: QuestionAction }
>;

/** Covers a game's board with its question, and sends what the pupil does. */
class QuestionScreen extends LightDomElement {
  @property({ attribute: false }) scene!: QuestionScene;
  @property({ attribute: false }) heading?: TemplateResult;
  /** A number that tells this attempt from an earlier one at the same question. */
  @property({ attribute: false }) serial = 0;

  private offered(type: QuestionAction['type']) {
    return this.scene.actions.find((action) => action.type === type);
  }

  private drawFooter() {
    const { t } = this;
    const { resting, send, waitingFor } = this.scene;
    const goOn = resting ? undefined : this.offered('continue');
    const waiting =
      waitingFor && html`<p class="soft">${t(QUESTION.waitingFor, { name: waitingFor })}</p>`;
    const button =
      goOn &&
      html`<button class="primary" part="button" data-focus @click=${() => send(goOn)}>
        ${t(ASKING.continue)}
      </button>`;
    return html`<div class="way-back">${waiting} ${button}</div>`;
  }

  protected override render() {
    const { view, happenings, now, send, waitingFor, matchId, keepsUncheckedAnswers } = this.scene;
    const answerAction = this.offered('answer');
    const answer = (response: Response) => send({ ...answerAction, type: 'answer', response });
    const refusal = happenings.find(({ type }) => type === 'unreadable') as
      { reason: string } | undefined;
    const attemptId = `${this.serial} ${view.question?.id}`;
    const card = html`<chalk-question
      .question=${view.question}
      .attemptKey=${keepsUncheckedAnswers && !waitingFor ? { matchId, attemptId } : undefined}
      .heading=${this.heading}
      .clock=${view.clock}
      .now=${now}
      .answer=${answerAction && answer}
      .refusal=${refusal?.reason}
      .feedback=${view.feedback}
      .footer=${this.drawFooter()}
      .waitingFor=${waitingFor}
    ></chalk-question>`;
    return keyed(attemptId, card);
  }
}

define('chalk-asking', QuestionScreen);
