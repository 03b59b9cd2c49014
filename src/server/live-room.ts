import { Broadcaster } from './broadcaster.js';
import { GRACE_MS, type ServiceClock } from './clock.js';
import { Allowance, type Limits } from './limits.js';
import type { PlayerFeed } from './player-feed.js';
import { Refusal, refuse } from './refusal.js';
import type { Command, RecordedEntry } from './room/entries.js';
import type { Journal } from './room/journal.js';
import type { Member, Room, RoomSetup } from './room/room.js';
import type { Table } from './room/table.js';
import type { LiveStatus } from './room/views.js';
import { BEAT_MS } from './store/store.js';
import { SyncedRoom, type SyncDependencies } from './synced-room.js';
import { TableTimers } from './table-timers.js';

export interface RoomDependencies extends SyncDependencies {
  clock: ServiceClock;
  limits: Limits;
  /** Where other devices can reach the server at this moment, if it knows. */
  address?(): string | undefined;
  /** Reports that a room must leave memory. If it is still stored, its devices will bring it back. */
  onGone(live: LiveRoom): void;
}

const RETRY_MS = 400;
/** A process that has been silent for longer than this may have stopped. */
const SUSPECT_SILENCE_MS = 3 * BEAT_MS;

/** For work that a later refresh makes up for if it fails. */
const ignoreFailure = () => {};

/** A room in this process's memory, with its devices and its timers. */
export class LiveRoom {
  readonly broadcaster: Broadcaster;
  readonly status: LiveStatus;
  readonly synced: SyncedRoom;
  private readonly timers: TableTimers;
  /** By member. A seat's devices share one, so that more tabs cannot send more moves. */
  private readonly moveAllowances = new Map<number, Allowance>();
  /** How far the room's time is ahead of the service's clock. */
  private readonly leadMs: number;
  private isStopped = false;

  constructor(
    setup: RoomSetup,
    journal: Journal,
    private readonly dependencies: RoomDependencies,
  ) {
    const { clock, limits, address } = dependencies;
    this.synced = new SyncedRoom(setup, journal, dependencies, {
      onStored: (entries) => this.announce(entries),
      onReloaded: () => {
        this.broadcaster.forgetSentViews();
        this.sendEverything();
      },
      onGone: () => dependencies.onGone(this),
    });
    this.status = {
      isAway: ({ process, out }) => !!out || !process || !clock.isUp(process),
      idleSeatOf: (table) => table.idleSeatAt(this.now(), limits.idleMs),
      get address() {
        return address?.();
      },
    };
    this.broadcaster = new Broadcaster(this);
    this.timers = new TableTimers(
      {
        now: () => this.now(),
        tableOf: (matchId) => this.room.tables.get(matchId),
        tickDelayOf: (table) => this.tickDelayOf(table),
        tick: (table) => this.tick(table),
        onIdle: ({ matchId }) => this.whenStored(() => this.broadcaster.sendIdling(matchId)),
      },
      limits.idleMs,
    );
    // A clock can lose its last moments with the power, and so be behind the room's last entry.
    this.leadMs = Math.max(setup.created.clockOffset ?? 0, this.room.at - clock.now());
    this.sendEverything();
  }

  get room(): Room {
    return this.synced.room;
  }

  now(): number {
    return Math.max(this.room.at, this.dependencies.clock.now() + this.leadMs);
  }

  /** Resolves once the command has been carried out and stored, and rejects if it is refused. */
  async submit(command: Command): Promise<void> {
    const { clock } = this.dependencies;
    clock.keepUp();
    if (this.isStopped || !(clock.isRunning || (await clock.wake()))) refuse('unavailable');
    return this.synced.submit({ ...command, at: this.now() });
  }

  /** Calls `use` when the room holds nothing that might yet be taken back, unless the store fails. */
  whenStored(use: () => void): void {
    this.synced.read(use).catch(ignoreFailure);
  }

  /** Sends a device all that it should know, and from then on its news. A teacher has no `member`. */
  addDevice(feed: PlayerFeed, member?: number): Promise<void> {
    if (this.isStopped) refuse('unavailable');
    return this.synced.read(() => this.broadcaster.add(feed, member));
  }

