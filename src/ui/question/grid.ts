import { css, html, svg } from 'lit';
import { property, state } from 'lit/decorators.js';
import { shift, step } from '../../engine/questions/placing.js';
import { GRID_REACH, type Point, type Posed } from '../../engine/questions/question.js';
import { rulerOn } from '../browser/ruler.js';
import { stopFling } from '../browser/stop-fling.js';
import { define } from '../define.js';
import { icon } from '../icons.js';
import { LightDomElement } from '../light-dom-element.js';
import { describeFigure, describePoint } from './figure-words.js';
import { drawHandle, drawLine, drawPaper, onPaper, UNIT, VIEW_BOX } from './figure.js';
import { QUESTION } from './wording.js';

/** These are in the order of the choices in `QUESTION.nudge`. */
const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
  ArrowRight: [1, 0],
};

/** A press within this many squares of a point picks it up. */
const GRAB_DISTANCE = 0.9;

/** Finds the nearest corner on the grid. Adding 0 turns a rounded -0 into 0. */
const snap = (point: Point) =>
  point.map((value) => Math.max(-GRID_REACH, Math.min(GRID_REACH, Math.round(value))) + 0) as Point;

/** A graph whose points a pupil moves: by dragging, by a tap where they should go, or by arrows. */
class Grid extends LightDomElement {
  static override styles = css`
    chalk-grid {
      display: flex;
      flex-direction: column;
      gap: 0.3em;
      block-size: 100%;
    }
    chalk-grid .graph {
      min-block-size: 0;
      cursor: crosshair;
      touch-action: none;
    }
    .handle {
      outline: none;
      cursor: grab;
    }
    .handle .halo {
      fill: currentColor;
      fill-opacity: 0.2;
    }
    .handle:focus .halo {
      stroke: var(--ink);
      stroke-width: 1.6;
    }
    .nudges {
      display: none;
      flex: none;
      gap: 0.3em;
      direction: ltr;
    }
    .nudges button {
      flex: 1;
    }
    @media (any-pointer: coarse) {
      .nudges {
        display: flex;
      }
    }
  `;

  @property({ attribute: false }) question!: Posed;
  @property({ attribute: false }) placing: Point[] = [];
  @property({ attribute: false }) place!: (placing: Point[]) => void;

  /** The point last touched. */
  @state() private current = 0;
  /** The point that a tap on the grid will move: each in turn, unless one has just been chosen. */
  private nextTapped = 0;
  private draggingPointerId?: number;

  private moveTo(to: Point) {
    const [x, y] = step(this.placing[this.current]!, snap(to));
    if (x || y) this.nextTapped = (this.current + 1) % this.placing.length;
    this.placing = this.placing.map((point, index) => (index === this.current ? snap(to) : point));
    this.place(this.placing);
  }

  private nudge(way: Point) {
    this.moveTo(shift(this.placing[this.current]!, way));
  }

  private pointAt(event: PointerEvent): Point {
    const [x, y] = rulerOn(this.querySelectorAll('.ruler > *'))(event);
    return [x * GRID_REACH, y * GRID_REACH];
  }

  private onPress(event: PointerEvent) {
    if (event.button) return;
    const at = this.pointAt(event);
    const distances = this.placing.map((point) => Math.hypot(...step(point, at)));
    const nearest = distances.indexOf(Math.min(...distances));
    if (distances[nearest]! < GRAB_DISTANCE) this.nextTapped = nearest;
    this.current = this.nextTapped;
    this.draggingPointerId = event.pointerId;
    this.querySelectorAll<SVGElement>('.handle')[this.current]!.focus({ preventScroll: true });
    this.moveTo(at);
    if (event.isTrusted) (event.currentTarget as Element).setPointerCapture(event.pointerId);
  }

  private onDrag(event: PointerEvent) {
    if (event.pointerId === this.draggingPointerId) this.moveTo(this.pointAt(event));
  }

  private onRelease() {
    this.draggingPointerId = undefined;
  }

  private onFocus(index: number) {
    this.current = index;
  }

  private onKey(event: KeyboardEvent) {
    const way = ARROWS[event.key];
    if (!way || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.nudge(way);
  }

  private labelOf(index: number): string {
    return this.question.handles![index]!.label;
  }

  private describe(index: number): string {
    return describePoint(this.labelOf(index), this.placing[index]!, this.t);
  }

  protected override render() {
    const handles = this.placing.map(
      (point, index) => svg`<g
        class="handle"
        transform="translate(${onPaper(point)})"
        tabindex="0"
        role="application"
        aria-roledescription=${this.t(QUESTION.handleRole)}
        aria-label=${this.describe(index)}
        aria-describedby=${index ? 'drag-hint' : 'spoken-question drag-hint'}
        ?data-focus=${!index}
        @focusin=${() => this.onFocus(index)}
        @keydown=${this.onKey}
      ><circle class="halo" r="14" />${drawHandle(this.labelOf(index))}</g>`,
    );
    return html`<svg
        class="graph"
        viewBox=${VIEW_BOX}
        role="group"
        aria-label=${describeFigure(this.t, this.question.figure)}
        @mousedown=${(event: Event) => event.preventDefault()}
        @touchstart=${stopFling}
        @pointerdown=${this.onPress}
        @pointermove=${this.onDrag}
        @pointerup=${this.onRelease}
        @pointercancel=${this.onRelease}
      >
        ${drawPaper(this.question.figure)}
        <g class="ruler" opacity="0">
          <circle r="1" />
          <circle r="1" cx=${GRID_REACH * UNIT} />
          <circle r="1" cy=${-GRID_REACH * UNIT} />
        </g>
        <g class="placed">${drawLine(this.placing, '')}${handles}</g>
      </svg>
      <div class="nudges">
        ${Object.values(ARROWS).map(
          ([x, y], way) =>
            html`<button
              data-repeats
              aria-label=${this.t(QUESTION.nudge, { label: this.labelOf(this.current), way })}
              @click=${() => this.nudge([x, y])}
            >
              ${icon('arrow', (Math.atan2(-y, x) * 180) / Math.PI)}
            </button>`,
        )}
      </div>
      <span class="unseen" aria-live="polite">${this.describe(this.current)}</span>`;
  }
}

define('chalk-grid', Grid);
