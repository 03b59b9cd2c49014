import type { Table } from './room/table.js';

/** What the timers need from their room. */
export interface TimedRoom {
  now(): number;
  tableOf(matchId: string): Table | undefined;
  /** How long after its time this process leaves a table's tick to another. */
  tickDelayOf(table: Table): number;
  /** Does what has fallen due at a table. It never rejects. */
  tick(table: Table): Promise<void>;
  /** No entry says that a player has pressed nothing, so a timer tells those who can act on it. */
  onIdle(table: Table): void;
}

interface Alarm {
  timer?: NodeJS.Timeout;
  /** When it will ring, on the service's clock. */
  at: number;
  /** The start of the last wait that was reported as idle. */
  idleSince?: number;
}

/** A tick that did nothing, as in an outage, is tried again after this long. */
const RETRY_MS = 400;
/** A timer that fires before its time on the service's clock waits at least this much more. */
const EARLY_MS = 10;

/** One timer for each of a room's tables: for its next deadline, computer's move or idle player. */
export class TableTimers {
  private readonly alarms = new Map<string, Alarm>();
  private isStopped = false;

  constructor(
    private readonly room: TimedRoom,
    private readonly idleMs: number,
  ) {}

  /** Most moves only put things off. The timer is then left alone, and looks again when it rings. */
  watch(table: Table, leastMs = 0): void {
    const { matchId } = table;
    const alarm = this.alarms.get(matchId) ?? { at: Infinity };
    const at = Math.min(this.tickTimeOf(table), this.idleTimeOf(table, alarm));
    if (at >= alarm.at || this.isStopped) return;
    clearTimeout(alarm.timer);
    alarm.at = at;
    alarm.timer = setTimeout(() => this.ring(matchId), Math.max(leastMs, at - this.room.now()));
    this.alarms.set(matchId, alarm);
  }

  stop(): void {
    this.isStopped = true;
    for (const { timer } of this.alarms.values()) clearTimeout(timer);
  }

  private tickTimeOf(table: Table): number {
    const { dueAt } = table;
    return dueAt === undefined ? Infinity : dueAt + this.room.tickDelayOf(table);
  }

  private idleTimeOf({ wait, isPaused }: Table, { idleSince }: Alarm): number {
    return !wait || isPaused || wait.since === idleSince ? Infinity : wait.since + this.idleMs;
  }

  private async ring(matchId: string): Promise<void> {
    const { room } = this;
    const alarm = this.alarms.get(matchId)!;
    const table = room.tableOf(matchId);
    alarm.at = Infinity;
    if (!table) return void this.alarms.delete(matchId);
    if (this.idleTimeOf(table, alarm) <= room.now()) {
      alarm.idleSince = table.wait!.since;
      room.onIdle(table);
    }
    if (this.tickTimeOf(table) > room.now()) return this.watch(table, EARLY_MS);
    await room.tick(table);
    const afterwards = room.tableOf(matchId);
    if (afterwards) this.watch(afterwards, RETRY_MS);
  }
}
