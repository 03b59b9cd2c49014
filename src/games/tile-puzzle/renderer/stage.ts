import { html } from 'lit';
import { property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { positionOf } from '../../../engine/tile-puzzle/state.js';
import { isRace } from '../../../engine/tile-puzzle/view.js';
import { define } from '../../../ui/define.js';
import { drawBest } from '../../../ui/high-scores/best.js';
import { LightDomElement } from '../../../ui/light-dom-element.js';
import { drawTarget } from '../art/tiles.js';
import { repeatsDeal } from '../repeats-deal.js';
import { tellHint, tellProgress } from './beats.js';
import { rowsOf } from './board.js';
import { askToReset, canReset } from './confirmations.js';
import { hasRaceShownSolution, leagueOf } from './high-scores.js';
import { actionFor } from './keys.js';
import { noteShown, wasShown } from './shown-deals.js';
import {
  drawBoard,
  drawButton,
  drawStat,
  drawStats,
  drawTools,
  keysOf,
  seatsHere,
  type Play,
} from './station.js';
import { stageStyles } from './styles.js';
import { STAGE, TOLD } from './wording.js';

/** The boards, the target, and their counters and buttons. */
class Stage extends LightDomElement {
  static override styles = stageStyles;

  @property({ attribute: false }) scene!: Play;

  /** The whole game's box, so that the keys work wherever in it the focus is. */
  private box?: Element | null;

  private hasNotedRace = false;

  override connectedCallback() {
    super.connectedCallback();
    this.box = this.closest('.frame');
    this.box?.addEventListener('keydown', this.onKey);
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.box?.removeEventListener('keydown', this.onKey);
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

  /** Whose board is on show when there is room for one. A solved board has its moment first. */
  private get player(): number {
    const { view, next, acting } = this.scene;
    return (acting ? view : next).inPlay[0] ?? next.attempts.length - 1;
  }

  private readonly onKey = (event: Event) => {
    const { next, paused, send } = this.scene;
    const action = actionFor(
      event as KeyboardEvent,
      isRace(this.scene.next) ? seatsHere(this.scene) : [this.player],
    );
    // A question that covers the board takes the keys from it too.
    if (this.closest('[inert]')) return;
    if (!action || paused || !next.attempts[action.player!]?.tiles) return;
    event.preventDefault();
    send(action);
  };

  private drawTarget() {
    const { next, paused } = this.scene;
    const isCovered = paused || !next.attempts[this.player]!.tiles;
    const { target } = next.deal;
    const drawRow = (row: number[]) =>
      html`<tr>
        ${row.map((square) => html`<td>${this.t(STAGE.tiles[target[square]!])}</td>`)}
      </tr>`;
    const words = html`<div class="unseen">
      <table role="table" aria-label=${this.t(STAGE.target)}>
        ${rowsOf(target).map(drawRow)}
      </table>
    </div>`;
    return html`<div class="target" part="target">
      <p aria-hidden="true">${this.t(STAGE.target)}</p>
      <div class="slot">
        <div class="square">
          ${guard([target, isCovered], () => (isCovered ? drawTarget(target.replace(/./g, '?')) : [drawTarget(target), words]))}
        </div>
      </div>
    </div>`;
  }

  private get commentary(): string {
    const { deal, attempts, inPlay, inTurn } = this.scene.next;
    const { tiles, hint, outcome, moveCount } = attempts[this.player]!;
    if (!inPlay.length && !this.scene.next.par) return this.t(STAGE.findingPar);
    if (!tiles || outcome || isRace(this.scene.next)) return '';
    const position = positionOf(deal, tiles);
    if (hint) return hint === 'wanted' ? this.t(TOLD.thinking) : tellHint(position, hint, this.t);
    const warns = inTurn && !this.player && !moveCount;
    return warns
      ? this.t(STAGE.lookAway, { name: attempts[1]!.name })
      : tellProgress(position, this.t);
  }

  private drawReset() {
    const { scene } = this;

    if (scene.isRemote || !scene.mayRestart) return null;
    const reset = () => scene.resting || askToReset(scene, scene.isFromLink || repeatsDeal(scene));
    return drawButton('again', this.t(STAGE.reset), canReset(scene) ? reset : undefined);
  }

  /** The score to beat, or else what earlier games on this deal have cost this one. */
  private drawStakes() {
    const { next, matchId, isGraded, isRemote } = this.scene;
    const { hints, moveCount } = next.attempts[0]!;
    const draw = (words: string) => html`<p class="stakes">${words}</p>`;
    if (isGraded && hints && !moveCount) return draw(this.t(STAGE.earlierHints, { hints }));
    if (!isGraded && !isRemote && wasShown(next.deal, matchId)) return draw(this.t(STAGE.wasShown));
    return drawBest(leagueOf(next), this.t);
  }

  protected override render() {
    const { scene, player } = this;
    const par = drawStat(this.t(STAGE.par), scene.next.par?.moveCount ?? '…');
    const reset = this.drawReset();
    const badge = scene.isFromLink
      ? html`<b class="challenge">${this.t(STAGE.challenge)}</b>`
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

define('chalk-tile-puzzle', Stage);
