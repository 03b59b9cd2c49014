import { html } from 'lit';
import { property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { positionOf } from '../../../engine/tile-puzzle/state.js';
import { isRace } from '../../../engine/tile-puzzle/view.js';
import { define } from '../../../ui/define.js';
import { drawBest } from '../../../ui/high-scores/best.js';
import { LightDomElement } from '../../../ui/light-dom-element.js';
import { repeatsDeal } from '../repeats-deal.js';
import type { PuzzleScene } from '../scene.js';
import { describeHint, describeProgress } from './beats.js';
import { askToReset, canReset } from './confirmations.js';
import { hasRaceShownSolution, leagueOf } from './high-scores.js';
import { actionFor } from './keys.js';
import {
  drawBoard,
  drawButton,
  drawStat,
  drawStats,
  drawTools,
  keysOf,
  seatsHere,
} from './player-area.js';
import { noteShown, wasShown } from './shown-deals.js';
import { screenStyles } from './styles.js';
import { drawTargetArea } from './target.js';
import { NARRATION, SCREEN } from './wording.js';

/** Tile Puzzle's screen during play: the boards, the target, and their counters and buttons. */
class PlayScreen extends LightDomElement {
  static override styles = screenStyles;

  @property({ attribute: false }) scene!: PuzzleScene;

  /**
   * Keys are listened for on the whole game's frame, so that they work wherever in it the focus is.
   */
  private frame?: Element | null;

  private hasNotedRace = false;

  override connectedCallback() {
    super.connectedCallback();
    this.frame = this.closest('.frame');
    this.frame?.addEventListener('keydown', this.onKey);
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.frame?.removeEventListener('keydown', this.onKey);
  }

  /** Hints and a rival's solution are noted as they appear, as the match may never be finished. */
  protected override updated() {
    const { next, matchId, mayStore } = this.scene;
    if (next.attempts.some(({ hint }) => hint && hint !== 'wanted')) noteShown(next.deal, mayStore);
    else if (!this.hasNotedRace && hasRaceShownSolution(next)) {
      this.hasNotedRace = true;
      noteShown(next.deal, mayStore, matchId);
    }
  }

  /** Whose board is on show, outside a race. A solved board stays until its beats are over. */
  private get player(): number {
    const { view, next, acting } = this.scene;
    return (acting ? view : next).inPlay[0] ?? next.attempts.length - 1;
  }

  private readonly onKey = (event: Event) => {
    const { next, paused, send } = this.scene;
    const players = isRace(next) ? seatsHere(this.scene) : [this.player];
    const action = actionFor(event as KeyboardEvent, players);
    // A sheet that covers the board, such as a confirmation, takes the keys from it too.
    if (this.closest('[inert]')) return;
    if (!action || paused || !next.attempts[action.player!]?.tiles) return;
    event.preventDefault();
    send(action);
  };

  private drawTarget() {
    const { next, paused } = this.scene;
    const isCovered = paused || !next.attempts[this.player]!.tiles;
    return drawTargetArea(next.deal, this.t, isCovered);
  }

  private get commentary(): string {
    const { t, player } = this;
    const { next } = this.scene;
    const { deal, attempts, inPlay, inTurn, par } = next;
    const { tiles, hint, outcome, moveCount } = attempts[player]!;
    if (!inPlay.length && !par) return t(SCREEN.findingPar);
    if (!tiles || outcome || isRace(next)) return '';
    const position = positionOf(deal, tiles);
    if (hint) return hint === 'wanted' ? t(NARRATION.thinking) : describeHint(position, hint, t);
    const isFirstOfTwoStarting = inTurn && player === 0 && !moveCount;
    if (isFirstOfTwoStarting) return t(SCREEN.lookAway, { name: attempts[1]!.name });
    return describeProgress(position, t);
  }

  private drawReset() {
    const { scene } = this;
    if (scene.isRemote || !scene.mayRestart) return null;
    const reset = () => {
      if (!scene.resting) askToReset(scene, scene.isFromLink || repeatsDeal(scene));
    };
    return drawButton('again', this.t(SCREEN.reset), canReset(scene) ? reset : undefined);
  }

  /** Draws the score to beat, or else what earlier games on this deal have cost this one. */
  private drawStakes() {
    const { next, matchId, isGraded, isRemote } = this.scene;
    const { hints, moveCount } = next.attempts[0]!;
    const draw = (words: string) => html`<p class="stakes">${words}</p>`;
    if (isGraded && hints && !moveCount) return draw(this.t(SCREEN.earlierHints, { hints }));
    if (!isGraded && !isRemote && wasShown(next.deal, matchId))
      return draw(this.t(SCREEN.wasShown));
    return drawBest(leagueOf(next), this.t);
  }

  protected override render() {
    const { scene, player } = this;
    const par = drawStat(this.t(SCREEN.par), scene.next.par?.moveCount ?? '…');
    const reset = this.drawReset();
    const badge = scene.isFromLink
      ? html`<b class="challenge">${this.t(SCREEN.challenge)}</b>`
      : null;
    const notes = html`<div class="notes">
      <p class="commentary" part="commentary">${this.commentary}</p>
      ${isRace(scene.next) ? badge : null} ${guard([scene.matchId], () => this.drawStakes())}
    </div>`;
    if (!isRace(scene.next)) {
      return html`<div class="puzzle alone">
        ${this.drawTarget()} ${drawStats(scene, player, par, badge)}
        ${keyed(player, drawBoard(scene, player))} ${notes} ${drawTools(scene, player, reset)}
      </div>`;
    }
    const [first = 0] = seatsHere(scene);
    const drawSide = (seat: number) =>
      html`<div class="side">
        ${drawStats(scene, seat)} ${drawBoard(scene, seat)} ${drawTools(scene, seat)}
        ${seatsHere(scene).includes(seat) ? html`<p class="keys soft">${keysOf(scene, seat)}</p>` : null}
      </div>`;
    return html`<div class="puzzle race">
      ${drawSide(first)}
      <div class="middle">
        ${this.drawTarget()}
        <div class="stats"><dl>${par}</dl></div>
        ${notes}
        <div class="tools">${reset}</div>
      </div>
      ${drawSide(1 - first)}
    </div>`;
  }
}

define('chalk-tile-puzzle', PlayScreen);
