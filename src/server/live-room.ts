import { Broadcaster } from './broadcaster.js';
import type { ServiceClock } from './clock.js';
import type { Limits } from './limits.js';
import { Refusal, refuse, report } from './refusal.js';
import { LOG_FORMAT, type Command, type Entry } from './room/entries.js';
import type { Member, Room } from './room/room.js';
import { apply, decide, type Change } from './room/rules.js';
import type { Table } from './room/table.js';
import { BEAT_MS, type Store } from './store/store.js';

export interface Surroundings {
  store: Store;
  clock: ServiceClock;
  limits: Limits;
  address?: string;
  /** Tells the other processes. */
  onGrown(code: string, length: number): void;
  onGone(code: string): void;
}

interface Waiting {
  line: string;
  finish(error?: unknown): void;
}

/** For how long after an outage a question waits for its pupil to get back. */
export const GRACE_MS = 60_000;
const RETRY_MS = 400;

/**
 * A room in this process's memory. Nothing changes until its entry is safely in the log, and then it
 * is judged again: of two that raced, the second finds its move's number taken, in every process alike.
 */
export class LiveRoom {
  readonly broadcaster: Broadcaster;
  private length = 1;
  private size = 0;
  private waiting: Waiting[] = [];
  private reading?: Promise<void>;
  private isBehind = false;
  private readonly timers = new Map<Table, NodeJS.Timeout>();
  private readonly idleTimers = new Map<Table, NodeJS.Timeout>();
  /** How far the log's time is ahead of a clock that lost its last moments with the power. */
  private lead = 0;
  private isShut = false;

  constructor(
    readonly room: Room,
    lines: string[],
    private readonly around: Surroundings,
  ) {
    const isAway = ({ process, out }: Member) => !!out || !process || !around.clock.isUp(process);
    const idleSeatOf = (table: Table) => table.idleSeatAt(this.now(), around.limits.idleMs);
    const outlook = { isAway, idleSeatOf, address: around.address };
    this.broadcaster = new Broadcaster(room, outlook, () => this.now());
    for (const line of lines) this.take(line);
    this.lead = Math.max(0, room.at - around.clock.now());
    this.refresh();
  }

  now(): number {
    return Math.max(this.room.at, this.around.clock.now() + this.lead);
  }

  /** Resolves once it is kept and carried out. */
  async submit(command: Command): Promise<void> {
    const { clock } = this.around;
    clock.keepUp();
    // A process that has only stood still, as a sleeping laptop does, can go on at once.
    if (!clock.isRunning) await clock.beat();
    if (!clock.isRunning) refuse('unavailable');
    const { entries, logBytes } = this.around.limits;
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
      this.waiting.push({ line: JSON.stringify(entry), finish });
      void this.catchUp();
    });
  }

  /** It is tried until it is kept, or the others would wait for someone who seems to be there. */
  async noteGone(member: Member): Promise<void> {
    const { process } = this.around.clock;
    if (this.isShut || this.broadcaster.has(member)) return;
    await this.submit({ type: 'gone', member: member.id, process }).catch((error) => {
      if (error instanceof Refusal && error.why !== 'unavailable') return;
      setTimeout(() => this.noteGone(member), RETRY_MS).unref();
    });
  }

  /** `length` is that of the log, if it is known. It never fails. */
  catchUp(length = Infinity): Promise<void> {
    this.isBehind ||= length > this.length;
    return (this.reading ??= this.exchange());
  }

  /** After an outage, clocks and who is away have changed with no entry to say so. */
  refresh(): void {
    this.broadcaster.tellRoom();
    for (const table of this.room.tables.values()) {
      this.broadcaster.tellPlay({ table, happenings: [] });
      this.arm(table);
    }
  }

  shut(): void {
    this.isShut = true;
    this.timers.forEach(clearTimeout);
    this.idleTimers.forEach(clearTimeout);
    this.broadcaster.dismiss();
  }

  /** Whatever has come in during one write goes in the next, together. */
  private async exchange(): Promise<void> {
    const { code } = this.room;
    // The caller has to be holding this promise before it can end.
    await null;
    while (this.isBehind || this.waiting.length) {
      const batch = this.waiting.splice(0);
      this.isBehind = false;
      try {
        if (this.isShut) refuse('unavailable');
        const written = batch.map(({ line }) => line);
        const lines = await this.around.store.append(code, written, this.length);
        if (!lines) {
          this.around.onGone(code);
          refuse('unavailable');
        }
        this.around.clock.keepUp();
        const outcomes = this.takeAll(lines).slice(lines.length - batch.length);
        if (batch.length) this.around.onGrown(code, this.length);
        batch.forEach(({ finish }, at) => finish(outcomes[at]));
        if (this.room.isClosed) this.around.onGone(code);
      } catch (error) {
        for (const { finish } of batch) finish(error);
      }
    }
    this.reading = undefined;
  }

  /** Gives each line's refusal, if it had one. */
  private takeAll(lines: string[]): unknown[] {
    let isRoomChanged = false;
    const outcomes = lines.map((line) => {
      const { type, changes = [], refusal } = this.take(line);
      const hasEnded = changes.some(({ table }) => table.match.over);
      const isRoomsNews = hasEnded || (!refusal && type !== 'move' && type !== 'tick');
      // A device hears that a round has begun before it hears of its match.
      if (type === 'start') this.broadcaster.tellRoom();
      isRoomChanged ||= isRoomsNews;
      for (const change of changes) {
        this.broadcaster.tellPlay(change);
        this.arm(change.table);
      }
      // What was held back until every table had finished can now be shown.
      if (hasEnded && !this.room.playing.length && this.room.tables.size > 1) this.refresh();
      return refusal;
    });
    if (isRoomChanged) this.broadcaster.tellRoom();
    if (lines.length) this.broadcaster.tellTeachersSoon();
    return outcomes;
  }

  private take(line: string): { type: string; changes?: Change[]; refusal?: unknown } {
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
      const silence = process && !out ? this.around.clock.silenceOf(process) : 0;
      return silence > 3 * BEAT_MS && silence < GRACE_MS;
    });
  }

  /** No entry says that a player has pressed nothing, so a timer tells those who can act on it. */
  private watchForIdling(table: Table): void {
    clearTimeout(this.idleTimers.get(table));
    this.idleTimers.delete(table);
    const { wait } = table;
    if (!wait || table.isPaused || this.isShut) return;
    const leftMs = () => wait.since + this.around.limits.idleMs - this.now();
    const tell = () => {
      if (leftMs() > 0) return this.watchForIdling(table);
      if (this.room.isClass) this.broadcaster.tellTeachersSoon();
      else if (table.members.length > 1) this.broadcaster.tellPlay({ table, happenings: [] });
    };
    this.idleTimers.set(table, setTimeout(tell, Math.max(0, leftMs())));
  }

  private arm(table: Table, leastMs = 0): void {
    this.watchForIdling(table);
    clearTimeout(this.timers.get(table));
    this.timers.delete(table);
    const { dueAt, matchId } = table;
    if (dueAt === undefined || this.isShut) return;
    const tick = async () => {
      if (dueAt > this.now()) return this.arm(table, 10);
      if (!this.isWaitingOutOutage(table))
        await this.submit({ type: 'tick', matchId }).catch(() => {});
      if (table.dueAt === dueAt) this.arm(table, RETRY_MS);
    };
    this.timers.set(table, setTimeout(tick, Math.max(leastMs, dueAt - this.now())));
  }
}
