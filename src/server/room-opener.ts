import { CODE_LENGTH } from '../protocol/messages.js';
import type { Caller } from './callers.js';
import { checkOpening, parseOpening, unpackedSize, type CheckedOpening } from './check-opening.js';
import type { ClassRooms } from './classes/class-rooms.js';
import type { Limits } from './limits.js';
import { refuse } from './refusal.js';
import { ROOM_FORMAT } from './room/entries.js';
import type { Rooms } from './rooms.js';
import type { Store } from './store/store.js';
import type { Threads } from './threads/thread.js';
import { keyOf, newCode } from './tokens.js';

interface OpenerOptions {
  store: Store;
  rooms: Pick<Rooms, 'find' | 'hasDevices' | 'closeIfDeserted'>;
  classRooms?: Pick<ClassRooms, 'admitTeacher'>;
  threads: Threads;
  limits: Limits;
  keptMs: number;
}

interface Opened {
  caller: Caller;
  bytes: number;
  /** Its address had used most of an allowance, which a school at work never does. */
  isInFlood: boolean;
}

/**
 * Opens rooms. Past a limit, those that are of no use to anyone give way to new ones, or a pupil
 * could keep every teacher out.
 */
export class RoomOpener {
  /** How many rooms the store holds. Other processes' are counted at each sweep. */
  private count = 0;
  /** The rooms that were opened here and may yet give way, oldest first. */
  private readonly recent = new Map<string, Opened>();

  constructor(private readonly options: OpenerOptions) {}

  /** Takes the body of `POST /rooms`, and gives the new room's code. */
  async open(body: Uint8Array, caller: Caller): Promise<string> {
    const { store, limits, keptMs } = this.options;
    if (!caller.rooms.has()) await caller.slowDown();
    const { opening, bytes } = await this.check(body);
    while (this.count >= limits.rooms) if (!(await this.removeUnused())) refuse('serverFull');
    while (!caller.rooms.has() || !caller.bytes.has(bytes))
      if (!(await this.removeUnused(caller))) refuse('tooManyRooms');
    caller.rooms.spend();
    caller.bytes.spend(bytes);

    const { token, bank, ...settings } = opening;
    const openedAt = Date.now();
    const deletedAt = Math.round(openedAt + keptMs);
    const created = { format: ROOM_FORMAT, ...settings, key: keyOf(token), openedAt, deletedAt };
    let code = newCode(CODE_LENGTH);
    while (!(await store.create(code, { created, bank }))) code = newCode(CODE_LENGTH);
    this.count++;
    const isInFlood = caller.rooms.isMostlySpent || caller.bytes.isMostlySpent;
    this.recent.set(code, { caller, bytes, isInFlood });
    if (this.recent.size > limits.rooms) this.recent.delete(this.recent.keys().next().value!);
    return code;
  }

  /** Takes the body of `POST /rooms/CODE/game`, and gives that class its next game. */
  async openNextGame(code: string, body: Uint8Array, caller: Caller): Promise<void> {
    const { rooms, classRooms } = this.options;
    if (!caller.rooms.has()) await caller.slowDown();
    const { opening, bytes } = await this.check(body);
    const { token, bank, kind: _, ...settings } = opening;
    const taught = await classRooms?.admitTeacher(code, token);
    const live = taught ?? (await rooms.find(code, caller, keyOf(token)));
    const { format, kind, key, openedAt, deletedAt, clockOffset, ofClass } = live.room.created;
    const { edition = 0 } = live.room.created;
    if (!taught && (kind !== 'class' || key !== keyOf(token))) refuse('notTeacher');
    if (!caller.rooms.has() || !caller.bytes.spend(bytes)) refuse('tooManyRooms');
    caller.rooms.spend();
    const kept = { format, kind, key, openedAt, deletedAt, clockOffset, ofClass };
    const created = { ...settings, ...kept, edition: edition + 1 };
    await live.submit({ type: 'nextGame', opening: { created, bank } });
  }

  /** Deletes the rooms whose time is up. */
  async sweep(): Promise<void> {
    this.count = await this.options.store.sweep();
  }

  /** A small opening with no questions is checked here, so that it never waits behind an upload. */
  private async check(body: Uint8Array): Promise<CheckedOpening> {
    const { threads, limits } = this.options;
    const opening = body.length <= limits.messageBytes ? parseOpening(body) : undefined;
    if (opening && opening.bank === undefined) return checkOpening(opening, limits);
    const cost = opening
      ? await unpackedSize(opening.bank!, limits)
      : limits.bankBytes + body.length;
    return threads.uploads.run('checkUpload', [body, limits], cost);
  }

  /**
   * Removes the oldest room that can go, of one address or of any. A page enters its room at once,
   * so one that nobody has entered can. So can one from a flood, once it is deserted.
   */
  private async removeUnused(of?: Caller): Promise<boolean> {
    const { store, rooms } = this.options;
    for (const [code, { caller, bytes, isInFlood }] of this.recent) {
      if ((of && caller !== of) || rooms.hasDevices(code)) continue;
      this.recent.delete(code);
      const isRemoved =
        (await store.removeIfUnused(code)) || (isInFlood && (await rooms.closeIfDeserted(code)));
      if (!isRemoved) continue;
      this.count--;
      caller.rooms.giveBack();
      caller.bytes.giveBack(bytes);
      return true;
    }
    return false;
  }
}
