import type { ReactiveController, ReactiveElement } from 'lit';
import { UNIT } from '../art/terrain.js';

/**
 * These are sides of a square on screen, in pixels. The map opens whole, unless its squares would
 * be under `leastToFit` or the pointer is a finger. It then opens at `close`.
 */
const SQUARE = { leastToFit: 17, close: 30, most: 90 };
/** A mouse that moves more pixels than this while it is pressed is panning, not clicking. */
const PAN_THRESHOLD = 6;
/**
 * A mouse wheel's notch is far larger than a touchpad's pinch, so each event is limited to this.
 */
const MOST_WHEEL_DELTA = 30;
const WHEEL_ZOOM_DIVISOR = 100;
/** A point that is followed gently is kept this many drawing units from the edge. */
const GENTLE_MARGIN = 1.5 * UNIT;

/** Measures the distance between two fingers. */
const spread = ({ 0: one, 1: other }: TouchList) =>
  Math.hypot(one!.clientX - other!.clientX, one!.clientY - other!.clientY);

/** Pans and zooms a map inside `.viewport`. The browser does the panning by touch and by wheel. */
export class Viewport implements ReactiveController {
  /** The zoom that the user has asked for, if they have. */
  private chosenZoom?: number;
  /** A zoom is a multiple of the size at which the whole map fits. */
  private zoom = 1;
  /** The point of the map that was last followed. */
  private followed?: [x: number, y: number];
  private pinch?: { spread: number; zoom: number };
  private dragged = 0;
  private readonly observer = new ResizeObserver(() => this.layOut());

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  private get scroller(): HTMLElement {
    return this.host.querySelector('.viewport')!;
  }

  private get canvas(): HTMLElement {
    return this.scroller.firstElementChild as HTMLElement;
  }

  private get size(): SVGRect {
    return this.canvas.querySelector('svg')!.viewBox.baseVal;
  }

  /** How many pixels a drawing unit takes when the whole map fits. */
  private get fit(): number {
    const { offsetWidth, offsetHeight } = this.scroller;
    return Math.min((offsetWidth - 1) / this.size.width, (offsetHeight - 1) / this.size.height);
  }

  hostConnected() {
    this.observer.observe(this.host);
  }

  hostDisconnected() {
    this.observer.disconnect();
  }

  /** Brings a point of the map to the middle, or with `gently` only just into view. */
  follow(point: [x: number, y: number], gently = false): void {
    const isFirst = !this.followed;
    this.followed = point;
    if (isFirst) return this.layOut();
    // Measuring lays the page out early, and there is no need with the whole map in view.
    if (this.zoom === 1) return;
    const { scroller } = this;
    const scale = this.fit * this.zoom;
    const scrollFor = (at: number, current: number, span: number) => {
      const margin = gently ? GENTLE_MARGIN * scale : span / 2;
      return Math.min(Math.max(current, at + margin - span), at - margin);
    };
    scroller.scrollTo({
      left: scrollFor(point[0] * scale, scroller.scrollLeft, scroller.clientWidth),
      top: scrollFor(point[1] * scale, scroller.scrollTop, scroller.clientHeight),
    });
  }

  zoomBy(factor: number): void {
    const { scroller } = this;
    const scale = this.fit * this.zoom;
    // With the whole map in view, it closes in on the player; otherwise on what is in the middle.
    const middle: [number, number] = [
      (scroller.scrollLeft + scroller.clientWidth / 2) / scale,
      (scroller.scrollTop + scroller.clientHeight / 2) / scale,
    ];
    const about = this.zoom > 1 ? middle : this.followed;
    this.chosenZoom = this.zoom * factor;
    this.layOut(about);
  }

  /** Whether the click that is ending was really the end of a pan. */
  get wasPan(): boolean {
    return this.dragged > PAN_THRESHOLD;
  }

  /** The board uses this object as its listener, and Lit reads the listener's options from it. */
  readonly passive = false;

  readonly handleEvent = (event: Event) => {
    if (event instanceof WheelEvent) this.onWheel(event);
    else if (event instanceof PointerEvent) this.onPointer(event);
    else this.onTouch(event as TouchEvent);
  };

  /** Browsers report a pinch on a touchpad as a wheel with Control held. */
  private onWheel(event: WheelEvent): void {
    if (!event.ctrlKey) return;
    event.preventDefault();
    const delta = Math.max(-MOST_WHEEL_DELTA, Math.min(MOST_WHEEL_DELTA, event.deltaY));
    this.zoomBy(Math.exp(-delta / WHEEL_ZOOM_DIVISOR));
  }

  private onPointer({ type, pointerType, buttons, movementX, movementY }: PointerEvent): void {
    if (type === 'pointerdown') this.dragged = 0;
    else if (pointerType === 'mouse' && buttons === 1 && this.zoom > 1) {
      this.dragged += Math.hypot(movementX, movementY);
      this.scroller.scrollBy({ left: -movementX, top: -movementY, behavior: 'instant' });
    }
  }

  private onTouch(event: TouchEvent): void {
    if (event.touches.length !== 2) return;
    if (event.cancelable) event.preventDefault();
    if (event.type === 'touchstart')
      this.pinch = { spread: spread(event.touches), zoom: this.zoom };
    else if (this.pinch)
      this.zoomBy((this.pinch.zoom * spread(event.touches)) / this.pinch.spread / this.zoom);
  }

  private layOut(about = this.followed): void {
    if (!about || !(this.fit > 0)) return;
    const { scroller, canvas, fit, size } = this;
    const zoomFor = (pixels: number) => Math.max(1, pixels / (fit * UNIT));
    const isFinger = matchMedia('(pointer: coarse)').matches;
    const usual = isFinger || fit * UNIT < SQUARE.leastToFit ? zoomFor(SQUARE.close) : 1;
    this.zoom = Math.min(Math.max(1, this.chosenZoom ?? usual), zoomFor(SQUARE.most));
    const scale = fit * this.zoom;
    canvas.style.width = `${size.width * scale}px`;
    canvas.style.height = `${size.height * scale}px`;
    const left = about[0] * scale - scroller.clientWidth / 2;
    const top = about[1] * scale - scroller.clientHeight / 2;
    scroller.scrollTo({ left, top, behavior: 'instant' });
  }
}
