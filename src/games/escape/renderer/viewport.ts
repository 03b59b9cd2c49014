import type { ReactiveController, ReactiveElement } from 'lit';
import { UNIT } from '../art/terrain.js';

/** The side of a square on screen, in pixels. */
const SQUARE = { leastToFit: 17, close: 30, most: 90 };
/** In pixels: further than this, a press of the mouse is a pan and not a click. */
const DRAG = 6;

const spread = ({ 0: one, 1: other }: TouchList) =>
  Math.hypot(one!.clientX - other!.clientX, one!.clientY - other!.clientY);

/** Pans and zooms a map inside `.viewport`. The browser does the panning by touch and by wheel. */
export class Viewport implements ReactiveController {
  /** A multiple of the size at which the whole map fits; unset until someone chooses. */
  private chosen?: number;
  private zoom = 1;
  private focus?: [x: number, y: number];
  private pinch?: { spread: number; zoom: number };
  private dragged = 0;
  private readonly observer = new ResizeObserver(() => this.layOut());

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  private get box(): HTMLElement {
    return this.host.querySelector('.viewport')!;
  }

  private get canvas(): HTMLElement {
    return this.box.firstElementChild as HTMLElement;
  }

  private get size(): SVGRect {
    return this.canvas.querySelector('svg')!.viewBox.baseVal;
  }

  /** Pixels to a drawing unit when the whole map fits. */
  private get fit(): number {
    const { offsetWidth, offsetHeight } = this.box;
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
    const isFirst = !this.focus;
    this.focus = point;
    if (isFirst) return this.layOut();
    // Measuring lays the page out early, and there is no need with the whole map in view.
    if (this.zoom === 1) return;
    const { box } = this;
    const scale = this.fit * this.zoom;
    const [left, top] = [box.scrollLeft, box.scrollTop].map((now, axis) => {
      const [at, span] = [point[axis]! * scale, axis ? box.clientHeight : box.clientWidth];
      const margin = gently ? 1.5 * UNIT * scale : span / 2;
      return Math.min(Math.max(now, at + margin - span), at - margin);
    });
    box.scrollTo({ left, top });
  }

  zoomBy(factor: number): void {
    const { box } = this;
    const scale = this.fit * this.zoom;
    // With the whole map in view, it closes in on the player; otherwise on what is in the middle.
    const middle: [number, number] = [
      (box.scrollLeft + box.clientWidth / 2) / scale,
      (box.scrollTop + box.clientHeight / 2) / scale,
    ];
    const about = this.zoom > 1 ? middle : this.focus;
    this.chosen = this.zoom * factor;
    this.layOut(about);
  }

  /** Whether the click that is ending was really the end of a pan. */
  get wasPan(): boolean {
    return this.dragged > DRAG;
  }

  readonly handleEvent = (event: Event) => {
    if (event instanceof WheelEvent) {
      if (!event.ctrlKey) return;
      event.preventDefault();
      this.zoomBy(Math.exp(-Math.max(-30, Math.min(30, event.deltaY)) / 100));
    } else if (event instanceof PointerEvent) this.onPointer(event);
    else this.onTouch(event as TouchEvent);
  };

  readonly passive = false;

  private onPointer({ type, pointerType, buttons, movementX, movementY }: PointerEvent): void {
    if (type === 'pointerdown') this.dragged = 0;
    else if (pointerType === 'mouse' && buttons === 1 && this.zoom > 1) {
      this.dragged += Math.hypot(movementX, movementY);
      this.box.scrollBy({ left: -movementX, top: -movementY, behavior: 'instant' });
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

  private layOut(about = this.focus): void {
    if (!about || !(this.fit > 0)) return;
    const { box, canvas, fit, size } = this;
    const zoomFor = (pixels: number) => Math.max(1, pixels / (fit * UNIT));
    const isFinger = matchMedia('(pointer: coarse)').matches;
    const usual = isFinger || fit * UNIT < SQUARE.leastToFit ? zoomFor(SQUARE.close) : 1;
    this.zoom = Math.min(Math.max(1, this.chosen ?? usual), zoomFor(SQUARE.most));
    const scale = fit * this.zoom;
    canvas.style.width = `${size.width * scale}px`;
    canvas.style.height = `${size.height * scale}px`;
    const [left, top] = [
      about[0] * scale - box.clientWidth / 2,
      about[1] * scale - box.clientHeight / 2,
    ];
    box.scrollTo({ left, top, behavior: 'instant' });
  }
}
