import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { readAnswer } from '../../engine/questions/marking/mark.js';
import { LONGEST_TEXT } from '../../engine/questions/marking/response.js';
import { LONGEST_ANSWER } from '../../engine/questions/marking/tidy.js';
import { hasTex, plainText, type Prose } from '../../engine/questions/prose.js';
import type { Point, Posed, Response, TypedKey } from '../../engine/questions/question.js';
import type { Feedback } from '../../engine/questions/record.js';
import { rateOf, timeShown, type QuestionClock } from '../../engine/questions/timing.js';
import { isBuiltIn } from '../../engine/questions/wording/topics.js';
import { define } from '../define.js';
import { icon } from '../icons.js';
import { LightDomElement } from '../light-dom-element.js';
import '../play/clock.js';
import { cardStyles } from './card-styles.js';
import { describeFigure } from './figure-words.js';
import { drawStillFigure, figureStyles } from './figure.js';
import './grid.js';
import { drawChoices, drawGap, inputStyles } from './inputs.js';
import { drawKeypad } from './keypad.js';
import { splitPicture } from './lone-picture.js';
import { drawMaths, mathsStyles } from './maths.js';
import { drawProse, proseStyles } from './prose.js';
import { loadTex, readable } from './readable.js';
import { drawSolution, solutionStyles } from './solution.js';
import { keepUncheckedAnswer, readUncheckedAnswer, type AttemptKey } from './unchecked-answer.js';
import { QUESTION } from './wording.js';

/** A prompt with more characters than this, or with formatting, is set smaller, and may scroll. */
const LONG_PROMPT = 200;

/** Shows one question, from being asked to its feedback. Use a new card for each attempt. */
class QuestionCard extends LightDomElement {
  static override styles = [
    cardStyles,
    proseStyles,
    inputStyles,
    mathsStyles,
    figureStyles,
    solutionStyles,
  ];

  @property({ attribute: false }) question!: Posed;
  @property({ attribute: false }) heading?: TemplateResult;
  @property({ attribute: false }) clock?: QuestionClock;
  @property({ attribute: false }) now!: () => number;
  /** Sends a response. It is absent while this device cannot answer. */
  @property({ attribute: false }) answer?: (response: Response) => void;
  /** Why the last response could not be read. Such a response does not use up the attempt. */
  @property({ attribute: false }) refusal?: string;
  @property({ attribute: false }) feedback?: Feedback;
  /** It goes under the feedback, and holds the button that returns to the board. */
  @property({ attribute: false }) footer?: TemplateResult;

  /** Who is to answer, if they are on another device. */
  @property({ attribute: false }) waitingFor?: string;

  /** Where an unchecked answer is kept. It is absent where nothing may be stored. */
  @property({ attribute: false }) attemptKey?: AttemptKey;

  // A question uses one of these four: typed text, points on a grid, picked choices, or filled
  // gaps.
  @state() private text = '';
  @state() private placing?: Point[];
  @state() private picks?: number[];
  @state() private entries?: string[];

  /** The response that `refusal` is about. */
  @state() private checked?: Response;

  protected override willUpdate() {
    const { attemptKey, text, placing, picks, entries } = this;
    if (!attemptKey) return;
    if (!this.hasUpdated) Object.assign(this, readUncheckedAnswer(attemptKey));
    else
      keepUncheckedAnswer(
        attemptKey,
        this.response ? { text, placing, picks, entries } : undefined,
      );
    if (this.feedback) keepUncheckedAnswer(attemptKey, undefined);
  }

  protected override firstUpdated() {
    // In a live room, nothing says beforehand that a question will hold TeX.
    if (hasTex(this.question)) void loadTex().then(() => this.requestUpdate());
  }

