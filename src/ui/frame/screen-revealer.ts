import type { ReactiveController, ReactiveElement } from 'lit';
import type { QuestionView } from '../../engine/questions/attempt.js';
import { navigationType } from '../browser/navigation-type.js';
import { yieldToMain } from '../browser/yield-to-main.js';
import { mainControlIn } from './focus-keeper.js';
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

type Press = 'key' | 'pointer' | 'kit' | 'reload';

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
    // The focus is passed on as soon as all is drawn, and may scroll too. This must come after it.
    await whenDrawn(this.root);
    await yieldToMain();
    if (screen !== this.shown) return;
    const frame = this.root.querySelector('.frame');
    const card = screen.closest('.sheet, .card');
    const control = mainControlIn(this.root);
    const isQuestion = screen.matches('.card');
    // A kit's button is outside the game, so the focus has not followed.
    if (isQuestion && by === 'kit') control?.focus({ preventScroll: true });
    const isEnding = screen.matches('.ending');
    // Where not all of these fit in the window, the later ones win. The results are read from the
    // top.
    const wanted = [isEnding ? null : frame, card, (card ?? frame)?.firstElementChild];
    // At the end, a gradebook's line above the game says whether the score is safe.
    const above = this.host.previousElementSibling;
    if (isEnding && above?.localName === 'lms-reporter') wanted.push(above);
    if (!isQuestion || by === 'key') wanted.push(control);
    for (const each of wanted) each?.scrollIntoView({ block: 'nearest' });
  }
}
