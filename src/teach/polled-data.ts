import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { GameError } from '../engine/errors.js';

const REFRESH_MS = 5000;

/** What a teacher's page has read from the server. It is kept fresh while the page is in view. */
export abstract class PolledData<Reading> implements ReactiveController {
  /** Why the last reading failed. What was read before it still stands. */
  problem?: GameError;
  protected reading?: Reading;

  private started = 0;
  private shown = 0;
  private timer?: ReturnType<typeof setTimeout>;
  private listening?: AbortController;

  constructor(private readonly drawer: ReactiveControllerHost) {
    drawer.addController(this);
  }

  protected abstract read(): Promise<Reading>;

  /** Whether a later reading could tell anything new. */
  protected abstract get isWorthRepeating(): boolean;

  hostConnected() {
    this.listening = new AbortController();
    this.listen(this.listening.signal);
  }

  hostDisconnected() {
    this.listening?.abort();
    clearTimeout(this.timer);
  }

  async refresh(): Promise<void> {
    const turn = ++this.started;
    let reading: Reading | undefined;
    let problem: GameError | undefined;
    try {
      reading = await this.read();
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      problem = error;
    }
    // A slow reply must not undo a later one.
    if (turn < this.shown) return;
    this.shown = turn;
    this.reading = reading ?? this.reading;
    this.problem = problem;
    this.drawer.requestUpdate();
    clearTimeout(this.timer);
    if (this.isWorthRepeating) this.timer = setTimeout(() => this.refreshIfSeen(), REFRESH_MS);
  }

  protected listen(signal: AbortSignal): void {
    const refresh = () => this.refreshIfSeen();
    addEventListener('focus', refresh, { signal });
    document.addEventListener('visibilitychange', refresh, { signal });
  }

  private refreshIfSeen(): void {
    if (!document.hidden) void this.refresh();
  }
}
