import { css, html } from 'lit';
import { property } from 'lit/decorators.js';
import { GameError } from '../../engine/errors.js';
import { GAME_TAGS } from '../../games/index.js';
import {
  readCounting,
  readExtraTime,
  readMaxGames,
  readPassMark,
  type Terms,
} from '../../lms/attempts.js';
import { findApi, type Api } from '../../lms/scorm/find-api.js';
import { Gradebook } from '../../lms/scorm/gradebook.js';
import { numeric } from '../../runtime/attributes.js';
import type { AnyGame } from '../../runtime/game-element.js';
import { ARRIVED, emit } from '../../ui/events.js';
import { FocusKeeper } from '../../ui/frame/focus-keeper.js';
import { icon } from '../../ui/icons.js';
import { LocalizedElement } from '../../ui/localized-element.js';
import { theme } from '../../ui/theme.js';
import { Report } from './report.js';
import { cautionFor, statusOf, whyNothingIsRecorded, type StatusLine } from './status-line.js';
import { REPORTER } from './wording.js';

/** A page has one visit to its platform, and so one score. */
const reporters = new WeakMap<Api, LmsReporter>();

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

  private gradebook?: Gradebook;
  private report?: Report;
  /** Why there is no gradebook. */
  private absence?: 'noPlatform' | 'refused' | 'taken';
  private problem?: string;
  private listening?: AbortController;

  constructor() {
    super();
    new FocusKeeper(this);
  }

  override connectedCallback() {
    super.connectedCallback();
    const { signal } = (this.listening = new AbortController());
    this.getRootNode().addEventListener(ARRIVED, () => this.attach(), { signal });
    this.report?.listen(signal);
    if (!this.gradebook) this.openGradebook();
    this.attach();
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.listening?.abort();
  }

  protected override willUpdate() {
    this.attach();
    this.report?.applyTerms();
    const before = this.problem;
    this.problem = this.readTerms().problem;
    if (!this.problem || this.problem === before) return;
    const game = this.findGame()?.localName ?? '';
    emit(this, 'game-error', { game, matchId: '', code: 'bad-setting', message: this.problem });
  }

  private openGradebook(): void {
    const found = findApi(window, this.dataset.scorm);
    const isTaken = found && reporters.get(found.api)?.isConnected;
    this.gradebook = found && !isTaken ? Gradebook.open(found) : undefined;
    if (this.gradebook) reporters.set(found!.api, this);
    else this.absence = isTaken ? 'taken' : found ? 'refused' : 'noPlatform';
  }

  private findGame(): AnyGame | null {
    const [root, games] = [this.getRootNode() as Document, GAME_TAGS.join()];
    const game = this.for
      ? root.getElementById(this.for)
      : (this.closest(games) ?? root.querySelector(games));
    return game?.matches(games) ? (game as AnyGame) : null;
  }

  private attach(): void {
    const game = this.isConnected && !this.report && this.findGame();
    if (!game || !game.lifeCycle || !this.gradebook) return;
    const redraw = () => this.requestUpdate();
    this.report = new Report(this.gradebook, game, () => this.readTerms(), redraw);
    this.report.listen(this.listening!.signal);
    redraw();
  }

  /** A bad setting is shown and left out, so that the learner's score is still sent. */
  private readTerms(): Terms & { problem?: string } {
    let problem;
    const attempt = <Value>(read: () => Value) => {
      try {
        return read();
      } catch (error) {
        if (!(error instanceof GameError)) throw error;
        problem = this.t(error.phrase);
        return undefined;
      }
    };
    const terms = {
      counting: attempt(() => readCounting(this.attempt)) ?? 'best',
      passMark: attempt(() => readPassMark(this.passMark)),
      maxGames: attempt(() => readMaxGames(this.maxGames)),
      extraTime: attempt(() => readExtraTime(this.extraTime)) ?? true,
    };
    return { ...terms, problem };
  }

  private statusLine(): StatusLine {
    const { gradebook, report, absence = 'noPlatform' } = this;
    if (!gradebook)
      return {
        mood: absence === 'refused' ? 'warning' : 'plain',
        sentences: [this.t(REPORTER[absence])],
      };
    const obstacle = whyNothingIsRecorded(gradebook, this.t);
    if (obstacle) return obstacle;
    if (report) return statusOf(report);
    return {
      mood: 'plain',
      sentences: [this.t(this.findGame() ? REPORTER.waiting : REPORTER.noGame)],
    };
  }

  protected override render() {
    const { report, problem } = this;
    const { mood, sentences } = this.statusLine();
    const words = sentences.filter(Boolean).join(' ');
    // The game announces each move, so the running score is not read out as well.
    const isNews = mood === 'warning' || !!report?.game.lifeCycle.session?.driver.snapshot.end;
    const alerts = [problem, report?.note, report && cautionFor(report)].filter(Boolean);
    return html`<div
      class="frame ${mood}"
      part="frame"
      lang=${this.t.tag}
      role="group"
      aria-label=${this.t(REPORTER.title)}
      tabindex="-1"
      data-focus
    >
      ${icon(mood === 'good' ? 'tick' : 'flag')}
      <div>
        <p role="status" aria-live=${isNews ? 'polite' : 'off'}>${words}</p>
        ${alerts.map((alert) => html`<p role="alert">${alert}</p>`)}
      </div>
      ${report?.delivery.hasFailed ? html`<button @click=${() => report.delivery.flush()}>${this.t(REPORTER.tryNow)}</button>` : null}
    </div>`;
  }
}
