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
    private readonly onFailure: (error: unknown) => void,
  ) {}

  /** Gives false if another process wrote to the room first. A room has one write at a time. */
  write(write: RoomWrite): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ write, resolve, reject });
      if (!this.isWriting) void this.writeGroups();
    });
  }

  private async writeGroups(): Promise<void> {
    this.isWriting = true;
    await setImmediate();
    while (this.waiting.length) {
      const group = this.waiting.splice(0, MOST_ROOMS_A_GROUP);
      const gatheringMs = Math.min((group.length - 1) * GATHERING_MS.aRoom, GATHERING_MS.most);
      const gathering = gatheringMs ? setTimeout(gatheringMs) : setImmediate();
      try {
        const stored = await this.store.write(group.map(({ write }) => write));
        for (const { write, resolve } of group) resolve(stored.has(write.code));
      } catch (error) {
        this.onFailure(error);
        for (const { reject } of group) reject(error);
      }
      await gathering;
    }
    this.isWriting = false;
  }
}
