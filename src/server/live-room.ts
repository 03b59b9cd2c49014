import { Broadcaster } from './broadcaster.js';
import type { ServiceClock } from './clock.js';
import type { Limits } from './limits.js';
import { Refusal, refuse, report } from './refusal.js';
import { LOG_FORMAT, type Command, type Entry } from './room/entries.js';
import type { Member, Room } from './room/room.js';
import { apply, decide, type Change } from './room/rules.js';
import type { Table } from './room/table.js';
import { BEAT_MS, type Store } from './store/store.js';

export interface RoomDependencies {
  store: Store;
  clock: ServiceClock;
  limits: Limits;
  address?: string;
  /** Tells the other processes that a room's log is now so many lines long. */
  onGrown(code: string, length: number): void;
  /** Reports that a room has been closed, or that its log is no longer in the store. */
  onGone(code: string): void;
}

/** An entry that is waiting to be written to the log. */
interface PendingEntry {
  line: string;
  finish(error?: unknown): void;
}

/** For how long after an outage a question waits for its pupil to get back. */
export const GRACE_MS = 60_000;
const RETRY_MS = 400;
/** A timer that fires before its time on the service's clock waits at least this much more. */
const EARLY_TIMER_MS = 10;
/** A process that has been silent for longer than this may have stopped. */
const SUSPECT_SILENCE_MS = 3 * BEAT_MS;

/**
 * A room in this process's memory. Nothing changes until its entry is safely in the log, and then
 * it is judged again: of two that raced, the second finds its move's number taken, in every process
 * alike.
 */
export class LiveRoom {
  readonly broadcaster: Broadcaster;
  /** How many lines of the log have been applied, with the first, which created the room. */
  private length = 1;
  /** How many characters those lines have. */
  private size = 0;
  private pending: PendingEntry[] = [];
  private syncing?: Promise<void>;
  private isBehind = false;
  private readonly tickTimers = new Map<Table, NodeJS.Timeout>();
  private readonly idleTimers = new Map<Table, NodeJS.Timeout>();
  /** How far the log's time is ahead of a clock that lost its last moments with the power. */
  private leadMs = 0;
  private isStopped = false;

  constructor(
    readonly room: Room,
    lines: string[],
    private readonly dependencies: RoomDependencies,
  ) {
    const isAway = ({ process, out }: Member) =>
      !!out || !process || !dependencies.clock.isUp(process);
    const idleSeatOf = (table: Table) => table.idleSeatAt(this.now(), dependencies.limits.idleMs);
    const status = { isAway, idleSeatOf, address: dependencies.address };
    this.broadcaster = new Broadcaster(room, status, () => this.now());
    for (const line of lines) this.applyLine(line);
    this.leadMs = Math.max(0, room.at - dependencies.clock.now());
    this.refresh();
  }

  now(): number {
    return Math.max(this.room.at, this.dependencies.clock.now() + this.leadMs);
  }

  /**
   * Resolves once the command is in the log and has been carried out, and rejects if it is refused.
   */
  async submit(command: Command): Promise<void> {
    const { clock } = this.dependencies;
    clock.keepUp();
    // A process that has only stood still, as a sleeping laptop does, can go on at once.
    if (!clock.isRunning) await clock.beat();
    if (!clock.isRunning) refuse('unavailable');
    const { entries, logBytes } = this.dependencies.limits;
    const isFull = this.length >= entries || this.size >= logBytes;
    if (isFull && command.type !== 'close' && command.type !== 'here') refuse('spent');
    const entry: Entry = { ...command, at: this.now() };
    if (this.room.created.format !== LOG_FORMAT) entry.format = LOG_FORMAT;
    try {
      decide(this.room, entry);
    } catch {
      // Another process may have taken the move that this one follows.
      await this.catchUp();
      decide(this.room, entry);
    }
    await new Promise<void>((resolve, reject) => {
      const finish = (error?: unknown) => (error ? reject(error) : resolve());
      this.pending.push({ line: JSON.stringify(entry), finish });
      void this.catchUp();
    });
  }

  /**
   * Logs that a member has gone. It keeps trying, or the others would wait for someone who is not
   * there.
   */
  async recordGone(member: Member): Promise<void> {
    const { process } = this.dependencies.clock;
    if (this.isStopped || this.broadcaster.has(member)) return;
    await this.submit({ type: 'gone', member: member.id, process }).catch((error) => {
      if (error instanceof Refusal && error.why !== 'unavailable') return;
      setTimeout(() => this.recordGone(member), RETRY_MS).unref();
    });
  }

  /**
   * Applies what other processes have logged. `length` is the log's, if known. It never rejects.
   */
  catchUp(length = Infinity): Promise<void> {
    this.isBehind ||= length > this.length;
    this.syncing ??= this.syncWithStore();
    return this.syncing;
  }

