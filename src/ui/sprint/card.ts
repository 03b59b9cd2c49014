import { html, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { plainText, type Prose } from '../../engine/questions/prose.js';
import type { Response } from '../../engine/questions/question.js';
import type { Feedback } from '../../engine/questions/record.js';
import { define } from '../define.js';
import { icon } from '../icons.js';
import '../play/dial.js';
import { QuestionForm } from '../question/form.js';
import { drawProse } from '../question/prose.js';
import { readable } from '../question/readable.js';
import { QUESTION } from '../question/wording.js';
import { sprintCardStyles } from './card-styles.js';
import { SPRINT } from './wording.js';

/** After a choice or Continue, the next choices take no press for this long, so two taps act once. */
const REST_MS = 300;
/** Choices of up to this many characters stand two to a row. */
const SHORT_CHOICE = 18;
/** Only these have a number key. */
const KEYED_CHOICES = 9;

/**
 * Shows one question after another. Unlike the classic card it stays in place, and so does its
 * field, which keeps the focus there and a phone's keyboard open.
 */
export class SprintCard extends QuestionForm {
  static override styles = [...QuestionForm.styles, sprintCardStyles];

  /** Tells this attempt from the one before. It stays the same from a question to its feedback. */
  @property({ attribute: false }) attemptId = '';
  @property({ attribute: false }) heading: unknown;
  /** The times on the game's clock between which Continue is held back. */
  @property({ attribute: false }) wait?: { from: number; until: number; wasHasty: boolean };
  @property({ attribute: false }) now: () => number = () => 0;
  @property({ attribute: false }) isPaused = false;
  /** Goes on from the feedback. It is absent while that cannot be done. */
  @property({ attribute: false }) goOn?: () => void;

  @state() private isResting = false;

  protected override willUpdate(changed: PropertyValues<this>) {
    if (changed.has('attemptId')) this.startAfresh();
    else super.willUpdate(changed);
  }

  /** Picks the choice that a number key stands for, and says whether there was one. */
  pressNumber({ key, repeat, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
    const at = /^[1-9]$/.test(key) ? Number(key) - 1 : -1;
    if (!this.question.choices?.[at] || altKey || ctrlKey || metaKey) return false;
    if (!repeat) this.choose(at);
    return true;
  }

  private choose(at: number): void {
    if (this.feedback || this.isResting || !this.answer) return;
    if (!this.question.several) {
      this.rest();
      return this.send([at]);
    }
    const { picks = [] } = this;
    const toggled = picks.includes(at) ? picks.filter((each) => each !== at) : [...picks, at];
    this.picks = toggled.length ? toggled : undefined;
  }

  private rest(): void {
    this.isResting = true;
    setTimeout(() => (this.isResting = false), REST_MS);
  }

  private onContinue({ detail: taps }: MouseEvent) {
    if (!this.goOn) return;
    // A key that pressed Continue could not go on to pick a choice.
    if (taps) this.rest();
    this.goOn();
  }

  private send(response?: Response): void {
    if (response === undefined) return;
    this.checked = response;
    this.answer?.(response);
  }

  private onKey(event: KeyboardEvent) {
    const target = event.target as Element;
    if (event.key !== 'Enter' || event.isComposing || target.matches('button, a')) return;
    event.preventDefault();
    if (this.feedback) return this.goOn?.();
    const gaps = [...this.querySelectorAll<HTMLInputElement>('.gap')];
    const emptyGap = gaps.find(({ value }) => !value.trim());
    if (emptyGap) emptyGap.focus();
    else this.send(this.response);
  }

  private drawChoice(choice: Prose, at: number) {
    const isPicked = !!this.picks?.includes(at);
    const hasKey = at < KEYED_CHOICES;
    // A label must hold the words that show, so drawn mathematics is named by unseen text instead.
    const hasMaths = choice.some((part) => typeof part === 'object' && 'maths' in part);
    return html`<button
      part="choice"
      data-repeats=${this.question.several || nothing}
      aria-label=${(!hasMaths && readable(choice)) || nothing}
      aria-pressed=${this.question.several ? isPicked : nothing}
      aria-keyshortcuts=${hasKey ? at + 1 : nothing}
      aria-disabled=${this.isResting || nothing}
      @click=${() => this.choose(at)}
    >
      <span class="choice-key" aria-hidden="true" data-number=${isPicked ? nothing : at + 1}
        >${isPicked ? icon('tick') : null}</span
      >
      <span class="prose" dir="auto" aria-hidden=${hasMaths || nothing}>${drawProse(choice)}</span>
      ${hasMaths ? html`<span class="unseen">${readable(choice)}</span>` : null}
    </button>`;
  }

  private drawChoices(choices: Prose[]) {
    const areShort = choices.every((choice) => plainText(choice).length <= SHORT_CHOICE);
    return html`<div
      class="choices ${areShort ? 'short' : ''}"
      role="group"
      tabindex="-1"
      data-focus
      lang=${this.authorLang ?? nothing}
      aria-labelledby="spoken-question"
    >
      ${choices.map((choice, at) => this.drawChoice(choice, at))}
    </div>`;
  }

  private drawFeedback(feedback: Feedback) {
    const note = this.wait?.wasHasty ? html`<p class="soft">${this.t(SPRINT.hasty)}</p>` : null;
    return html`<div class="feedback" part="feedback" tabindex="0">
      ${this.drawVerdict(feedback)} ${note}
    </div>`;
  }

  /** The count is for the eye. A screen reader is told how long the wait is, and when it is over. */
  private drawContinue() {
    const { wait, goOn } = this;
    const count =
      wait &&
      html`<chalk-dial
        aria-hidden="true"
        .reading=${() => wait.until - this.now()}
        .rate=${this.isPaused ? 0 : 1}
        .fullMs=${wait.until - wait.from}
      ></chalk-dial>`;
    return html`${count}
      <button
        class="primary go-on ${this.typedKind ? '' : 'alone'}"
        part="button"
        ?data-focus=${!this.typedKind}
        aria-disabled=${goOn ? nothing : 'true'}
        @mousedown=${this.keepFocusInField}
        @click=${this.onContinue}
      >
        ${this.t(SPRINT.continue)}
      </button>`;
  }

  private drawCheck() {
    const { choices, several } = this.question;
    if (choices && !several) return null;
    return html`<button
      class="primary check"
      part="button check"
      aria-disabled=${this.response ? nothing : 'true'}
      @mousedown=${this.keepFocusInField}
      @click=${() => this.send(this.response)}
    >
      ${this.t(QUESTION.check)}
    </button>`;
  }

  /** A button that took the focus would close a phone's keyboard. */
  private keepFocusInField(event: Event) {
    if (this.querySelector('.entry input:focus')) event.preventDefault();
  }

  protected override render() {
    const { question, feedback, typedKind } = this;
    const { prompt, figure } = this.drawAsked();
    const isOneTap = question.choices && !question.several && !feedback;
    return html`<section
      class="sprint-card ${figure ? 'with-figure' : ''} ${feedback ? 'settled' : ''}"
      part="question"
      aria-labelledby="card-heading"
      @keydown=${this.onKey}
    >
      <h2 id="card-heading">${this.heading}</h2>
      ${keyed(this.attemptId, [prompt, figure])} ${this.drawSpokenQuestion()}
      ${feedback && this.drawFeedback(feedback)}
      ${question.choices && !feedback ? this.drawChoices(question.choices) : null}
      <div class="foot" ?hidden=${isOneTap}>
        <div class="entry">
          ${typedKind && this.drawField(typedKind)}
          ${feedback ? this.drawContinue() : this.drawCheck()}
          ${feedback ? null : html`<p class="reading">${this.drawReading()}</p>`}
        </div>
        ${feedback ? null : this.drawKeypad()}
      </div>
    </section>`;
  }
}

define('chalk-sprint-card', SprintCard);
