import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { refuse } from './refusal.js';

const LONGEST_MS = 45_000;
const IDLE_MS = 10_000;

/** Solves one puzzle at a time on a thread of its own, so that no move waits for it. */
export class Solver {
  private worker?: Worker;
  private turn: Promise<unknown> = Promise.resolve();
  private waiting = 0;
  private idle?: NodeJS.Timeout;

  constructor(
    private readonly script: string,
    private readonly mostWaiting: number,
  ) {}

  solve(tag: string, task: unknown): Promise<unknown> {
    if (this.waiting >= this.mostWaiting) refuse('tooFast');
    this.waiting++;
    const solving = this.turn.then(() => this.run(tag, task)).finally(() => this.waiting--);
    this.turn = solving.catch(() => {});
    return solving;
  }

  stop(): void {
    clearTimeout(this.idle);
    void this.worker?.terminate();
    this.worker = undefined;
  }

  private async run(tag: string, task: unknown): Promise<unknown> {
    clearTimeout(this.idle);
    const worker = (this.worker ??= new Worker(this.script));
    const signal = AbortSignal.timeout(LONGEST_MS);
    try {
      worker.postMessage({ tag, task });
      const [solved] = await once(worker, 'message', { signal });
      this.idle = setTimeout(() => this.stop(), IDLE_MS);
      return solved;
    } catch (error) {
      this.stop();
      if (signal.aborted) refuse('slowDeal');
      throw error;
    }
  }
}
