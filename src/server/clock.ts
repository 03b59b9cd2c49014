import { randomBytes } from 'node:crypto';
import { report } from './refusal.js';
import {
  BEAT_MS,
  EARLIER_PROCESSES,
  LONGEST_GAP_MS,
  PROBE_BYTES,
  type Pulse,
  type Store,
} from './store/store.js';

/** For how long after an outage a question waits for its pupil to get back. */
export const GRACE_MS = 60_000;

const newProcessId = () => randomBytes(6).toString('base64url');

/**
 * The service's clock, which stops in an outage, and the knowledge of which processes are running.
 */
export class ServiceClock {
  /**
   * This process's id, which entries name. It takes a new one after an outage, so that its pupils
   * get their time back just as if it had been restarted.
   */
  process = newProcessId();
  private pulse: Pulse = { time: 0, seen: {} };
  /** For each id that this process has had before: its last beat, and the first under the next. */
  private readonly formerIds = new Map<string, { stoppedAt: number; resumedAt: number }>();
  private pulseAt = -Infinity;
  private timer?: NodeJS.Timeout;
  private beating?: Promise<void>;
  private hasFailed = false;
  private probeBytes = PROBE_BYTES;
  private isStopped = false;

  constructor(
    private readonly store: Pick<Store, 'beat' | 'probe'>,
    /** Called when the clock goes on after a stop, and when a process comes or goes. */
    private readonly onChange: () => void,
  ) {}

  get isRunning(): boolean {
    return !this.hasFailed && performance.now() - this.pulseAt <= LONGEST_GAP_MS;
  }

  /** The ids of the processes that are running. */
  get processes(): string[] {
    return Object.keys(this.pulse.seen).filter((id) => id !== EARLIER_PROCESSES && this.isUp(id));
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
    if (process === this.process) return 0;
    const { seen } = this.pulse;
    return this.now() - (seen[process] ?? seen[EARLIER_PROCESSES] ?? -Infinity);
  }

  wasOnce(process: string): boolean {
    return this.formerIds.has(process);
  }

  /**
   * The time that is owed to a pupil who was last with that process. If it was this one, the whole
   * outage is owed, as other processes may have kept the clock running through it.
   */
  timeLostWith(process: string): number {
    const outage = this.formerIds.get(process);
    if (!outage) return Math.min(this.silenceOf(process), GRACE_MS);
    const { stoppedAt, resumedAt } = outage;
    return resumedAt - stoppedAt + Math.min(this.now() - resumedAt, GRACE_MS);
  }

  /**
   * Timers wait behind a flood of messages, and a busy process must not take that for an outage.
   */
  keepUp(): void {
    const isLate = performance.now() - this.pulseAt > 2 * BEAT_MS;
    if (isLate && !this.hasFailed && !this.isStopped) void this.beat();
  }

  /** Says whether moves can be kept. A process that only stood still, as in sleep, goes on at once. */
  async wake(): Promise<boolean> {
    this.keepUp();
    if (!this.hasFailed) await this.beating;
    return this.isRunning;
  }

  /** Stops the clock after a write has failed, until the store takes one of that size again. */
  interrupt(error: unknown, bytes = 0): void {
    this.probeBytes = Math.max(this.hasFailed ? this.probeBytes : PROBE_BYTES, bytes);
    this.hasFailed = true;
    if (!this.isStopped) report(error);
  }

  /** Tells the store that this process is running, and reads the time from it. It never rejects. */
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
    const running = () => String(this.processes.sort());
    try {
      const isRecovering = this.hasFailed;
      const process = this.isRunning ? this.process : newProcessId();
      if (isRecovering) await this.store.probe(this.probeBytes);
      const pulseAt = performance.now();
      const pulse = await this.store.beat(process);
      const before = this.isRunning && running();
      if (process !== this.process)
        this.formerIds.set(this.process, { stoppedAt: this.pulse.time, resumedAt: pulse.time });
      this.process = process;
      this.pulse = pulse;
      this.pulseAt = pulseAt;
      if (isRecovering) this.hasFailed = false;
      if (this.isRunning && running() !== before) this.onChange();
    } catch (error) {
      this.interrupt(error);
    }
    if (!this.isStopped) this.timer = setTimeout(() => this.beat(), BEAT_MS);
  }
}
