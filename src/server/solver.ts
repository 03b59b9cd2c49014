import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { refuse } from './refusal.js';

const LONGEST_MS = 45_000;
const IDLE_MS = 10_000;

/** Does games' slow tasks, one at a time, on a thread of its own, so that no move waits for it. */
export class Solver {
  private worker?: Worker;
  private queue: Promise<unknown> = Promise.resolve();
  private waiting = 0;
  private idleTimer?: NodeJS.Timeout;

  constructor(
    private readonly script: string,
    private readonly mostWaiting: number,
  ) {}

  solve(tag: string, task: unknown): Promise<unknown> {
    if (this.waiting >= this.mostWaiting) refuse('tooFast');
    this.waiting++;
    const solving = this.queue.then(() => this.run(tag, task)).finally(() => this.waiting--);
    this.queue = solving.catch(() => {});
    return solving;
  }

  stop(): void {
    clearTimeout(this.idleTimer);
    void this.worker?.terminate();
    this.worker = undefined;
  }

  private async run(tag: string, task: unknown): Promise<unknown> {
    clearTimeout(this.idleTimer);
    this.worker ??= new Worker(this.script);
    const { worker } = this;
    const signal = AbortSignal.timeout(LONGEST_MS);
    try {
      worker.postMessage({ tag, task });
      const [solved] = await once(worker, 'message', { signal });
      this.idleTimer = setTimeout(() => this.stop(), IDLE_MS);
      return solved;
    } catch (error) {
      this.stop();
      if (signal.aborted) refuse('slowDeal');
      throw error;
    }
  }
}
