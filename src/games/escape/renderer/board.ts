import { html, svg, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import {
  kingsMoves,
  placeOf,
  squareAt,
  squaresOf,
  START,
  terrainAt,
  widthOf,
} from '../../../engine/escape/map.js';
import type { Escape } from '../../../engine/escape/rules.js';
import { define } from '../../../ui/define.js';
import { icon } from '../../../ui/icons.js';
import { LightDomElement } from '../../../ui/light-dom-element.js';
import { Acting } from '../../../ui/play/acting.js';
import type { Scene } from '../../../ui/scene.js';
import { drawMap, sizeOf } from '../art/map.js';
import { middleOf, UNIT } from '../art/terrain.js';
import { boardStyles } from './board-styles.js';
import { tellWay } from './narration.js';
import { animateTokens, drawTokens, spotOf } from './tokens.js';
import { Viewport } from './viewport.js';
import { STAGE, TERRAINS } from './wording.js';

export type Play = Scene<Escape>;

const ARROWS: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const ZOOM_STEP = 1.5;

/** The map, its tokens, and the squares in reach. */
class Board extends LightDomElement {
  static override styles = boardStyles;

  @property({ attribute: false }) scene!: Play;

  /** The square under the pointer or the arrow keys. The keys may take it anywhere, to read the map. */
  @state() private cursor?: number;
  @state() private spoken = '';

  private readonly viewport = new Viewport(this);
  private followed = '';
  private readonly acting = new Acting<Escape['happening']>();

  private get reach() {
    return this.scene.actions.some(({ type }) => type === 'move') ? this.scene.view.reach : [];
  }

  protected override get isHeavy() {
    return this.reach.length > 0 && !this.querySelector('.lit');
  }

  protected override willUpdate(changed: PropertyValues<this>) {
    if (changed.has('scene') && changed.get('scene')?.view !== this.scene.view)
      this.cursor = undefined;
  }

  protected override updated() {
    const { view, next } = this.scene;
    const seat = view.actor;
    const spot = spotOf(view.map, next.survivors[seat]!.at, seat);
    if (this.followed !== `${spot} ${view.phase.is}`) this.viewport.follow(spot);
    this.followed = `${spot} ${view.phase.is}`;
    this.acting.follow(this.scene, (happenings) => animateTokens(this, happenings, view));
  }

  private moveTo(square?: number) {
    if (!this.reach.some(({ to }) => to === square)) return;
    this.scene.send({ type: 'move', to: placeOf(this.scene.view.map, square!) });
  }

  private describe(square: number): string {
    const { map, survivors, actor, reach } = this.scene.view;
    const way = tellWay(map, survivors[actor]!.at, square, this.t) || this.t(STAGE.here);
    const terrain =
      survivors.find(({ at }) => at === square)?.name ?? this.t(TERRAINS[terrainAt(map, square)]);
    const steps = reach.find(({ to }) => to === square)?.stepsLeft;
    const rivals = survivors
      .filter(({ at }, seat) => seat !== actor && at !== START && kingsMoves(map, at, square) === 1)
      .map(({ name }) => this.t(STAGE.besideRival, { name }));
    if (steps === undefined) return this.t(STAGE.outOfReach, { way, terrain });
    return this.t(STAGE.square, { way, terrain, steps, rivals: rivals.join('') });
  }

  /** From START, the keys set out from its square that is nearest the best way out. */
  private get origin(): number {
    const { map, survivors, actor, reach } = this.scene.view;
    const { at } = survivors[actor]!;
    const camp = squaresOf(map, 'start');
    if (at !== START) return at;
    return (
      (reach[0] && camp.find((square) => kingsMoves(map, square, reach[0]!.path[0]!) === 1)) ??
      camp[0]!
    );
  }

  private onKey(event: KeyboardEvent) {
    const step = ARROWS[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (!step && event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    if (!step) return this.moveTo(this.cursor);
    const { map } = this.scene.view;
    const [row, column] = placeOf(map, this.cursor ?? this.origin);
    if (!map[row + step[0]]?.[column + step[1]]) return;
    this.cursor = squareAt(map, [row + step[0], column + step[1]]);
    this.spoken = this.describe(this.cursor);
    this.viewport.follow(middleOf(map, this.cursor), true);
  }

  private drawSquare(square: number) {
    const [x, y] = middleOf(this.scene.view.map, square);
    return svg`<rect class="lit" x=${x - UNIT / 2} y=${y - UNIT / 2} width=${UNIT} height=${UNIT} rx="7"
      role="button" aria-label=${this.describe(square)} data-square=${square}
      @pointerenter=${() => (this.cursor = square)}
      @pointerleave=${() => (this.cursor = undefined)}
      @click=${({ detail }: MouseEvent) => (detail && this.viewport.wasPan) || this.moveTo(square)} />`;
  }

  private drawCursor(square: number) {
    const { map, survivors, actor } = this.scene.view;
    const path = this.reach.find(({ to }) => to === square)?.path;
    const spots = [survivors[actor]!.at, ...(path ?? [])].map((each) => spotOf(map, each, actor));
    const [x, y] = middleOf(map, square);
    return svg`<path class="trail" d="M${spots.join('L')}" />
      <circle class="cursor ${path ? '' : 'barred'}" cx=${x} cy=${y} r="17" />`;
  }

  protected override render() {
    const { viewport, reach } = this;
    const { view } = this.scene;
    const viewBox = `0 0 ${sizeOf(view.map).join(' ')}`;
    const zoomer = (name: 'plus' | 'minus', label: string, factor: number) =>
      html`<button
        data-repeats
        aria-label=${label}
        title=${label}
        @click=${() => viewport.zoomBy(factor)}
      >
        ${icon(name)}
      </button>`;
    return html`<div
        class="viewport"
        role="application"
        tabindex="0"
        aria-label=${this.t(STAGE.board, { rows: view.map.length, columns: widthOf(view.map) })}
        aria-description=${this.t(STAGE.boardHelp)}
        data-focus=${reach.length ? '' : 'for-now'}
        @keydown=${this.onKey}
        @wheel=${viewport}
        @pointerdown=${viewport}
        @pointermove=${viewport}
        @touchstart=${viewport}
        @touchmove=${viewport}
      >
        <div class="canvas">
          <svg viewBox=${viewBox} aria-hidden="true">
            ${guard([view.map.join()], () => drawMap(view.map, this.t))}
          </svg>
          <svg class="over" viewBox=${viewBox} role="none">
            ${guard([view, reach.length], () => reach.map(({ to }) => this.drawSquare(to)))}
            <g aria-hidden="true">
              ${this.cursor === undefined ? null : this.drawCursor(this.cursor)} ${drawTokens(view)}
            </g>
          </svg>
        </div>
      </div>
      <div class="zoomers">
        ${zoomer('minus', this.t(STAGE.zoomOut), 1 / ZOOM_STEP)}
        ${zoomer('plus', this.t(STAGE.zoomIn), ZOOM_STEP)}
      </div>
      <span class="unseen" aria-live="polite">${this.spoken}</span>`;
  }
}

define('chalk-escape-map', Board);
