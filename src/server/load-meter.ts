import { monitorEventLoopDelay } from 'node:perf_hooks';
import type { RecentLoad } from '../protocol/admin.js';

const SAMPLE_MS = 20;

/** How hard this process has been working lately, for its administrator. */
export class LoadMeter {
  /** The figures of the last whole period. */
  recent: RecentLoad = { movesASecond: 0, cpuShare: 0, delayMs: 0 };
  private readonly delays = monitorEventLoopDelay({ resolution: SAMPLE_MS });
  private moves = 0;
  private since = performance.now();
  private cpu = process.cpuUsage();

  constructor() {
    this.delays.enable();
  }

  countMove(): void {
    this.moves++;
  }

  endPeriod(): void {
    const ms = performance.now() - this.since;
    const { user, system } = process.cpuUsage(this.cpu);
    this.recent = {
      movesASecond: (this.moves * 1000) / ms,
      cpuShare: (user + system) / 1000 / ms,
      delayMs: Math.max(0, this.delays.max / 1e6 - SAMPLE_MS),
    };
    this.delays.reset();
    this.moves = 0;
    this.since += ms;
    this.cpu = process.cpuUsage();
  }

  stop(): void {
    this.delays.disable();
  }
}