  /** After an outage, clocks and who is away have changed with no entry to say so. */
  refresh(): void {
    this.broadcaster.sendRoomViews();
    for (const table of this.room.tables.values()) {
      this.broadcaster.sendPlay({ table, happenings: [] });
      this.scheduleTick(table);
    }
  }

  stop(): void {
    this.isStopped = true;
    this.tickTimers.forEach(clearTimeout);
    this.idleTimers.forEach(clearTimeout);
    this.broadcaster.dismiss();
  }

  /**
   * Writes pending entries and reads new ones. Whatever comes in during one write goes in the next,
   * together.
   */
  private async syncWithStore(): Promise<void> {
    const { code } = this.room;
    // This lets `catchUp` store the promise first, or clearing it below could come too soon.
    await null;
    while (this.isBehind || this.pending.length) {
      const batch = this.pending.splice(0);
      this.isBehind = false;
      try {
        if (this.isStopped) refuse('unavailable');
        const written = batch.map(({ line }) => line);
        const lines = await this.dependencies.store.append(code, written, this.length);
        if (!lines) {
          this.dependencies.onGone(code);
          refuse('unavailable');
        }
        this.dependencies.clock.keepUp();
        const outcomes = this.applyAndBroadcast(lines).slice(lines.length - batch.length);
        if (batch.length) this.dependencies.onGrown(code, this.length);
        batch.forEach(({ finish }, at) => finish(outcomes[at]));
        if (this.room.isClosed) this.dependencies.onGone(code);
      } catch (error) {
        for (const { finish } of batch) finish(error);
      }
    }
    this.syncing = undefined;
  }

  /**
   * Applies lines of the log and tells the devices. It gives each line's refusal, if it had one.
   */
  private applyAndBroadcast(lines: string[]): unknown[] {
    let isRoomChanged = false;
    const outcomes = lines.map((line) => {
      const { type, changes = [], refusal } = this.applyLine(line);
      const hasEnded = changes.some(({ table }) => table.match.over);
      const isRoomsNews = hasEnded || (!refusal && type !== 'move' && type !== 'tick');
      // A device hears that a round has begun before it hears of its match.
      if (type === 'start') this.broadcaster.sendRoomViews();
      isRoomChanged ||= isRoomsNews;
      for (const change of changes) {
        this.broadcaster.sendPlay(change);
        this.scheduleTick(change.table);
      }
      // What was held back until every table had finished can now be shown.
      if (hasEnded && !this.room.playing.length && this.room.tables.size > 1) this.refresh();
      return refusal;
    });
    if (isRoomChanged) this.broadcaster.sendRoomViews();
    if (lines.length) this.broadcaster.sendOverviewSoon();
    return outcomes;
  }

  private applyLine(line: string): { type: string; changes?: Change[]; refusal?: unknown } {
    const entry = JSON.parse(line) as Entry;
    this.length++;
    this.size += line.length;
    try {
      return { type: entry.type, changes: apply(this.room, entry) };
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) report(refusal);
      return { type: entry.type, refusal };
    }
  }

  /** Whether a pupil with an open question was cut off by an outage, and may still get back. */
  private isWaitingOutOutage({ match, members }: Table): boolean {
    return members.some(({ process, out }, seat) => {
      if (!match.openQuestionOf(seat)) return false;
      const silence = process && !out ? this.dependencies.clock.silenceOf(process) : 0;
      return silence > SUSPECT_SILENCE_MS && silence < GRACE_MS;
    });
  }

  /** No entry says that a player has pressed nothing, so a timer tells those who can act on it. */
  private watchForIdling(table: Table): void {
    clearTimeout(this.idleTimers.get(table));
    this.idleTimers.delete(table);
    const { wait } = table;
    if (!wait || table.isPaused || this.isStopped) return;
    const leftMs = () => wait.since + this.dependencies.limits.idleMs - this.now();
    const notify = () => {
      if (leftMs() > 0) return this.watchForIdling(table);
      if (this.room.isClass) this.broadcaster.sendOverviewSoon();
      else if (table.members.length > 1) this.broadcaster.sendPlay({ table, happenings: [] });
    };
    this.idleTimers.set(table, setTimeout(notify, Math.max(0, leftMs())));
  }

  /** Sets a timer for the table's next deadline or computer's move. */
  private scheduleTick(table: Table, leastMs = 0): void {
    this.watchForIdling(table);
    clearTimeout(this.tickTimers.get(table));
    this.tickTimers.delete(table);
    const { dueAt, matchId } = table;
    if (dueAt === undefined || this.isStopped) return;
    const tick = async () => {
      if (dueAt > this.now()) return this.scheduleTick(table, EARLY_TIMER_MS);
      if (!this.isWaitingOutOutage(table))
        await this.submit({ type: 'tick', matchId }).catch(() => {});
      if (table.dueAt === dueAt) this.scheduleTick(table, RETRY_MS);
    };
    this.tickTimers.set(table, setTimeout(tick, Math.max(leastMs, dueAt - this.now())));
  }
}
