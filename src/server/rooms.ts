import { GameError } from '../engine/errors.js';
import { quote } from '../engine/settings.js';
import { CODE_LENGTH, CODE_SIGNS, tidyCode } from '../protocol/messages.js';
import type { Caller } from './callers.js';
import type { HomeworkBanks } from './classes/homework-banks.js';
import { LiveRoom, type RoomDependencies } from './live-room.js';
import { readRoom } from './read-room.js';
import { refuse, report } from './refusal.js';
import { ROOM_FORMAT } from './room/entries.js';
import { setupOf } from './room/room.js';
import type { Threads } from './threads/thread.js';
import { unpackOn } from './threads/unpack.js';
import { SERVER } from './wording.js';

const CODE = new RegExp(`^[${CODE_SIGNS}]{${CODE_LENGTH}}$`);
/** A room that nobody is in leaves memory after this long, and is read again when it is wanted. */
const IDLE_MS = 30_000;

/** Finds rooms by their codes, and keeps in memory those that are in use. */
export class Rooms {
  private readonly loaded = new Map<string, LiveRoom>();
  private readonly loading = new Map<string, Promise<LiveRoom | undefined>>();
  /** For each room, the addresses that have shown that they know its code. */
  private readonly knownTo = new WeakMap<LiveRoom, WeakSet<Caller>>();
  private readonly dependencies: RoomDependencies;

  constructor(
    dependencies: Omit<RoomDependencies, 'onGone'>,
    private readonly threads: Threads,
    private readonly homeworkBanks?: HomeworkBanks,
  ) {
    this.dependencies = { ...dependencies, onGone: (live) => this.drop(live) };
    dependencies.store.watch((code, version) => {
      this.loaded.get(code)?.synced.catchUp(version).catch(report);
    });
  }

  get loadedCount(): number {
    return this.loaded.size;
  }

  /**
   * A wrong code is a guess. An address with none left waits for every answer, right or wrong, or
   * the wait would tell it which. It is not shut out, as a whole school may be behind it.
   */
  async find(typed: string, caller: Caller, key?: string): Promise<LiveRoom> {
    const code = tidyCode(typed);
    if (!CODE.test(code)) refuse('noRoom', { code: quote(code) });
    const isSlowed = !caller.guesses.has() && !this.isKnown(this.loaded.get(code), caller, key);
    if (isSlowed) await caller.guessQueue.wait(code);
    const live = await this.load(code);
    if (!live) {
      caller.guesses.spend();
      refuse('noRoom', { code: quote(code) });
    }
    this.knownTo.set(live, (this.knownTo.get(live) ?? new WeakSet()).add(caller));
    return live;
  }

  /** Gives a room whose code is known to be no guess. */
  async load(code: string): Promise<LiveRoom | undefined> {
    const live = this.loaded.get(code);
    if (live) {
      live.broadcaster.emptiedAt = performance.now();
      await live.synced.checkForWrites().catch((error) => {
        if (this.loaded.has(code)) throw error;
      });
      return this.loaded.get(code);
    }
    if (!this.loading.has(code)) {
      const reading = this.read(code).finally(() => this.loading.delete(code));
      this.loading.set(code, reading);
    }
    return this.loading.get(code);
  }

  hasDevices(code: string): boolean {
    return this.loaded.get(code)?.broadcaster.isEmpty === false;
  }

  /** Closes a room that nobody is in, unless a class has played in it or two have joined it. */
  async closeIfDeserted(code: string): Promise<boolean> {
    const live = await this.load(code);
    if (!live?.broadcaster.isEmpty) return false;
    const { joined, isClass, rounds, members } = live.room;
    if (joined > 1 || (isClass && rounds) || !members.every(live.status.isAway)) return false;
    await live.submit({ type: 'close' });
    return true;
  }

  refresh(): void {
    for (const live of this.loaded.values()) live.refresh();
  }

  /** Drops idle and expired rooms, and reads what a process wrote but did not live to announce. */
  async sweep(): Promise<void> {
    const rooms = [...this.loaded];
    const versions = await this.dependencies.store.versionsOf(rooms.map(([code]) => code));
    for (const [code, live] of rooms) {
      const { isEmpty, emptiedAt } = live.broadcaster;
      const version = versions.get(code);
      if (version === undefined) this.drop(live);
      else if (isEmpty && performance.now() - emptiedAt > IDLE_MS) void this.unload(live);
      else live.synced.catchUp(version).catch(report);
    }
  }

  /** Resolves when every room has been saved, or has failed to be. */
  async close(): Promise<void> {
    await Promise.all([...this.loaded.values()].map((live) => this.unload(live)));
  }

  private isKnown(live: LiveRoom | undefined, caller: Caller, key = ''): boolean {
    if (!live) return false;
    const { byKey, created } = live.room;
    return byKey.has(key) || created.key === key || !!this.knownTo.get(live)?.has(caller);
  }

  private async read(code: string): Promise<LiveRoom | undefined> {
    const { store } = this.dependencies;
    const { created, bank } = (await store.openingOf(code)) ?? {};
    if (!created) return undefined;
    if (created.format > ROOM_FORMAT) throw new GameError('newer-save', SERVER.newer);
    const { ofClass } = created;
    const own = ofClass?.bank
      ? await this.homeworkBanks!.get(ofClass.id, ofClass.bank)
      : bank && (await unpackOn(this.threads.reader, bank));
    const setup = await setupOf(code, created, own || undefined);
    const read = await readRoom(store, setup);
    if (read === 'outdated') return this.read(code);
    if (!read) return undefined;
    const live = new LiveRoom(setup, read.journal, this.dependencies);
    this.loaded.set(code, live);
    if (live.synced.isClosed) this.drop(live);
    return this.loaded.get(code);
  }

  /** Takes a room out of memory, with a checkpoint. Nothing is lost if that cannot be stored. */
  private async unload(live: LiveRoom): Promise<void> {
    this.drop(live);
    await live.synced.checkpoint().catch(() => {});
  }

  private drop(live: LiveRoom): void {
    const { code } = live.room;
    if (this.loaded.get(code) !== live) return;
    this.loaded.delete(code);
    live.stop();
    if (live.synced.isClosed) this.dependencies.store.remove(code).catch(report);
  }
}
