import { css, html } from 'lit';
import { property } from 'lit/decorators.js';
import { GameError } from '../../engine/errors.js';
import { GAME_TAGS } from '../../games/names.js';
import type { GradeSink, NoSinkReason, SinkOpening } from '../../lms/grade-sink.js';
import {
  readCounting,
  readExtraTime,
  readMaxGames,
  readPassMark,
  type GradingPolicy,
} from '../../lms/grading-policy.js';
import { openScormSink } from '../../lms/scorm/open.js';
import { numeric } from '../../runtime/attributes.js';
import type { AnyGame } from '../../runtime/game-element.js';
import { emit, GAME_CONNECTED } from '../../ui/events.js';
import { FocusKeeper } from '../../ui/frame/focus-keeper.js';
import { icon } from '../../ui/icons.js';
import { LocalizedElement } from '../../ui/localized-element.js';
import { theme } from '../../ui/theme.js';
import { holdGame } from './graded-game.js';
import { Grader } from './grader.js';
import { cautionFor, statusOf, whyNothingIsRecorded, type StatusLine } from './status-line.js';
import { REPORTER } from './wording.js';

const styles = css`
  .frame {
    flex-direction: row;
    gap: 0.4em;
    align-items: center;
    padding: 0.2em 0.7em;
    border-radius: var(--chalk-radius, 0.5em);
    font-size: clamp(14px, min(1.7cqi, 2.6vh), 24px);
  }
  .frame > div {
    flex: 1;
    min-inline-size: 0;
  }
  .good .icon {
    color: var(--right);
  }
  .warning {
    background: #ffeaa3;
    color: #3d2f00;
  }
  button {
    flex: none;
    min-block-size: 1.8em;
  }
`;

/**
 * Sends the learner's score, answers and saved game to a SCORM 1.2 or 2004 platform, and shows
 * whether they were recorded.
 *
 * @tag lms-reporter
 * @fires {GameEventMap['game-error']} game-error - Bad settings; also shown.
 * @csspart frame - The line that tells the learner what is recorded.
 */
export class LmsReporter extends LocalizedElement {
  static override styles = [theme, styles];

  /** The id of the game. Without it: the game that this is inside, or else the page's first. */
  @property() for?: string;

  /** The percentage that passes. Without it, the platform's own, if it has one. */
  @property({ converter: numeric, attribute: 'pass-mark' }) passMark?: number;

  /** Which of the learner's games counts. */
  @property() attempt?: 'best' | 'first' | 'last';

  /** How many games the learner may start in one attempt of the platform's. Without it, any number. */
  @property({ converter: numeric, attribute: 'max-games' }) maxGames?: number;

  /** `off` stops learners from giving themselves extra time. */
  @property({ attribute: 'extra-time' }) extraTime?: 'on' | 'off';

  private sink?: GradeSink;
  private noSinkReason: NoSinkReason = 'noPlatform';
  /** It is present while the sink is being opened. */
  private opening?: Promise<void>;
  private grader?: Grader;
  private settingError?: string;
  private listening?: AbortController;

  constructor() {
    super();
    new FocusKeeper(this);
  }

  override connectedCallback() {
    super.connectedCallback();
    this.listening = new AbortController();
    const { signal } = this.listening;
    this.getRootNode().addEventListener(GAME_CONNECTED, () => this.attachToGame(), { signal });
    this.grader?.listen(signal);
    if (!this.sink) this.opening ??= this.open();
    this.attachToGame();
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.listening?.abort();
  }

  /**
   * This is the one place that chooses where the grade goes.
   * @internal
   */
  protected openSink(): SinkOpening {
    return openScormSink(window, this, this.dataset.scorm);
  }

  /** Until the sink has opened or refused, there is nothing true to tell the learner. */
  protected override scheduleUpdate() {
    return this.opening ? this.opening.then(() => super.scheduleUpdate()) : super.scheduleUpdate();
  }

