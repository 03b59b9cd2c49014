import type { ReactiveController, ReactiveElement } from 'lit';
import type { QuestionView } from '../../engine/questions/attempt.js';
import { navigationType } from '../browser/navigation-type.js';
import { yieldToMain } from '../browser/yield-to-main.js';
import type { Press, scrollToScreen } from './scroll-to-screen.js';
import { whenDrawn } from './when-drawn.js';

/**
 * A screen that appears within this time of a press is taken to be its result. A token's long walk
 * takes most of that time.
 */
const AFTER_PRESS_MS = 5000;

/** Selectors for each screen that a game can show, with the uppermost first. */
const SCREENS = [
  '.sheet',
  '.feedback',
  '.card',
  '.ending',
  'chalk-setup',
  '#offer-note',
  '.screen > *',
];

/** It is kept once it has loaded, as each `import()` would put the scrolling off until a later task. */
let scrolling: { scrollToScreen: typeof scrollToScreen } | undefined;

/**
 * Scrolls each new screen into the window. On a phone the player has scrolled down to the button,
 * and a question would open above them with its clock running. It scrolls only in answer to a press
 * or a reload.
 */
export class ScreenRevealer implements ReactiveController {
  private press?: { by: Press; at: number };
  private shown?: Element;
  private readonly observer = new MutationObserver(() => this.onMutation());

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
    host.addEventListener('keydown', () => this.notePress('key'), true);
    host.addEventListener('pointerdown', () => this.notePress('pointer'), true);
  }

  private get root(): ShadowRoot {
    return this.host.shadowRoot!;
  }

  hostConnected() {
    this.observer.observe(this.root, { childList: true, subtree: true });
  }

  hostDisconnected() {
    this.observer.disconnect();
  }

  notePress(by: Press): void {
    this.press = { by, at: performance.now() };
  }

  /**
   * A reload can leave the page scrolled past the game, which matters while a question's clock
   * runs.
   */
  noteSavedGame({ clock }: QuestionView): void {
    if (navigationType() === 'reload' && clock && !this.press) this.notePress('reload');
  }

  private onMutation(): void {
    const before = this.shown;
    this.shown = SCREENS.map((each) => this.root.querySelector(each)).find(Boolean) ?? undefined;
    const { press, shown } = this;
    if (!shown || shown === before || !press) return;
    if (performance.now() - press.at < AFTER_PRESS_MS) void this.reveal(shown, press.by);
  }

  private async reveal(screen: Element, by: Press): Promise<void> {
    // The game can be played even if this download fails, though it must then be scrolled by hand.
    scrolling ??= await import('./scroll-to-screen.js').catch(() => undefined);
    // The focus is passed on as soon as all is drawn, and may scroll too. This must come after it.
    await whenDrawn(this.root);
    await yieldToMain();
    if (screen !== this.shown) return;
    scrolling?.scrollToScreen(this.host, screen, by);
  }
}
