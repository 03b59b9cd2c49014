import { html, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { isTeachers } from '../../engine/questions/ids.js';
import { libraryLanguageOf } from '../../engine/questions/library/topic.js';
import { readAnswer } from '../../engine/questions/marking/mark.js';
import { LONGEST_ANSWER, LONGEST_TEXT } from '../../engine/questions/marking/tidy.js';
import { hasTex, plainText, type Prose } from '../../engine/questions/prose.js';
import type { Point, Posed, Response, TypedInKey } from '../../engine/questions/question.js';
import type { Feedback } from '../../engine/questions/record.js';
import { isBuiltIn } from '../../engine/questions/wording/topics.js';
import { icon } from '../icons.js';
import { LightDomElement } from '../light-dom-element.js';
import { cardStyles } from './card-styles.js';
import { loadOwnMarking, ownMarking } from './extras.js';
import { describeFigure } from './figure-words.js';
import { drawStillFigure, figureStyles } from './figure.js';
import './grid.js';
import { drawGap, inputStyles, labelWithUnit, withUnit } from './inputs.js';
import { drawKeypad } from './keypad.js';
import { splitPicture } from './lone-picture.js';
import { drawMaths, mathsStyles } from './maths.js';
import { drawProse, proseStyles } from './prose.js';
import { loadTex, readable } from './readable.js';
import { drawSolution, solutionStyles } from './solution.js';
import { keepUncheckedAnswer, readUncheckedAnswer, type AttemptKey } from './unchecked-answer.js';
import { QUESTION } from './wording.js';

const SHORT_PROMPT = { characters: 200, lineBreaks: 2 };

/** A prompt that is not short, or that has formatting, is set smaller, and may scroll. */
function isLongPrompt(prompt: Prose): boolean {
  const tags = prompt.flatMap((part) =>
    typeof part === 'object' && 'tag' in part ? part.tag : [],
  );
  return (
    plainText(prompt).length > SHORT_PROMPT.characters ||
    tags.length > SHORT_PROMPT.lineBreaks ||
    tags.some((tag) => tag !== 'br')
  );
}

/** Holds what a pupil has entered for a question, and draws the parts that every card has. */
export class QuestionForm extends LightDomElement {
  static override styles = [
    cardStyles,
    proseStyles,
    inputStyles,
    mathsStyles,
    figureStyles,
    solutionStyles,
  ];

  @property({ attribute: false }) question!: Posed;
  /** Sends a response. It is absent while this device cannot answer. */
  @property({ attribute: false }) answer?: (response: Response) => void;
  /** Why the last response could not be read. Such a response does not use up the attempt. */
  @property({ attribute: false }) refusal?: string;
  @property({ attribute: false }) feedback?: Feedback;
  /** Who is to answer, if they are on another device. */
  @property({ attribute: false }) waitingFor?: string;
  /** Where an unchecked answer is kept. It is absent where nothing may be stored. */
  @property({ attribute: false }) attemptKey?: AttemptKey;

  // A question uses one of these four: typed text, points on a grid, picked choices, or filled
  // gaps.
  @state() private text = '';
  @state() private placing?: Point[];
  @state() protected picks?: number[];
  @state() private entries?: string[];

  /** The response that `refusal` is about. */
  @state() protected checked?: Response;

  protected override willUpdate(changed: PropertyValues) {
    super.willUpdate(changed);
    if (!this.hasUpdated) return this.startAfresh();
    const { attemptKey, text, placing, picks, entries } = this;
    const isWorthKeeping = this.response && !this.feedback;
    if (attemptKey)
      keepUncheckedAnswer(
        attemptKey,
        isWorthKeeping ? { text, placing, picks, entries } : undefined,
      );
  }

  /** Takes up a new question, with whatever was entered for it before a reload. */
  protected startAfresh(): void {
    const { attemptKey } = this;
    const {
      text = '',
      placing,
      picks,
      entries,
    } = attemptKey ? readUncheckedAnswer(attemptKey) : {};
    Object.assign(this, { text, placing, picks, entries, checked: undefined });
    // In a live room, nothing says beforehand that a question will hold TeX.
    if (hasTex(this.question)) void loadTex().then(() => this.requestUpdate());
    // Nor does anything say that it will be a teacher's. A room's server marks it, come what may.
    if (this.question.isTeachers && !ownMarking)
      loadOwnMarking().then(
        () => this.requestUpdate(),
        () => {},
      );
  }

  protected get response(): Response | undefined {
    return this.placing ?? this.picks ?? this.entries ?? (this.text.trim() ? this.text : undefined);
  }

  /** What is typed into the question's one field, if it has one. */
  protected get typedKind(): TypedInKey['kind'] | undefined {
    const { kind, takes } = this.question;
    return kind === 'drag' || kind === 'choice' || kind === 'gaps' ? undefined : (takes ?? kind);
  }

  private get hasKeypad(): boolean {
    const needsNoWords = /^(number|quantity|point|line)$/.test(this.typedKind ?? '');
    return needsNoWords && matchMedia('(pointer: coarse)').matches;
  }

  /**
   * A teacher writes in the page's language, whether or not the game has it. The graph topics are
   * translated with the game, and the library has its own two languages.
   */
  protected get authorLang(): string | undefined {
    const { question } = this;
    // A room hides the id, and then there is only the topic to go by.
    if (isTeachers(question) || !isBuiltIn(question.topic)) return this.pageLang;
    return question.isTeachers ? libraryLanguageOf(this.t.tag) : undefined;
  }

  /** Draws the line beside Check: a refusal, a hint, or how the typed answer is being read. */
  protected drawReading() {
    const { t } = this;
    const { kind } = this.question;
    if (this.refusal && this.checked === this.response) {
      return html`<span class="refusal">${this.refusal}</span>`;
    }
    if (kind === 'drag')
      return html`<span id="drag-hint" class="soft">${t(QUESTION.dragHint)}</span>`;
    if (kind === 'choice' && this.question.several)
      return html`<span class="soft">${t(QUESTION.pickAll)}</span>`;
    const reading = this.response && this.readText();
    if (!reading) return null;
    if ('reason' in reading) return html`<span class="soft">${reading.reason}</span>`;
    const said = 'said' in reading ? drawProse(reading.said) : drawMaths(reading.readAs);
    return html`<span class="soft">${t(QUESTION.readAs)}</span> ${said}`;
  }

  /** Words and dates are not shown back. */
  private readText() {
    const { typedKind: kind, question, text, t } = this;
    if (!kind || kind === 'text' || kind === 'date') return undefined;
    const isBuiltInKind =
      kind === 'point' || kind === 'line' || (kind === 'number' && !question.isTeachers);
    return isBuiltInKind
      ? readAnswer(kind, text, t, question.takesPoint)
      : ownMarking?.readOwn(kind, text, t);
  }

  protected drawField(kind: TypedInKey['kind']) {
    const onInput = ({ target }: Event) => {
      if (this.feedback) this.requestUpdate();
      else this.text = (target as HTMLInputElement).value;
    };
    const unit = this.question.units?.[0];
    const field = html`<input
      part="answer"
      data-focus
      dir=${kind === 'text' || kind === 'date' ? 'auto' : 'ltr'}
      aria-label=${labelWithUnit(this.t(QUESTION.yourAnswer), unit, this.t)}
      aria-describedby="spoken-question"
      placeholder=${this.t(QUESTION.hints[kind === 'quantity' ? 'number' : kind])}
      maxlength=${kind === 'text' ? LONGEST_TEXT : LONGEST_ANSWER}
      inputmode=${this.hasKeypad ? 'none' : nothing}
      autocomplete="off"
      autocapitalize="off"
      autocorrect="off"
      spellcheck="false"
      .value=${live(this.text)}
      @input=${onInput}
    />`;
    return withUnit(field, unit);
  }

  protected drawKeypad() {
    if (!this.hasKeypad) return null;
    const hasPowers = !!this.question.isTeachers && !/^(point|line)$/.test(this.typedKind!);
    return drawKeypad(() => this.querySelector('input')!, this.t, hasPowers);
  }

  /** The controls are described by this, as the prompt itself cannot all be read aloud. */
  protected drawSpokenQuestion() {
    const { prompt, figure } = this.question;
    return html`<p id="spoken-question" hidden>
      ${readable(prompt)} ${figure && describeFigure(this.t, figure)}
    </p>`;
  }

  protected drawVerdict(feedback: Feedback) {
    const { correct, response } = feedback;
    const failure = response ? QUESTION.wrong : QUESTION.timedOut;
    return html`<p class="verdict ${correct ? 'right' : 'wrong'}">
        ${icon(correct ? 'tick' : 'cross')}${this.t(correct ? QUESTION.right : failure)}
      </p>
      ${drawSolution(feedback, this.t, this.waitingFor)}`;
  }

  /** Draws the prompt and, if it has one, its graph or its lone picture. */
  protected drawAsked() {
    const { question, feedback } = this;
    const { words, picture } = splitPicture(question.prompt);
    const figure = picture ? drawProse([picture]) : this.drawFigure();
    const graphKind = question.handles && !feedback ? 'movable' : '';
    return {
      prompt: this.drawPrompt(words),
      figure: figure && html`<div class="figure ${picture ? 'photo' : graphKind}">${figure}</div>`,
    };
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
    const isLong = isLongPrompt(prompt);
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
}
