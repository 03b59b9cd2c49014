import { randomInt } from 'node:crypto';
import { CODE_LENGTH, CODE_SIGNS } from '../protocol/messages.js';
import type { Caller } from './callers.js';
import { checkOpening, parseOpening, type CheckedOpening } from './check-opening.js';
import type { Limits } from './limits.js';
import { refuse } from './refusal.js';
import { ROOM_FORMAT } from './room/entries.js';
import type { Store } from './store/store.js';
import type { Threads } from './threads/thread.js';
import { keyOf } from './tokens.js';

interface OpenerOptions {
  store: Store;
  threads: Threads;
  limits: Limits;
  keptMs: number;
}

const newCode = () =>
  Array.from({ length: CODE_LENGTH }, () => CODE_SIGNS[randomInt(CODE_SIGNS.length)]).join('');

/**
 * Opens rooms. A page enters its room at once, so one that nobody has entered is of no use to
 * anyone. Past a limit those give way to new ones, or a pupil could keep every teacher out.
 */
export class RoomOpener {
  /** How many rooms the store holds. Other processes' are counted at each sweep. */
  private count = 0;
  /** The rooms that were opened here and may not have been entered, oldest first. */
  private readonly recent = new Map<string, { caller: Caller; bytes: number }>();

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
    let code = newCode();
    while (!(await store.create(code, { created, bank }))) code = newCode();
    this.count++;
    this.recent.set(code, { caller, bytes });
    if (this.recent.size > limits.rooms) this.recent.delete(this.recent.keys().next().value!);
    return code;
  }

  /** Deletes the rooms whose time is up. */
  async sweep(): Promise<void> {
    this.count = await this.options.store.sweep();
  }

  /** A small opening with no questions is checked here, so that it never waits behind an upload. */
  private check(body: Uint8Array): Promise<CheckedOpening> {
    const { threads, limits } = this.options;
    const opening = body.length <= limits.messageBytes ? parseOpening(body) : undefined;
    if (opening && opening.bank === undefined) return checkOpening(opening, limits);
    return threads.uploads.run('checkUpload', body, limits);
  }

  /** Removes the oldest room that nobody has entered, of one address or of any. */
  private async removeUnused(of?: Caller): Promise<boolean> {
    for (const [code, { caller, bytes }] of this.recent) {
      if (of && caller !== of) continue;
      this.recent.delete(code);
      if (!(await this.options.store.removeIfUnused(code))) continue;
      this.count--;
      caller.rooms.giveBack();
      caller.bytes.giveBack(bytes);
      return true;
    }
    return false;
  }
}