  private get response(): Response | undefined {
    return this.placing ?? this.picks ?? this.entries ?? (this.text.trim() ? this.text : undefined);
  }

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
    return html`<chalk-clock
      .reading=${left}
      .rate=${rateOf(clock)}
      .fullMs=${clock.usualMs}
    ></chalk-clock>`;
  }

  /** Draws the line beside Check: a refusal, a hint, or how the typed answer is being read. */
  private drawReading() {
    const { t } = this;
    const { kind, takesPoint } = this.question;
    if (this.refusal && this.checked === this.response) {
      return html`<span class="refusal">${this.refusal}</span>`;
    }
    if (kind === 'drag')
      return html`<span id="drag-hint" class="soft">${t(QUESTION.dragHint)}</span>`;
    if (kind === 'choice' && this.question.several)
      return html`<span class="soft">${t(QUESTION.pickAll)}</span>`;
    if (!this.response || kind === 'choice' || kind === 'gaps' || kind === 'text') return null;
    const reading = readAnswer(kind, this.text, t, takesPoint);
    return 'readAs' in reading
      ? html`<span class="soft">${t(QUESTION.readAs)}</span> ${drawMaths(reading.readAs)}`
      : html`<span class="soft">${reading.reason}</span>`;
  }

  private drawField(kind: TypedKey['kind'] | 'text', hasKeypad: boolean) {
    const onInput = ({ target }: Event) => {
      this.text = (target as HTMLInputElement).value;
    };
    return html`<input
      part="answer"
      data-focus
      dir=${kind === 'text' ? 'auto' : 'ltr'}
      aria-label=${this.t(QUESTION.yourAnswer)}
      aria-describedby="spoken-question"
      placeholder=${this.t(QUESTION.hints[kind])}
      maxlength=${kind === 'text' ? LONGEST_TEXT : LONGEST_ANSWER}
      inputmode=${hasKeypad ? 'none' : nothing}
      autocomplete="off"
      autocapitalize="off"
      autocorrect="off"
      spellcheck="false"
      .value=${live(this.text)}
      @input=${onInput}
    />`;
  }

  /** A teacher writes in the page's language, whether or not the game has it. */
  private get authorLang(): string | undefined {
    return isBuiltIn(this.question.topic) ? undefined : this.pageLang;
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
    const { kind, prompt, figure } = this.question;
    const pick = (picks: number[]) => {
      this.picks = picks.length ? picks : undefined;
    };
    const typed = kind === 'drag' || kind === 'choice' || kind === 'gaps' ? undefined : kind;
    const hasKeypad = !!typed && typed !== 'text' && matchMedia('(pointer: coarse)').matches;
    const check = html`<button class="primary check" part="button check" @click=${this.check}>
      ${this.t(QUESTION.check)}
    </button>`;
    return html`<p id="spoken-question" hidden>
        ${readable(prompt)} ${figure && describeFigure(this.t, figure)}
      </p>
      ${kind === 'choice' ? drawChoices(this.question, this.authorLang, this.picks ?? [], pick) : null}
      <div class="entry">
        ${typed && this.drawField(typed, hasKeypad)} ${this.response && check}
        <p class="reading">${this.drawReading()}</p>
      </div>
      ${hasKeypad ? drawKeypad(() => this.querySelector('input')!, this.t) : null}`;
  }

  private drawFeedback(feedback: Feedback) {
    const { correct, response } = feedback;
    const failure = response ? QUESTION.wrong : QUESTION.timedOut;
    const verdict = this.t(correct ? QUESTION.right : failure);
    return html`<div class="feedback" part="feedback" tabindex="0" data-focus="for-now">
        <p class="verdict ${correct ? 'right' : 'wrong'}">
          ${icon(correct ? 'tick' : 'cross')}${verdict}
        </p>
        ${drawSolution(feedback, this.t, this.waitingFor)}
      </div>
      ${this.footer}`;
  }

  private drawGap(index: number) {
    const { question } = this;
    const entryAt = (gap: number) => this.entries?.[gap] ?? '';
    const enter = (text: string) => {
      this.entries = question.gaps!.map((_, gap) => (gap === index ? text : entryAt(gap)));
    };
    return drawGap(question, index, entryAt(index), enter, this.t);
  }

  private drawPrompt(prompt: Prose) {
    const hasOpenGaps = this.question.gaps && !this.feedback && !this.waitingFor;
    const drawn = drawProse(prompt, hasOpenGaps ? (index) => this.drawGap(index) : undefined);
    const isLong =
      plainText(prompt).length > LONG_PROMPT ||
      prompt.some((part) => typeof part === 'object' && 'tag' in part);
    return html`<div
      class="prompt prose ${isLong ? 'long' : ''}"
      dir="auto"
      lang=${this.authorLang ?? nothing}
      tabindex=${isLong ? 0 : nothing}
    >
      ${drawn}
    </div>`;
  }

  private drawFigure() {
    const { question, feedback } = this;
    if (feedback || !question.handles || this.waitingFor)
      return drawStillFigure(question, this.t, feedback);
    const place = (placing: Point[]) => {
      if (this.answer) this.placing = placing;
    };
    return html`<chalk-grid
      .question=${question}
      .placing=${this.placing ?? question.handles.map(({ start }) => start)}
      .place=${place}
    ></chalk-grid>`;
  }

  protected override render() {
    const { question, clock, feedback } = this;
    const { words, picture } = splitPicture(question.prompt);
    const figure = picture ? drawProse([picture]) : this.drawFigure();
    const graphKind = question.handles && !feedback ? 'movable' : '';
    const figureKind = picture ? 'photo' : graphKind;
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
      ${this.drawPrompt(words)} ${figure && html`<div class="figure ${figureKind}">${figure}</div>`}
      <div class="reply">${feedback ? this.drawFeedback(feedback) : this.drawAnswering()}</div>
    </section>`;
  }
}

define('chalk-question', QuestionCard);