  protected override willUpdate() {
    this.attachToGame();
    this.grader?.applyPolicy();
    const { error } = this.readSettings();
    const isNew = error !== this.settingError;
    this.settingError = error;
    if (!error || !isNew) return;
    const game = this.findGame()?.localName ?? '';
    emit(this, 'game-error', { game, matchId: '', code: 'bad-setting', message: error });
  }

  private async open(): Promise<void> {
    const result = await this.openSink();
    if (typeof result === 'string') this.noSinkReason = result;
    else this.sink = result;
    this.opening = undefined;
    this.attachToGame();
  }

  private findGame(): AnyGame | null {
    const root = this.getRootNode() as Document;
    const games = GAME_TAGS.join();
    const game = this.for
      ? root.getElementById(this.for)
      : (this.closest(games) ?? root.querySelector(games));
    return game?.matches(games) ? (game as AnyGame) : null;
  }

  private attachToGame(): void {
    if (!this.isConnected || this.grader) return;
    const game = this.findGame();
    // A game whose tag is not defined yet announces itself when it is.
    if (!game?.lifeCycle) return;
    // A game that began before the sink had opened would lack the learner's name and bookmark.
    if (this.opening && !game.hold) holdGame(game, this.opening);
    if (!this.sink) return;
    const redraw = () => this.requestUpdate();
    this.grader = new Grader(this.sink, game, () => this.readSettings().policy, redraw);
    this.grader.listen(this.listening!.signal);
    redraw();
  }

  /** A bad setting is shown and left out, so that the learner's score is still sent. */
  private readSettings(): { policy: GradingPolicy; error?: string } {
    let message: string | undefined;
    const tryRead = <Value>(read: () => Value) => {
      try {
        return read();
      } catch (error) {
        if (!(error instanceof GameError)) throw error;
        message = this.t(error.phrase);
        return undefined;
      }
    };
    const policy = {
      counting: tryRead(() => readCounting(this.attempt)) ?? 'best',
      passMark: tryRead(() => readPassMark(this.passMark)),
      maxGames: tryRead(() => readMaxGames(this.maxGames)),
      extraTime: tryRead(() => readExtraTime(this.extraTime)) ?? true,
    };
    return { policy, error: message };
  }

  private statusLine(): StatusLine {
    const { t, sink, grader, noSinkReason } = this;
    if (!sink) {
      const mood = noSinkReason === 'refused' ? 'warning' : 'plain';
      return { mood, sentences: [t(REPORTER[noSinkReason])] };
    }
    const obstacle = whyNothingIsRecorded(sink, t);
    if (obstacle) return obstacle;
    if (grader) return statusOf(grader);
    return { mood: 'plain', sentences: [t(this.findGame() ? REPORTER.waiting : REPORTER.noGame)] };
  }

  private drawRetryButton() {
    const delivery = this.grader?.delivery;
    if (!delivery?.hasFailed) return null;
    return html`<button @click=${() => delivery.flush()}>${this.t(REPORTER.tryNow)}</button>`;
  }

  protected override render() {
    const { t, grader, settingError } = this;
    const { mood, sentences } = this.statusLine();
    const words = sentences.filter(Boolean).join(' ');
    // The game announces each move, so the running score is not read out as well.
    const isAnnounced = mood === 'warning' || !!grader?.isMatchOver;
    const alerts = [settingError, grader?.resumeWarning, grader && cautionFor(grader)].filter(
      Boolean,
    );
    return html`<div
      class="frame ${mood}"
      part="frame"
      lang=${t.tag}
      role="group"
      aria-label=${t(REPORTER.title)}
      tabindex="-1"
      data-focus
    >
      ${icon(mood === 'good' ? 'tick' : 'flag')}
      <div>
        <p role="status" aria-live=${isAnnounced ? 'polite' : 'off'}>${words}</p>
        ${alerts.map((alert) => html`<p role="alert">${alert}</p>`)}
      </div>
      ${this.drawRetryButton()}
    </div>`;
  }
}
