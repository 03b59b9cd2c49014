import { css, html } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { after, GAP, slideAll, WAYS, type Way } from '../../../engine/tile-puzzle/board.js';
import { FORGOTTEN, timeTaken } from '../../../engine/tile-puzzle/state.js';
import type { AttemptView, TilePuzzleView } from '../../../engine/tile-puzzle/view.js';
import type { Translator } from '../../../engine/translator.js';
import { define } from '../../../ui/define.js';
import { movesText } from '../../../ui/high-scores/best.js';
import { icon } from '../../../ui/icons.js';
import { LightDomElement } from '../../../ui/light-dom-element.js';
import { minutesAndSeconds } from '../../../ui/time-text.js';
import { tileBesideGap } from '../renderer/beats.js';
import { noteShown } from '../renderer/shown-deals.js';
import { drawTray, trayStyles } from '../renderer/tray.js';
import { SCREEN } from '../renderer/wording.js';
import { repeatsDeal } from '../repeats-deal.js';
import type { PuzzleScene } from '../scene.js';
import { ENDING } from './wording.js';

const STEP_MS = 380;
const TILES_A_FRAME = 7;

/** One sequence of moves to replay, which is a player's or par's. */
interface Run {
  name: string;
  moves: string;
  note: string;
}

function runOf(attempt: AttemptView, t: Translator): Run {
  const { name, moves = '', outcome, hints } = attempt;
  const time = minutesAndSeconds(timeTaken(attempt));
  const notes = [outcome === 'solved' ? time : t(SCREEN.outcomes[outcome!])];
  if (hints) notes.push(t(ENDING.hints, { hints }));
  return { name, moves, note: notes.join(', ') };
}

/** Replays each player's moves beside par's, all in step. */
class Replay extends LightDomElement {
  static override styles = [
    trayStyles,
    css`
      chalk-replay {
        position: relative;
        display: grid;
        gap: 0.6em;
        align-content: start;
        padding: 0.3em;
      }
      .runs {
        display: grid;
        grid-auto-columns: minmax(0, 1fr);
        grid-auto-flow: column;
        gap: 0.5em;
        text-align: center;
      }
      .runs bdi {
        display: block;
        overflow: hidden;
        font-weight: 700;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      .runs .tray {
        max-inline-size: calc(42 * var(--vh));
        margin: 0.2em auto;
        font-size: 0.55em;
      }
      .runs small {
        display: block;
      }
      .replay-note {
        font-size: 0.8em;
      }
      .transport {
        display: flex;
        gap: 0.6em;
        align-items: center;
      }
      .transport button {
        flex: none;
        min-inline-size: 7em;
      }
      .transport input {
        flex: 1;
        inline-size: 0;
        padding: 0;
        border: 0;
        background: none;
        accent-color: var(--blue);
      }
    `,
  ];

  @property({ attribute: false }) scene!: PuzzleScene;

  /** Until it is touched, every run is shown at its end. */
  @state() private step = Infinity;
  @state() private timer?: ReturnType<typeof setTimeout>;

  /** Tiles are laid a few to a frame, as all at once would hold a slow laptop up. */
  @state() private laid = 0;
  private animationFrame = 0;

  private get view(): TilePuzzleView {
    return this.scene.view;
  }

  protected override updated() {
    cancelAnimationFrame(this.animationFrame);
    if (!this.isConnected || this.laid >= this.runs.length * this.view.deal.board.length) return;
    this.animationFrame = requestAnimationFrame(() => {
      this.laid += TILES_A_FRAME;
    });
  }

  override connectedCallback() {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    cancelAnimationFrame(this.animationFrame);
    this.stop();
  }

  /** Par's moves would give full marks in the next game. */
  private get withholdsPar(): boolean {
    return this.scene.isGraded && repeatsDeal(this.scene);
  }