  moveAllowanceOf({ id }: Member): Allowance {
    const { movesASeat } = this.dependencies.limits;
    if (!this.moveAllowances.has(id)) this.moveAllowances.set(id, new Allowance(movesASeat));
    return this.moveAllowances.get(id)!;
  }

  /** Whether the room has them as connected here, and in their own seat. */
  isSeatedHere({ process, place }: Member): boolean {
    const isReplaced = place?.table.isReplaced(place.seat) && !place.table.match.over;
    return process === this.dependencies.clock.process && !isReplaced;
  }

  /** Notes that they are connected here, and gives back any time that an outage took from them. */
  recordArrival({ id, process: last }: Member): Promise<void> {
    const { clock } = this.dependencies;
    const refund = last ? clock.timeLostWith(last) : 0;
    return this.submit({ type: 'here', member: id, process: clock.process, refund });
  }

  /** Notes again that a member is here, if they have a device here and the room has them as gone. */
  keepPresent(id: number): void {
    const member = this.room.everyone.get(id);
    if (member && !member.process && this.broadcaster.countDevicesOf(id))
      this.recordArrival(member).catch(ignoreFailure);
  }

  /** It keeps trying, or the others would wait for someone who is not there. */
  async recordGone(member: number, process = this.dependencies.clock.process): Promise<void> {
    if (this.isStopped || this.broadcaster.countDevicesOf(member)) return;
    await this.submit({ type: 'gone', member, process }).catch((error) => {
      if (error instanceof Refusal && error.why !== 'unavailable') return;
      setTimeout(() => this.recordGone(member, process), RETRY_MS).unref();
    });
  }

  /** After an outage or on a new network, views have changed with no entry to say so. */
  refresh(): void {
    const { clock } = this.dependencies;
    const isHeldHere = ({ id }: Member) => this.broadcaster.countDevicesOf(id) > 0;
    const resume = () => {
      const arrivals = this.room.members
        .filter((member) => isHeldHere(member) && member.process !== clock.process)
        .map((member) => this.recordArrival(member));
      void Promise.allSettled(arrivals).then(() => this.whenStored(() => this.sendEverything()));
    };
    this.whenStored(resume);
  }

  stop(): void {
    this.isStopped = true;
    this.timers.stop();
    this.broadcaster.dismiss(this.synced.isClosed);
  }

  private announce(entries: RecordedEntry[]): void {
    for (const table of this.broadcaster.sendNews(entries)) this.timers.watch(table);
    for (const { entry } of entries) if (entry.type === 'gone') this.keepPresent(entry.member);
  }

  private sendEverything(): void {
    this.broadcaster.sendEverything();
    for (const table of this.room.tables.values()) this.timers.watch(table);
  }

  /** Processes that ticked together would race each time, so the first player's goes first. */
  private tickDelayOf({ members }: Table): number {
    const { clock, store } = this.dependencies;
    if (!store.isShared) return 0;
    const first = members.find(({ process }) => process && clock.isUp(process));
    return first?.process === clock.process ? 0 : BEAT_MS;
  }

  private async tick(table: Table): Promise<void> {
    // Homework waits for its pupil, even if nobody saw them go.
    const isUnattended =
      this.room.isHomework && !this.broadcaster.countDevicesOf(table.members[0]!.id);
    if (isUnattended || this.isWaitingOutOutage(table)) return;
    await this.submit({ type: 'tick', matchId: table.matchId }).catch(ignoreFailure);
  }

  /** Whether a pupil with an open question was cut off by an outage, and may still get back. */
  private isWaitingOutOutage({ match, members }: Table): boolean {
    const { clock } = this.dependencies;
    return members.some(({ id, process, out }, seat) => {
      if (!match.openQuestionOf(seat) || !process || out) return false;
      // They never left this process, and it is about to say so.
      if (clock.wasOnce(process) && this.broadcaster.countDevicesOf(id)) return true;
      const silence = clock.silenceOf(process);
      return silence > SUSPECT_SILENCE_MS && silence < GRACE_MS;
    });
  }
}
