import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** A page that has been left alone for this long is idle, and can ask less often. */
const IDLE_AFTER_MS = 20 * 60_000;
/** Each wait is longer by up to this share, so that a class that arrived together does not ask together. */
const SPREAD = 0.5;

/** Calls `poll` now and then while the page can be seen, and at once when it comes back into view. */
export class Poller implements ReactiveController {
  private timer?: ReturnType<typeof setTimeout>;
  private listening?: AbortController;
  private usedAt = performance.now();

  constructor(
    host: ReactiveControllerHost,
    private readonly poll: () => void,
    private readonly waitMs: (isIdle: boolean) => number,
  ) {
    host.addController(this);
  }

  private get isIdle(): boolean {
    return performance.now() - this.usedAt > IDLE_AFTER_MS;
  }

  hostConnected() {
    this.listening = new AbortController();
    const { signal } = this.listening;
    const wake = () => {
      this.usedAt = performance.now();
      this.tick();
    };
    const noteUse = () => {
      if (this.isIdle) wake();
      else this.usedAt = performance.now();
    };
    document.addEventListener('visibilitychange', wake, { signal });
    addEventListener('online', wake, { signal });
    for (const name of ['pointerdown', 'keydown']) addEventListener(name, noteUse, { signal });
    this.schedule();
  }

  hostDisconnected() {
    this.listening?.abort();
    clearTimeout(this.timer);
  }

  /** Polls now, and starts the next wait afresh. */
  tick(): void {
    clearTimeout(this.timer);
    if (document.hidden) return;
    this.poll();
    this.schedule();
  }

  private schedule(): void {
    const wait = this.waitMs(this.isIdle);
    this.timer = setTimeout(() => this.tick(), wait * (1 + SPREAD * Math.random()));
  }
}
