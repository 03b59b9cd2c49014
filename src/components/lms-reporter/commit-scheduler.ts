/** Moodle's commit holds the page until its server answers, so quick moves share one. */
const GAP_MS = 2000;
const RETRY_MS = { first: 2000, longest: 30_000 };

/** Decides when to commit: soon after a change, and again and again after a failure. */
export class CommitScheduler {
  hasFailed = false;
  private timer?: ReturnType<typeof setTimeout>;
  private sentAt = -Infinity;
  private retryMs = RETRY_MS.first;

  constructor(
    /** Commits. The outcome is given to `noteOutcome` once it is known, which may be never. */
    private readonly send: () => void,
  ) {}

  soon(): void {
    const wait = this.sentAt + GAP_MS - performance.now();
    if (this.timer) return;
    if (wait > 0) this.timer = setTimeout(() => this.now(), wait);
    else this.now();
  }

  now(): void {
    this.stop();
    this.send();
    this.sentAt = performance.now();
  }

  noteOutcome(isSent: boolean): void {
    this.hasFailed = !isSent;
    if (isSent) this.retryMs = RETRY_MS.first;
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
