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
import { BoardAnimations } from '../../../ui/play/board-animations.js';
import { drawMap, sizeOf } from '../art/map.js';
import { middleOf, UNIT } from '../art/terrain.js';
import type { EscapeScene } from '../scene.js';
import { boardStyles } from './board-styles.js';
import { describeWay } from './narration.js';
import { animateTokens, drawTokens, spotOf, type MapView } from './tokens.js';
import { Viewport } from './viewport.js';
import { SCREEN, TERRAINS } from './wording.js';

const ARROWS: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const ZOOM_STEP = 1.5;

/** What the map needs of a scene, at either pace. */
export interface MapScene extends Pick<EscapeScene, 'acting' | 'happenings' | 'actions' | 'send'> {
  view: MapView;
  next: MapView;
}

/** The map, its tokens, and the squares in reach. */
export class Board extends LightDomElement {
  static override styles = boardStyles;

  @property({ attribute: false }) scene!: MapScene;

  /**
   * The square under the pointer or the arrow keys. The keys may take it anywhere, to read the map.
   */
  @state() protected cursor?: number;
  @state() private spoken = '';

  private readonly viewport = new Viewport(this);
  /**
   * The spot and phase that were last scrolled to, so that a redraw does not undo the user's pan.
   */
  private followed = '';
  private readonly animations = new BoardAnimations<Escape['happening']>();

  /** The squares that this device may move to now. */
  protected get reach() {
    return this.scene.actions.some(({ type }) => type === 'move') ? this.scene.view.reach : [];
  }

  protected override willUpdate(changed: PropertyValues<this>) {
    if (changed.has('scene') && changed.get('scene')?.view !== this.scene.view)
      this.cursor = undefined;
  }

  protected override updated() {
    const { view, next } = this.scene;
    const seat = view.actor;
    const spot = spotOf(view.map, next.survivors[seat]!.at, seat);
    const followed = `${spot} ${view.phase.is}`;
    if (followed !== this.followed) this.viewport.follow(spot);
    this.followed = followed;
    this.animations.update(this.scene, (happenings) => animateTokens(this, happenings, view));
  }

  private moveTo(square?: number) {
    if (!this.reach.some(({ to }) => to === square)) return;
    this.scene.send({ type: 'move', to: placeOf(this.scene.view.map, square!) });
  }

  private describe(square: number): string {
    const { map, survivors, actor, reach } = this.scene.view;
    const way = describeWay(map, survivors[actor]!.at, square, this.t) || this.t(SCREEN.here);
    const terrain =
      survivors.find(({ at }) => at === square)?.name ?? this.t(TERRAINS[terrainAt(map, square)]);
    const steps = reach.find(({ to }) => to === square)?.stepsLeft;
    const rivals = survivors
      .filter(({ at }, seat) => seat !== actor && at !== START && kingsMoves(map, at, square) === 1)
      .map(({ name }) => this.t(SCREEN.besideRival, { name }));
    if (steps === undefined) return this.t(SCREEN.outOfReach, { way, terrain });
    return this.t(SCREEN.square, { way, terrain, steps, rivals: rivals.join('') });
  }

  /** From START, the keys set out from its square that is nearest the best way out. */
  private get origin(): number {
    const { map, survivors, actor, reach } = this.scene.view;
    const { at } = survivors[actor]!;
    if (at !== START) return at;
    const camp = squaresOf(map, 'start');
    const [best] = reach;
    const nearest = best && camp.find((square) => kingsMoves(map, square, best.path[0]!) === 1);
    return nearest ?? camp[0]!;
  }

  private onKey(event: KeyboardEvent) {
    const step = ARROWS[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (!step && event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    if (!step) return this.moveTo(this.cursor);
    const { map } = this.scene.view;
    const [row, column] = placeOf(map, this.cursor ?? this.origin);
    const [down, across] = step;
    if (!map[row + down]?.[column + across]) return;
    this.cursor = squareAt(map, [row + down, column + across]);
    this.spoken = this.describe(this.cursor);
    this.viewport.follow(middleOf(map, this.cursor), true);
  }

  private setCursor(square?: number) {
    this.cursor = square;
  }

  private drawSquare(square: number) {
    const onClick = ({ detail }: MouseEvent) => {
      // A screen reader's click has no `detail`, and cannot be the end of a pan.
      if (!detail || !this.viewport.wasPan) this.moveTo(square);
    };
    const [x, y] = middleOf(this.scene.view.map, square);
    return svg`<rect class="lit" x=${x - UNIT / 2} y=${y - UNIT / 2} width=${UNIT} height=${UNIT} rx="7"
      role="button" aria-label=${this.describe(square)} data-square=${square}
      @pointerenter=${() => this.setCursor(square)}
      @pointerleave=${() => this.setCursor(undefined)}
      @click=${onClick} />`;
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
    const drawZoomButton = (name: 'plus' | 'minus', label: string, factor: number) =>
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
        aria-label=${this.t(SCREEN.board, { rows: view.map.length, columns: widthOf(view.map) })}
        aria-description=${this.t(SCREEN.boardHelp)}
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
        ${drawZoomButton('minus', this.t(SCREEN.zoomOut), 1 / ZOOM_STEP)}
        ${drawZoomButton('plus', this.t(SCREEN.zoomIn), ZOOM_STEP)}
      </div>
      <span class="unseen" aria-live="polite">${this.spoken}</span>`;
  }
}

define('chalk-escape-map', Board);
