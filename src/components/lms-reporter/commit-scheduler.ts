/** Moodle's commit holds the page until its server answers, so quick moves share one. */
const MIN_INTERVAL_MS = 2000;
const RETRY_MS = { first: 2000, longest: 30_000 };

/** Decides when to commit: soon after a change, and again and again after a failure. */
export class CommitScheduler {
  hasFailed = false;
  private timer?: ReturnType<typeof setTimeout>;
  private committedAt = -Infinity;
  private retryMs = RETRY_MS.first;

  constructor(
    /** Starts a commit. The outcome is given to `noteOutcome` once it is known, which may be never. */
    private readonly commit: () => void,
  ) {}

  soon(): void {
    if (this.timer) return;
    const wait = this.committedAt + MIN_INTERVAL_MS - performance.now();
    if (wait > 0) this.timer = setTimeout(() => this.now(), wait);
    else this.now();
  }

  now(): void {
    this.stop();
    this.commit();
    this.committedAt = performance.now();
  }

  noteOutcome(hasArrived: boolean): void {
    this.hasFailed = !hasArrived;
    if (hasArrived) this.retryMs = RETRY_MS.first;
    else this.timer ??= setTimeout(() => this.retry(), this.retryMs);
  }

  private retry(): void {
    this.retryMs = Math.min(this.retryMs * 2, RETRY_MS.longest);
    this.now();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }
}
