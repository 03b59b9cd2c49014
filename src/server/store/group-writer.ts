import { setImmediate, setTimeout } from 'node:timers/promises';
import type { RoomWrite, Store } from './store.js';

/** The busier the last group was, the longer the next one gathers, up to `most`. */
const GATHERING_MS = { aRoom: 4, most: 25 };
const MOST_ROOMS_A_GROUP = 400;

interface Waiting {
  write: RoomWrite;
  resolve(isStored: boolean): void;
  reject(error: unknown): void;
}

/** Stores many rooms' writes in one transaction, since it is the wait for the disk that costs. */
export class GroupWriter {
  private readonly waiting: Waiting[] = [];
  private isWriting = false;

  constructor(
    private readonly store: Pick<Store, 'write'>,
    private readonly onFailure: (error: unknown, bytes: number) => void,
  ) {}

  /** Gives false if another process wrote to the room first. */
  write(write: RoomWrite): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ write, resolve, reject });
      if (!this.isWriting) void this.writeGroups();
    });
  }

  /** A room that is read again while it is leaving memory has two writes, which must go in turn. */
  private takeGroup(): Waiting[] {
    const group = new Map<string, Waiting>();
    for (const each of this.waiting.splice(0, MOST_ROOMS_A_GROUP)) {
      if (group.has(each.write.code)) this.waiting.push(each);
      else group.set(each.write.code, each);
    }
    return [...group.values()];
  }

  private async writeGroups(): Promise<void> {
    this.isWriting = true;
    await setImmediate();
    while (this.waiting.length) {
      const group = this.takeGroup();
      const gatheringMs = Math.min((group.length - 1) * GATHERING_MS.aRoom, GATHERING_MS.most);
      const gathering = gatheringMs ? setTimeout(gatheringMs) : setImmediate();
      try {
        const stored = await this.store.write(group.map(({ write }) => write));
        for (const { write, resolve } of group) resolve(stored.has(write.code));
      } catch (error) {
        this.onFailure(error, JSON.stringify(group).length);
        for (const { reject } of group) reject(error);
      }
      await gathering;
    }
    this.isWriting = false;
  }
}
