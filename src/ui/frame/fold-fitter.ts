import type { ReactiveController, ReactiveElement } from 'lit';

/** In less height than this a game is too cramped, and is better scrolled to. */
const LEAST_HEIGHT = 300;
/** The styles take this much off the window's height, for a page's margins. */
const MARGINS = 20;
/** The pixels that are left between a fitted game and the fold. */
const GAP_BELOW = 8;

const parentOf = (element: Element): Element | undefined =>
  element.parentElement ?? (element.getRootNode() as ShadowRoot).host;

/** How far down its page an element starts, however the page and its panels are scrolled. */
function topOf(element: Element): number {
  let { top } = element.getBoundingClientRect();
  for (let each = parentOf(element); each; each = parentOf(each)) {
    top += each.scrollTop;
    // A dialog stays where it is, however the page behind it is scrolled.
    if (getComputedStyle(each).position === 'fixed') break;
  }
  return top;
}

/** Lists an element, and then each iframe around it that this page may look at. */
function withFrames(element: Element): Element[] {
  const frame = element.ownerDocument.defaultView?.frameElement;
  return frame ? [element, ...withFrames(frame)] : [element];
}

/** The height from an element's top to the foot of the first screenful. */
function heightAboveFold(element: Element): number {
  let top = 0;
  const heights = withFrames(element).map((each) => {
    top += topOf(each) + each.clientTop;
    return each.ownerDocument.defaultView!.innerHeight - top;
  });
  return Math.min(...heights);
}

/**
 * A game is as tall as the window, so under a heading its foot, and its main button, would be below
 * the fold. CSS cannot know where an element starts, so this tells the styles the height that they
 * may count on.
 */
export class FoldFitter implements ReactiveController {
  private listening?: AbortController;
  private animationFrame = 0;
  /** A parent page of another origin cannot be measured. This is how much it first left in view. */
  private heightInView = Infinity;

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  hostConnected() {
    this.listening = new AbortController();
    const { signal } = this.listening;
    // A change of size from within a resize observer would be reported as a loop.
    const fitSoon = () => {
      cancelAnimationFrame(this.animationFrame);
      this.animationFrame = requestAnimationFrame(() => this.fit());
    };
    const resizes = new ResizeObserver(fitSoon);
    for (const each of [this.host, document.body]) if (each) resizes.observe(each);
    const windows = withFrames(this.host).map((each) => each.ownerDocument.defaultView!);
    for (const each of windows) each.addEventListener('resize', fitSoon, { signal });

    const intersections = new IntersectionObserver(([first]) => {
      intersections.disconnect();
      const { intersectionRect: seen, boundingClientRect: whole } = first!;
      if (seen.top === whole.top && seen.bottom < whole.bottom - 1) this.heightInView = seen.height;
      fitSoon();
    });
    const hasForeignParent = windows.at(-1) !== window.top;
    if (hasForeignParent) intersections.observe(this.host);
    signal.addEventListener('abort', () => {
      resizes.disconnect();
      intersections.disconnect();
      cancelAnimationFrame(this.animationFrame);
    });
  }

  hostDisconnected() {
    this.listening?.abort();
  }

  private fit(): void {
    const { host } = this;
    // The builder's preview shows a game as it would fill a frame, wherever that is on the page.
    if (window.frameElement?.closest('chalk-preview')) return;
    const frame = host.renderRoot.querySelector<HTMLElement>('.frame');
    // In a scaled or turned parent, the window's pixels are not the game's.
    const isUpright = Math.abs(host.getBoundingClientRect().width - host.offsetWidth) < 1;
    const height = Math.floor(Math.min(heightAboveFold(host), this.heightInView)) - GAP_BELOW;
    const isCut = isUpright && height >= LEAST_HEIGHT && height < innerHeight - MARGINS;
    // Our own pages give the game their whole height, which an iframe may carry past the fold. On
    // any other page, the height is its author's choice.
    const fillsPage = host.closest('[data-packaged], [data-fills-page]');
    frame?.style.setProperty('--fitted-height', isCut && fillsPage ? `${height}px` : null);
    frame?.style.setProperty('--fitted-vh', isCut ? `${(height + MARGINS) / 100}px` : null);
  }
}
