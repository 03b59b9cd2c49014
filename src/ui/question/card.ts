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
import { keepDraft, readDraft, type DraftKey } from './draft.js';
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
import { QUESTION } from './wording.js';

/** In characters. Past it, or with formatting, a prompt is set smaller, and may scroll. */
const LONG_PROMPT = 200;

/** One question, from being asked to its feedback. Use a new card for each. */
export class QuestionCard extends LightDomElement {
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
  /** Absent while this device cannot answer. */
  @property({ attribute: false }) answer?: (response: Response) => void;
  /** Why the last response was no attempt. */
  @property({ attribute: false }) refusal?: string;
  @property({ attribute: false }) feedback?: Feedback;
  /** The game's own way back, shown under the feedback. */
  @property({ attribute: false }) footer?: TemplateResult;

  /** Who is to answer, if they are on another device. */
  @property({ attribute: false }) watched?: string;

  /** Absent where nothing may be stored. */
  @property({ attribute: false }) draftKey?: DraftKey;

  @state() private text = '';
  @state() private placing?: Point[];
  @state() private picks?: number[];
  @state() private entries?: string[];
  /** The response that `refusal` is about. */
  @state() private checked?: Response;

  protected override get isHeavy() {
    return !this.hasUpdated || !!this.feedback;
  }

  protected override willUpdate() {
    const { draftKey, text, placing, picks, entries } = this;
    if (!draftKey) return;
    if (!this.hasUpdated) Object.assign(this, readDraft(draftKey));
    else keepDraft(draftKey, this.response ? { text, placing, picks, entries } : undefined);
    if (this.feedback) keepDraft(draftKey, undefined);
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

  /** Enter only brings Check to hand, so that a slip of the finger spends no attempt. */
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

  private drawReading() {
    const { kind, takesPoint } = this.question;
    if (this.refusal && this.checked === this.response) {
      return html`<span class="refusal">${this.refusal}</span>`;
    }
    if (kind === 'drag')
      return html`<span id="drag-hint" class="soft">${this.t(QUESTION.dragHint)}</span>`;
    if (kind === 'choice' && this.question.several)
      return html`<span class="soft">${this.t(QUESTION.pickAll)}</span>`;
    if (!this.response || kind === 'choice' || kind === 'gaps' || kind === 'text') return null;
    const reading = readAnswer(kind, this.text, this.t, takesPoint);
    return 'readAs' in reading
      ? html`<span class="soft">${this.t(QUESTION.readAs)}</span> ${drawMaths(reading.readAs)}`
      : html`<span class="soft">${reading.reason}</span>`;
  }

  private drawField(kind: TypedKey['kind'] | 'text', hasKeypad: boolean) {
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
      @input=${({ target }: Event) => (this.text = (target as HTMLInputElement).value)}
    />`;
  }

  /** A teacher writes in the page's language, whether or not the game has it. */
  private get ownLang(): string | undefined {
    return isBuiltIn(this.question.topic) ? undefined : this.pageLang;
  }

  private drawAnswering() {
    const { kind, prompt, figure } = this.question;
    if (this.watched) {
      const choices =
        kind === 'choice' ? drawChoices(this.question, this.ownLang, [], () => {}) : null;
      return html`<fieldset class="watched" disabled>${choices}</fieldset>
        <div tabindex="-1" data-focus="for-now">${this.footer}</div>`;
    }
    const typed = kind === 'drag' || kind === 'choice' || kind === 'gaps' ? undefined : kind;
    const hasKeypad = !!typed && typed !== 'text' && matchMedia('(pointer: coarse)').matches;
    const check = html`<button class="primary check" part="button check" @click=${this.check}>
      ${this.t(QUESTION.check)}
    </button>`;
    return html`<p id="spoken-question" hidden>
        ${readable(prompt)} ${figure && describeFigure(this.t, figure)}
      </p>
      ${kind === 'choice' ? drawChoices(this.question, this.ownLang, this.picks ?? [], (picks) => (this.picks = picks.length ? picks : undefined)) : null}
      <div class="entry">
        ${typed && this.drawField(typed, hasKeypad)} ${this.response && check}
        <p class="reading">${this.drawReading()}</p>
      </div>
      ${hasKeypad ? drawKeypad(() => this.querySelector('input')!, this.t) : null}`;
  }

  private drawFeedback(feedback: Feedback) {
    const { correct, response } = feedback;
    const verdict = this.t(
      correct ? QUESTION.right : response ? QUESTION.wrong : QUESTION.timedOut,
    );
    return html`<div class="feedback" part="feedback" tabindex="0" data-focus="for-now">
        <p class="verdict ${correct ? 'right' : 'wrong'}">
          ${icon(correct ? 'tick' : 'cross')}${verdict}
        </p>
        ${drawSolution(feedback, this.t, this.watched)}
      </div>
      ${this.footer}`;
  }

  private drawPrompt(prompt: Prose) {
    const { gaps } = this.question;
    const put = (at: number) => (text: string) =>
      (this.entries = gaps!.map((_, gap) => (gap === at ? text : (this.entries?.[gap] ?? ''))));
    const drawn = drawProse(
      prompt,
      gaps && !this.feedback && !this.watched
        ? (at) => drawGap(this.question, at, this.entries?.[at] ?? '', put(at), this.t)
        : undefined,
    );
    const isLong =
      plainText(prompt).length > LONG_PROMPT ||
      prompt.some((part) => typeof part === 'object' && 'tag' in part);
    return html`<div
      class="prompt prose ${isLong ? 'long' : ''}"
      dir="auto"
      lang=${this.ownLang ?? nothing}
      tabindex=${isLong ? 0 : nothing}
    >
      ${drawn}
    </div>`;
  }

  private drawFigure() {
    const { question, feedback } = this;
    if (feedback || !question.handles || this.watched)
      return drawStillFigure(question, this.t, feedback);
    return html`<chalk-grid
      .question=${question}
      .placing=${this.placing ?? question.handles.map(({ start }) => start)}
      .place=${(placing: Point[]) => this.answer && (this.placing = placing)}
    ></chalk-grid>`;
  }

  protected override render() {
    const { question, clock, feedback } = this;
    const { words, picture } = splitPicture(question.prompt);
    const figure = picture ? drawProse([picture]) : this.drawFigure();
    const figureKind = picture ? 'photo' : question.handles && !feedback ? 'movable' : '';
    return html`<section
      class="card ${figure ? 'with-figure' : question.choices || question.gaps ? 'roomy' : ''}"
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