  private get runs(): Run[] {
    const { attempts, par } = this.view;
    const note = this.t(ENDING.parKinds[Number(par!.proven)]!);
    const known = attempts.filter(({ moves }) => !moves?.includes(FORGOTTEN));
    // In a class, par's moves are kept back until everyone has finished.
    const moves = this.withholdsPar ? undefined : par!.moves;
    return [
      ...known.map((each) => runOf(each, this.t)),
      ...(moves ? [{ name: this.t(SCREEN.par), moves, note }] : []),
    ];
  }

  private get length(): number {
    return Math.max(0, ...this.runs.map(({ moves }) => moves.length));
  }

  private stop() {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private playFrom(step: number) {
    this.step = step;
    this.timer =
      step < this.length ? setTimeout(() => this.playFrom(step + 1), STEP_MS) : undefined;
  }

  /** The first use of the controls shows a solution, after which the deal sets no high scores. */
  private noteWatched() {
    if (this.step === Infinity) noteShown(this.view.deal, this.scene.mayStore);
  }

  private toggle() {
    this.noteWatched();
    if (this.timer) this.stop();
    else this.playFrom(this.step < this.length ? this.step : 0);
  }

  private seek({ target }: Event) {
    this.noteWatched();
    this.stop();
    this.step = (target as HTMLInputElement).valueAsNumber;
  }

  private describe(step: number): string {
    const sentences = this.runs.flatMap(({ name, moves }) => {
      const gap = moves[step - 1] as Way | undefined;
      if (!gap) return [];
      const tile = tileBesideGap(after(this.view.deal, moves.slice(0, step - 1)), gap, this.t);
      return this.t(ENDING.stepOf, { name, tile, way: WAYS.indexOf(gap) });
    });
    return [this.t(ENDING.step, { step }), ...sentences].join(' ');
  }

  private drawRun({ name, moves, note }: Run, at: number) {
    const { deal } = this.view;
    const tiles = [...Array(deal.board.length).keys()];
    slideAll(tiles, deal.board.indexOf(GAP), moves.slice(0, this.step));
    const laid = deal.board.slice(0, Math.max(0, this.laid - at * tiles.length));
    const shown = { ...deal, board: laid.padEnd(tiles.length, GAP) };
    return html`<li>
      <bdi>${name}</bdi> ${drawTray(shown, tiles)} <b>${movesText(moves.length, this.t)}</b>
      <small class="soft">${note}</small>
    </li>`;
  }

  private drawLeast() {
    const { attempts, par } = this.view;
    const counts = attempts.flatMap(({ outcome, moveCount }) =>
      outcome === 'solved' ? moveCount! : [],
    );
    if (attempts.length < 2 || !counts.length) return null;
    return html`<p class="least">
      <b>${this.t(ENDING.least, { moves: Math.min(...counts), par: par!.moveCount })}</b>
    </p>`;
  }

  private drawNote() {
    const isRepeated = this.scene.isFromLink || repeatsDeal(this.scene);
    const draw = (words: string) => html`<p class="replay-note soft">${words}</p>`;
    if (this.withholdsPar) return draw(this.t(ENDING.withheld, { par: this.view.par!.moveCount }));
    return isRepeated ? draw(this.t(ENDING.watching)) : null;
  }

  protected override render() {
    const step = Math.min(this.step, this.length);
    return html`${this.drawLeast()}
      <ul class="runs">
        ${this.runs.map((run, at) => this.drawRun(run, at))}
      </ul>
      <div class="transport">
        <button @click=${this.toggle}>
          ${icon(this.timer ? 'pause' : 'play')}${this.t(this.timer ? ENDING.stop : ENDING.replay)}
        </button>
        <input
          type="range"
          max=${this.length}
          aria-label=${this.t(ENDING.position)}
          aria-valuetext=${guard([this.view, step], () => this.describe(step))}
          .value=${live(String(step))}
          @input=${this.seek}
        />
      </div>
      ${this.drawNote()}`;
  }
}

define('chalk-replay', Replay);
