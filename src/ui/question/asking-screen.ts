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

/** Covers a game's board with its question, and sends what the pupil does. */
class AskingScreen extends LightDomElement {
  @property({ attribute: false }) scene!: Scene<
    Omit<GameTypes, 'view' | 'action'> & { view: QuestionView; action: QuestionAction }
  >;
  @property({ attribute: false }) heading?: TemplateResult;
  @property({ attribute: false }) count = 0;

  protected override render() {
    const { view, actions, resting, happenings, now, send, waitingFor, matchId } = this.scene;
    const offered = (type: string) => actions.find((action) => action.type === type);
    const goOn = resting ? undefined : offered('continue');
    const answer = (response: Response) => send({ ...offered('answer'), type: 'answer', response });
    const refusal = happenings.find(({ type }) => type === 'unreadable') as
      { reason: string } | undefined;
    const waiting =
      waitingFor && html`<p class="soft">${this.t(QUESTION.waitingFor, { name: waitingFor })}</p>`;
    const footer = html`<div class="way-back">
      ${waiting}
      ${goOn && html`<button class="primary" part="button" data-focus @click=${() => send(goOn)}>${this.t(ASKING.continue)}</button>`}
    </div>`;
    const asking = `${this.count} ${view.question?.id}`;
    const card = html`<chalk-question
      .question=${view.question}
      .draftKey=${this.scene.keepsDrafts && !waitingFor ? { matchId, asking } : undefined}
      .heading=${this.heading}
      .clock=${view.clock}
      .now=${now}
      .answer=${offered('answer') && answer}
      .refusal=${refusal?.reason}
      .feedback=${view.feedback}
      .footer=${footer}
      .watched=${waitingFor}
    ></chalk-question>`;
    return keyed(asking, card);
  }
}

define('chalk-asking', AskingScreen);
