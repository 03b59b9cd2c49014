import { randomBytes } from 'node:crypto';
import { report } from './refusal.js';
import { BEAT_MS, LONGEST_GAP_MS, type Pulse, type Store } from './store/store.js';

/**
 * The service's clock, which stops in an outage, and the knowledge of which processes are running.
 */
export class ServiceClock {
  /** This process's id, which the entries of a room's log name. */
  readonly process = randomBytes(6).toString('base64url');
  private pulse: Pulse = { time: 0, seen: {} };
  private pulseAt = -Infinity;
  private timer?: NodeJS.Timeout;
  private beating?: Promise<void>;
  private isStopped = false;

  constructor(
    private readonly store: Store,
    /** Called when the clock goes on after a stop, and when a process comes or goes. */
    private readonly onChange: () => void,
  ) {}

  get isRunning(): boolean {
    return performance.now() - this.pulseAt <= LONGEST_GAP_MS;
  }

  now(): number {
    return this.pulse.time + (this.isRunning ? Math.round(performance.now() - this.pulseAt) : 0);
  }

  isUp(process: string): boolean {
    const { time, seen } = this.pulse;
    return time - (seen[process] ?? -Infinity) <= LONGEST_GAP_MS;
  }

  /** How long it is since another process was heard from. */
  silenceOf(process: string): number {
    const { seen } = this.pulse;
    return process === this.process ? 0 : this.now() - (seen[process] ?? seen.earlier ?? -Infinity);
  }

  /**
   * Timers wait behind a flood of messages, and a busy process must not take that for an outage.
   */
  keepUp(): void {
    if (performance.now() - this.pulseAt > 2 * BEAT_MS && !this.isStopped) void this.beat();
  }

  /** Tells the store that this process is running, and reads the time from it. */
  beat(): Promise<void> {
    this.beating ??= this.takePulse().finally(() => {
      this.beating = undefined;
    });
    return this.beating;
  }

  stop(): void {
    this.isStopped = true;
    clearTimeout(this.timer);
  }

  private async takePulse(): Promise<void> {
    clearTimeout(this.timer);
    const running = () =>
      String(
        Object.keys(this.pulse.seen)
          .filter((each) => this.isUp(each))
          .sort(),
      );
    try {
      const pulse = await this.store.beat(this.process);
      const before = this.isRunning && running();
      this.pulse = pulse;
      this.pulseAt = performance.now();
      if (running() !== before) this.onChange();
    } catch (error) {
      if (!this.isStopped) report(error);
    }
    if (!this.isStopped) this.timer = setTimeout(() => this.beat(), BEAT_MS);
  }
}
