import { html } from 'lit';
import { state } from 'lit/decorators.js';
import { GameError } from '../../engine/errors.js';
import { CallRefused } from '../../runtime/classes/calls.js';
import { ClassScreen } from '../screen.js';
import { fetchPictures } from './pictures.js';
import { answerStyles } from './styles.js';
import { ANSWERS } from './wording.js';

/** It bubbles from a screen that has made a correction. */
export const MARKS_CHANGED = 'marks-changed';

const isAboutDeleted = (error: GameError) =>
  error instanceof CallRefused && ['noPupil', 'noAssignment', 'noQuestion'].includes(error.why);

/** A part of the page that shows what one call gives, and calls again whenever marks may have changed. */
export abstract class ReadingScreen<Data> extends ClassScreen {
  static override styles = answerStyles;

  @state() protected data?: Data;
  @state() private problem?: string;

  private root?: Node;
  private shownSubject?: string;
  private shownClass?: string;
  private latestReading?: Promise<void>;

  /** Names what is being shown. When it changes, the old data is dropped at once. */
  protected abstract get subject(): string;
  protected abstract read(): Promise<Data>;
  protected abstract draw(data: Data): unknown;

  /** Drops whatever was under way about the last subject. */
  protected leaveSubject(): void {
    this.data = undefined;
    this.problem = undefined;
  }

  override connectedCallback() {
    super.connectedCallback();
    this.root = this.getRootNode();
    this.root.addEventListener(MARKS_CHANGED, this.readAgain);
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.root?.removeEventListener(MARKS_CHANGED, this.readAgain);
  }

  /** Waits until the latest data has come and is drawn, or has failed to come. */
  async whenRead(): Promise<void> {
    let awaited: Promise<void> | undefined;
    while (awaited !== this.latestReading) await (awaited = this.latestReading);
    await this.updateComplete;
  }

  /** Moves the focus to a control or, if that has gone, to the heading. */
  focusOn(selector: string): void {
    const target = this.querySelector<HTMLElement>(selector) ?? this.querySelector('h3');
    target?.focus();
  }

  private readonly readAgain = () => {
    const isLatest = () => this.latestReading === reading;
    const reading: Promise<void> = this.readWithPictures().then(
      (data) => {
        if (!isLatest()) return;
        this.data = data;
        this.problem = undefined;
      },
      (error: unknown) => {
        if (!(error instanceof GameError)) throw error;
        if (!isLatest()) return;
        if (isAboutDeleted(error)) this.leaveSubject();
        this.problem = this.t(error.phrase);
      },
    );
    this.latestReading = reading;
  };

  private async readWithPictures(): Promise<Data> {
    const data = await this.read();
    await fetchPictures(this.context, this.details.id, data);
    return data;
  }

  protected override willUpdate() {
    // The page reads the class every few seconds, and mostly only its clock has moved on.
    const { pupils, assignments } = this.details;
    const classNow = JSON.stringify([pupils, assignments]);
    const isNewSubject = this.subject !== this.shownSubject;
    const hasClassChanged = classNow !== this.shownClass;
    this.shownSubject = this.subject;
    this.shownClass = classNow;
    if (isNewSubject) this.leaveSubject();
    if (isNewSubject || hasClassChanged) this.readAgain();
  }

  private async tryAgain() {
    this.readAgain();
    await this.whenRead();
    this.focusOn('.reading-problem button');
  }

  protected drawLoading(): unknown {
    return html`<p class="soft" role="status">${this.t(ANSWERS.loading)}</p>`;
  }

  /** What was read before stays in view after a failure, with whatever is being typed into it. */
  protected override render() {
    const { t, data, problem } = this;
    return html`${
      problem &&
      html`<div class="reading-problem spread caution">
        <p role="alert">${problem}</p>
        <button @click=${this.tryAgain}>${t(ANSWERS.again)}</button>
      </div>`
    }
    ${data ? this.draw(data) : problem ? null : this.drawLoading()}`;
  }
}
