import type { ReactiveController, ReactiveElement } from 'lit';
import { whenDrawn } from './when-drawn.js';

const isUnusable = (element: Element) =>
  !element.isConnected || element.matches(':disabled, [inert] *');

/** The control that a screen is mainly for, which is the last usable one marked `data-focus`. */
export const mainControlIn = (root: ParentNode) =>
  [...root.querySelectorAll<HTMLElement>('[data-focus]')]
    .filter((each) => !isUnusable(each))
    .at(-1);

/**
 * When the focused control goes away, passes the focus to the main control.
 * One marked `data-focus="for-now"` holds it only until a later one appears.
 * An element with `autofocus` takes the focus as soon as it has such a control.
 * It never takes the focus from anywhere else on the page.
 */
export class FocusKeeper implements ReactiveController {
  /** The control that last had the focus, until the user moves the focus out of this element. */
  private holder?: Element;
  private observer?: MutationObserver;
  private isWaiting = false;
  private hasHadFocus = false;

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  private get root(): ShadowRoot {
    return this.host.shadowRoot!;
  }

  hostConnected() {
    if (!this.observer) {
      this.root.addEventListener('focusin', ({ target }) => {
        this.holder = target as Element;
        this.hasHadFocus = true;
      });
      // Removing a control also blurs it. A microtask later, that can be told from the user
      // leaving.
      this.root.addEventListener('focusout', () => queueMicrotask(() => this.forgetIfUserLeft()));
      this.observer = new MutationObserver(() => void this.restoreWhenDrawn());
    }
    this.observer.observe(this.root, {
      childList: true,
      subtree: true,
      attributeFilter: ['inert', 'disabled', 'data-focus'],
    });
  }

  hostDisconnected() {
    this.observer?.disconnect();
    this.holder = undefined;
  }

  private forgetIfUserLeft(): void {
    if (this.holder && !isUnusable(this.holder) && !this.root.activeElement)
      this.holder = undefined;
  }

  private get needsMoving(): boolean {
    const { holder } = this;
    const isDue = holder
      ? isUnusable(holder) || holder.matches('[data-focus=for-now]')
      : this.host.autofocus && !this.hasHadFocus;
    if (!isDue) return false;
    const isHere = !!this.root.activeElement || document.activeElement === document.body;
    return isHere && document.hasFocus();
  }

  /** Moving the focus lays the page out, so it is done once, when all has been drawn. */
  private async restoreWhenDrawn(): Promise<void> {
    if (this.isWaiting || !this.needsMoving) return;
    this.isWaiting = true;
    try {
      // A child element that has yet to draw may hold the right control.
      await whenDrawn(this.root);
    } finally {
      this.isWaiting = false;
    }
    if (this.needsMoving) this.focusMainControl();
  }

  private focusMainControl(): void {
    const next = mainControlIn(this.root);
    if (!next || next === this.root.activeElement) return;
    next.focus({ preventScroll: true });
    if (!next.matches(':focus-visible')) return;
    // A keyboard user must see the focus, but someone who has scrolled away is not dragged back.
    const { top, bottom } = this.host.getBoundingClientRect();
    if (bottom > 0 && top < innerHeight) next.scrollIntoView({ block: 'nearest' });
  }
}
