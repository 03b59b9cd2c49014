import { seal, unseal } from '../../engine/save.js';
import { store, stored, storedKeys, unstore } from './storage.js';

/**
 * Keeps records of one kind in local storage. Each has a key of its own, so that two tabs never
 * write over each other.
 */
export class RecordStore<Item> {
  /** The records that could not, or may not, be stored. They last as long as the page. */
  private readonly unstored = new Map<string, Item>();

  constructor(private readonly kind: string) {}

  /**
   * Lists the records whose ids have that prefix. One that is damaged, or from a newer version, is
   * skipped but not deleted.
   */
  list(prefix = ''): Item[] {
    const kept = storedKeys(`${this.kind}:${prefix}`).flatMap((key) => {
      try {
        return [unseal<Item>(this.kind, stored(key) ?? '')];
      } catch {
        return [];
      }
    });
    const inMemory = [...this.unstored].filter(([id]) => id.startsWith(prefix));
    return [...kept, ...inMemory.map(([, item]) => item)];
  }

  isStored(id: string): boolean {
    return !this.unstored.has(id);
  }

  put(id: string, item: Item, mayStore: boolean): void {
    this.remove(id);
    const wasStored = mayStore && store(`${this.kind}:${id}`, seal(this.kind, item));
    if (!wasStored) this.unstored.set(id, item);
  }

  remove(id: string): void {
    unstore(`${this.kind}:${id}`);
    this.unstored.delete(id);
  }
}
