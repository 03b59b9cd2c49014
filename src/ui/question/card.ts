import { html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Feedback } from '../../engine/questions/record.js';
import { rateOf, timeShown, type QuestionClock } from '../../engine/questions/timing.js';
import { define } from '../define.js';
import '../play/dial.js';
import { QuestionForm } from './form.js';
import { drawChoices } from './inputs.js';
import { QUESTION } from './wording.js';

/** Shows one question, from being asked to its feedback. Use a new card for each attempt. */
class QuestionCard extends QuestionForm {
  @property({ attribute: false }) heading?: TemplateResult;
  @property({ attribute: false }) clock?: QuestionClock;
  @property({ attribute: false }) now!: () => number;
  /** It goes under the feedback, and holds the button that returns to the board. */
  @property({ attribute: false }) footer?: TemplateResult;

  private check() {
    this.checked = this.response;
    this.answer?.(this.response!);
    this.querySelector<HTMLElement>('.entry input')?.focus({ preventScroll: true });
  }

  /** Enter only moves the focus to Check, so that a slip of the finger spends no attempt. */
  private async onKey(event: KeyboardEvent) {
    const isInField = (event.target as Element).matches('input, .handle');
    if (event.key !== 'Enter' || event.isComposing || !isInField) return;
    event.preventDefault();
    await this.updateComplete;
    this.querySelector<HTMLElement>('.check')?.focus();
  }

  private drawClock(clock: QuestionClock) {
    const left = () => timeShown(clock, this.now());
    return html`<chalk-dial
      .reading=${left}
      .rate=${rateOf(clock)}
      .fullMs=${clock.usualMs}
    ></chalk-dial>`;
  }

  /** Someone on another device is answering, so the choices are shown but cannot be picked. */
  private drawWaiting() {
    const { question } = this;
    const choices =
      question.kind === 'choice' ? drawChoices(question, this.authorLang, [], () => {}) : null;
    return html`<fieldset class="watched" disabled>${choices}</fieldset>
      <div tabindex="-1" data-focus="for-now">${this.footer}</div>`;
  }

  private drawAnswering() {
    if (this.waitingFor) return this.drawWaiting();
    const { typedKind } = this;
    const { kind } = this.question;
    const pick = (picks: number[]) => {
      this.picks = picks.length ? picks : undefined;
    };
    const check = html`<button class="primary check" part="button check" @click=${this.check}>
      ${this.t(QUESTION.check)}
    </button>`;
    return html`${this.drawSpokenQuestion()}
      ${kind === 'choice' ? drawChoices(this.question, this.authorLang, this.picks ?? [], pick) : null}
      <div class="entry">
        ${typedKind && this.drawField(typedKind)} ${this.response && check}
        <p class="reading">${this.drawReading()}</p>
      </div>
      ${this.drawKeypad()}`;
  }

  private drawFeedback(feedback: Feedback) {
    return html`<div class="feedback" part="feedback" tabindex="0" data-focus="for-now">
        ${this.drawVerdict(feedback)}
      </div>
      ${this.footer}`;
  }

  protected override render() {
    const { question, clock, feedback } = this;
    const { prompt, figure } = this.drawAsked();
    const plainLayout = question.choices || question.gaps ? 'roomy' : '';
    return html`<section
      class="card ${figure ? 'with-figure' : plainLayout}"
      part="question"
      aria-labelledby="card-heading"
      @keydown=${this.onKey}
    >
      <header>
        <h2 id="card-heading">${this.heading}</h2>
        ${clock && this.drawClock(clock)}
      </header>
      ${prompt} ${figure}
      <div class="reply">${feedback ? this.drawFeedback(feedback) : this.drawAnswering()}</div>
    </section>`;
  }
}

define('chalk-question', QuestionCard);
