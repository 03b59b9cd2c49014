import { createHash, randomInt } from 'node:crypto';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { PACKED } from '../banks/packed-wording.js';
import { GameError } from '../engine/errors.js';
import { quote } from '../engine/settings.js';
import { CODE_LENGTH, CODE_SIGNS, tidyCode, type Opening } from '../protocol/messages.js';
import type { Caller } from './callers.js';
import { LiveRoom, type RoomDependencies } from './live-room.js';
import { refuse, report } from './refusal.js';
import { LOG_FORMAT, type RoomCreated } from './room/entries.js';
import { Room } from './room/room.js';
import { checkBank } from './schemas/bank.js';
import { SERVER } from './wording.js';

const CODE = new RegExp(`^[${CODE_SIGNS}]{${CODE_LENGTH}}$`);
/** A room that nobody is in leaves memory after this long, and is read again when it is wanted. */
const IDLE_MS = 30_000;

/** The server stores only this hash of a token, so its logs cannot be used to take a seat. */
export const keyOf = (token: string) => createHash('sha256').update(token).digest('base64url');

const newCode = () =>
  Array.from({ length: CODE_LENGTH }, () => CODE_SIGNS[randomInt(CODE_SIGNS.length)]).join('');

/** Unpacking stops at the limit, so that a small upload cannot hold up every room. */
async function unpackedSize(packed: string, maxOutputLength: number): Promise<number> {
  const bytes = Buffer.from(packed.replace(/\s/g, '').slice('packed-'.length), 'base64url');
  try {
    return (await promisify(gunzip)(bytes, { maxOutputLength })).length;
  } catch (error) {
    if (error instanceof RangeError) return Infinity;
    throw new GameError('bad-questions', PACKED.damaged);
  }
}

/** Opens rooms, and keeps in memory those that are in use. */
export class Rooms {
  private readonly loaded = new Map<string, LiveRoom>();
  private readonly loading = new Map<string, Promise<LiveRoom | undefined>>();
  private readonly dependencies: RoomDependencies;
  private count = 0;

  constructor(
    dependencies: Omit<RoomDependencies, 'onGone'>,
    private readonly keptMs: number,
  ) {
    this.dependencies = { ...dependencies, onGone: (code) => this.unload(code) };
  }

  async open({ token, ...opening }: Opening, caller: Caller): Promise<string> {
    const { store, limits } = this.dependencies;
    if (this.count >= limits.rooms) refuse('serverFull');
    if (!caller.roomsAnAddress.spend()) refuse('tooManyRooms');
    const { bank } = opening;
    if (bank !== undefined) {
      const size = await unpackedSize(bank, limits.bankBytes);
      if (size > limits.bankBytes) refuse('tooLarge', { megabytes: limits.openingBytes / 1e6 });
      // What was sent is paid for, but it is the unpacked questions that fill the memory.
      if (!caller.bytesAnAddress.spend(Math.max(0, size - bank.length))) refuse('tooManyRooms');
    }
    const openedAt = Date.now();
    const deletedAt = Math.round(openedAt + this.keptMs);
    const key = keyOf(token);
    const created: RoomCreated = { format: LOG_FORMAT, ...opening, key, openedAt, deletedAt };
    const room = await Room.from('', created);
    if (room.own) checkBank(room.own.questions);
    room.definition.preview(room.optionsFor(1), 'check', room.t);
    for (;;) {
      const code = newCode();
      if (!(await store.create(code, JSON.stringify(created), deletedAt))) continue;
      this.count++;
      return code;
    }
  }

  /**
   * A wrong code is a guess. With none left, a right one is refused too, or there would be no
   * limit.
   */
  async find(
    typed: string,
    { guessesAnAddress: guesses }: Caller,
    key?: string,
  ): Promise<LiveRoom> {
    const code = tidyCode(typed);
    const live = CODE.test(code) ? await this.load(code) : undefined;
    const isKnown = key && live && (live.room.byKey.has(key) || live.room.created.key === key);
    if (!isKnown && !(live ? guesses.has() : guesses.spend())) refuse('tooManyGuesses');
    return live ?? refuse('noRoom', { code: quote(code) });
  }

  /** Another process has said that a room's log is now so many lines long. */
  catchUpWith(code: string, length: number): void {
    void this.loaded.get(code)?.catchUp(length);
  }

  refresh(): void {
    for (const live of this.loaded.values()) {
      void live.catchUp();
      live.refresh();
    }
  }

  /** Drops idle and expired rooms, and reads what a process wrote but did not live to announce. */
  async sweep(): Promise<void> {
    for (const [code, live] of this.loaded) {
      const { isEmpty, emptiedAt } = live.broadcaster;
      if (isEmpty && performance.now() - emptiedAt > IDLE_MS) this.unload(code);
      else await live.catchUp();
    }
    this.count = await this.dependencies.store.sweep();
  }

  close(): void {
    for (const code of this.loaded.keys()) this.unload(code);
  }

  private async load(code: string): Promise<LiveRoom | undefined> {
    const live = this.loaded.get(code);
    if (live) {
      live.broadcaster.emptiedAt = performance.now();
      await live.catchUp();
      return this.loaded.get(code);
    }
    if (!this.loading.has(code)) {
      const reading = this.read(code).finally(() => this.loading.delete(code));
      this.loading.set(code, reading);
    }
    return this.loading.get(code);
  }

  private async read(code: string): Promise<LiveRoom | undefined> {
    const [first, ...lines] = (await this.dependencies.store.append(code, [], 0)) ?? [];
    if (!first) return undefined;
    const created = JSON.parse(first) as RoomCreated;
    if (created.format > LOG_FORMAT) throw new GameError('newer-save', SERVER.newer);
    const live = new LiveRoom(await Room.from(code, created), lines, this.dependencies);
    this.loaded.set(code, live);
    if (live.room.isClosed) this.unload(code);
    return this.loaded.get(code);
  }

  private unload(code: string): void {
    const live = this.loaded.get(code);
    this.loaded.delete(code);
    live?.stop();
    this.dependencies.store.release(code);
    if (live?.room.isClosed) this.dependencies.store.remove(code).catch(report);
  }
}
