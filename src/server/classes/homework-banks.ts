import type { OwnQuestions } from '../../banks/packed.js';
import type { Queries } from '../store/database.js';
import { unpackOn } from '../threads/unpack.js';
import type { Thread } from '../threads/thread.js';
import { bankWithId } from './banks.js';

/** Thirty pupils at one homework have thirty rooms, which share one copy of its questions. */
export class HomeworkBanks {
  private readonly unpacked = new Map<string, WeakRef<OwnQuestions>>();
  private readonly unpacking = new Map<string, Promise<OwnQuestions | undefined>>();

  constructor(
    private readonly queries: Queries,
    private readonly reader: Thread,
  ) {}

  /** Gives nothing if the homework has just been deleted. */
  async get(classId: string, id: string): Promise<OwnQuestions | undefined> {
    const name = `${classId} ${id}`;
    const known = this.unpacked.get(name)?.deref();
    if (known) return known;
    if (!this.unpacking.has(name)) {
      const reading = this.read(classId, id, name).finally(() => this.unpacking.delete(name));
      this.unpacking.set(name, reading);
    }
    return this.unpacking.get(name);
  }

  private async read(classId: string, id: string, name: string) {
    const packed = await bankWithId(this.queries, classId, id);
    if (!packed) return undefined;
    const own = await unpackOn(this.reader, packed);
    for (const [other, held] of this.unpacked) if (!held.deref()) this.unpacked.delete(other);
    this.unpacked.set(name, new WeakRef(own));
    return own;
  }
}
