import { html } from 'lit';
import { property, state } from 'lit/decorators.js';
import { pose, type Question, type Response } from '../../engine/questions/question.js';
import { feedbackOn, type Feedback } from '../../engine/questions/record.js';
import { define } from '../define.js';
import { LightDomElement } from '../light-dom-element.js';
import { QUESTION_PROVIDER } from '../question/marking.js';
import { readable } from '../question/readable.js';
import './card.js';
import { ENDING, SPRINT } from './wording.js';

/** Asks the missed questions again, until each has been right. No mark comes of it. */
class Retry extends LightDomElement {
  /** The first is on show. One that is missed again goes to the back. */
  @property({ attribute: false }) questions: Question[] = [];
  @property({ attribute: false }) close!: () => void;

  @state() private left?: Question[];
  @state() private feedback?: Feedback;
  @state() private refusal?: string;
  @state() private attempts = 0;
  @state() private spoken = '';

  protected override willUpdate() {
    this.left ??= this.questions;
  }

  private answer(question: Question, response: Response) {
    const marked = QUESTION_PROVIDER.mark(question, response, this.t);
    this.refusal = 'reason' in marked ? marked.reason : undefined;
    if ('reason' in marked) this.spoken = marked.reason;
    else if (marked.correct) this.show(this.left!.slice(1), this.t(SPRINT.right));
    else {
      this.feedback = feedbackOn({ question, ...marked, ms: 0 });
      const verdict = this.t(SPRINT.wrong, { answer: readable(question.answer) });
      this.spoken = `${verdict} ${readable(marked.advice ?? [])}`.trim();
    }
  }

  private show(left: Question[], verdict = '') {
    this.left = left;
    this.feedback = undefined;
    this.attempts++;
    this.spoken = `${verdict} ${left[0] ? readable(left[0].prompt) : this.t(ENDING.retried)}`;
  }

  private drawCard([question, ...rest]: Question[]) {
    const { t } = this;
    const heading = html`<span class="heading">
      <span>
        ${t(ENDING.retryHeading, { count: rest.length + 1 })}
        <small class="soft">${t(ENDING.retryNote)}</small>
      </span>
    </span>`;
    return html`<chalk-sprint-card
      .attemptId=${String(this.attempts)}
      .heading=${heading}
      .question=${pose(question!)}
      .answer=${(response: Response) => this.answer(question!, response)}
      .refusal=${this.refusal}
      .feedback=${this.feedback}
      .goOn=${() => this.show([...rest, question!])}
    ></chalk-sprint-card>`;
  }

  protected override render() {
    const { t } = this;
    const left = this.left!;
    return html`${left.length ? this.drawCard(left) : html`<p class="outcome">${t(ENDING.retried)}</p>`}
      <button ?data-focus=${!left.length} @click=${() => this.close()}>${t(ENDING.back)}</button>
      <p class="unseen" role="status">${this.spoken}</p>`;
  }
}

define('chalk-retry', Retry);
