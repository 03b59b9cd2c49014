import type { ReactiveController, ReactiveElement } from 'lit';
import { whenDrawn } from './when-drawn.js';

const isGone = (element: Element) =>
  !element.isConnected || element.matches(':disabled, [inert] *');

/** The control that a screen is mainly for, which is the last usable one marked `data-focus`. */
export const mainControlIn = (root: ParentNode) =>
  [...root.querySelectorAll<HTMLElement>('[data-focus]')].filter((each) => !isGone(each)).at(-1);

/**
 * When the focused control goes away, passes the focus to the main control.
 * One marked `data-focus="for-now"` holds it only until a later one appears.
 * It never takes the focus from anywhere else on the page.
 */
export class FocusKeeper implements ReactiveController {
  private holder?: Element;
  private observer?: MutationObserver;
  private isWaiting = false;

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  private get root(): ShadowRoot {
    return this.host.shadowRoot!;
  }

  hostConnected() {
    if (!this.observer) {
      this.root.addEventListener('focusin', ({ target }) => (this.holder = target as Element));
      // Removal also blurs, so look a moment later to tell it from the user moving on.
      this.root.addEventListener('focusout', () => queueMicrotask(() => this.letGo()));
    }
    this.observer ??= new MutationObserver(() => void this.keep());
    const attributeFilter = ['inert', 'disabled', 'data-focus'];
    this.observer.observe(this.root, { childList: true, subtree: true, attributeFilter });
  }

  hostDisconnected() {
    this.observer?.disconnect();
    this.holder = undefined;
  }

  private letGo(): void {
    if (this.holder && !isGone(this.holder) && !this.root.activeElement) this.holder = undefined;
  }

  private get isNeeded(): boolean {
    const { holder } = this;
    if (!holder || !(isGone(holder) || holder.matches('[data-focus=for-now]'))) return false;
    const isHere = !!this.root.activeElement || document.activeElement === document.body;
    return isHere && document.hasFocus();
  }

  /** Moving the focus lays the page out, so it is done once, when all has been drawn. */
  private async keep(): Promise<void> {
    if (this.isWaiting || !this.isNeeded) return;
    this.isWaiting = true;
    try {
      // A piece that has yet to draw may hold the right control.
      await whenDrawn(this.root);
    } finally {
      this.isWaiting = false;
    }
    if (this.isNeeded) this.passOn();
  }

  private passOn(): void {
    const next = mainControlIn(this.root);
    if (!next || next === this.root.activeElement) return;
    next.focus({ preventScroll: true });
    if (!next.matches(':focus-visible')) return;
    // A keyboard's focus must be seen, but not by dragging back someone who has scrolled away.
    const { top, bottom } = this.host.getBoundingClientRect();
    if (bottom > 0 && top < innerHeight) next.scrollIntoView({ block: 'nearest' });
  }
}
