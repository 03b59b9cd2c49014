import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { Refusal, RelayedRefusal, refuse } from '../refusal.js';
import type { TaskReply, Tasks } from './tasks.js';

const IDLE_MS = 10_000;
const LONGEST_DEAL_MS = 45_000;

interface Waiting {
  name: keyof Tasks;
  inputs: unknown[];
  rank: number;
  resolve(output: unknown): void;
  reject(error: unknown): void;
}

/** Does slow tasks, one at a time, on a thread of its own, so that no move waits for them. */
export class Thread {
  private worker?: Worker;
  private readonly waiting: Waiting[] = [];
  private isWorking = false;
  private idleTimer?: NodeJS.Timeout;
  private isClosed = false;

  constructor(
    private readonly script: string,
    private readonly mostWaiting: number,
  ) {}

  /**
   * The lowest `rank` goes first, and the highest is refused if too many wait. So a flood of costly
   * tasks does not hold up an ordinary one.
   */
  run<Name extends keyof Tasks>(name: Name, inputs: Parameters<Tasks[Name]>, rank = 0) {
    return new Promise<Awaited<ReturnType<Tasks[Name]>>>((resolve, reject) => {
      const { waiting } = this;
      waiting.push({ name, inputs, rank, resolve, reject });
      waiting.sort((a, b) => a.rank - b.rank);
      if (waiting.length > this.mostWaiting) waiting.pop()!.reject(new Refusal('tooFast'));
      if (!this.isWorking) void this.work();
    });
  }

  close(): void {
    this.isClosed = true;
    this.stopWorker();
  }

  private stopWorker(): void {
    clearTimeout(this.idleTimer);
    void this.worker?.terminate();
    this.worker = undefined;
  }

  private async work(): Promise<void> {
    this.isWorking = true;
    while (this.waiting.length) {
      const { name, inputs, resolve, reject } = this.waiting.shift()!;
      await this.runNow(name, inputs).then(resolve, reject);
    }
    this.isWorking = false;
  }

  private async runNow(name: keyof Tasks, inputs: unknown[]): Promise<unknown> {
    if (this.isClosed) refuse('unavailable');
    clearTimeout(this.idleTimer);
    const worker = (this.worker ??= new Worker(this.script));
    // A search for a deal is the one task that might never end.
    const signal = name === 'solve' ? AbortSignal.timeout(LONGEST_DEAL_MS) : undefined;
    worker.postMessage({ name, inputs });
    const [reply] = (await once(worker, 'message', { signal }).catch((error) => {
      this.stopWorker();
      throw signal?.aborted ? refuse('slowDeal') : error;
    })) as [TaskReply];
    this.idleTimer = setTimeout(() => this.stopWorker(), IDLE_MS);
    if ('refused' in reply) throw new RelayedRefusal(reply.refused);
    if ('failure' in reply) throw new Error(reply.failure);
    return reply.output;
  }
}

/** Each kind of work has its own, so that a class never waits behind a stranger's upload. */
export type Threads = Record<'solver' | 'uploads' | 'reader' | 'backup', Thread>;

/** A thread starts with its first task, and stops when it has had none for a while. */
export const createThreads = (script: string, mostWaiting: number): Threads => ({
  solver: new Thread(script, mostWaiting),
  uploads: new Thread(script, mostWaiting),
  reader: new Thread(script, mostWaiting),
  backup: new Thread(script, mostWaiting),
});
