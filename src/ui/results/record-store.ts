import { seal, unseal } from '../../engine/save.js';
import { store, stored, storedKeys, unstore } from '../browser/storage.js';

/** Records of one kind. Each has a key of its own, so that two tabs never write over each other. */
export class RecordStore<Item> {
  /** Those that could not, or may not, be stored: they last as long as the page. */
  private readonly unstored = new Map<string, Item>();

  constructor(private readonly kind: string) {}

  /** One that is damaged, or from a newer version, is left where it is. */
  list(start = ''): Item[] {
    const kept = storedKeys(`${this.kind}:${start}`).flatMap((key) => {
      try {
        return [unseal<Item>(this.kind, stored(key) ?? '')];
      } catch {
        return [];
      }
    });
    return [
      ...kept,
      ...[...this.unstored].flatMap(([id, item]) => (id.startsWith(start) ? [item] : [])),
    ];
  }

  isStored(id: string): boolean {
    return !this.unstored.has(id);
  }

  put(id: string, item: Item, mayStore: boolean): void {
    this.remove(id);
    if (!mayStore || !store(`${this.kind}:${id}`, seal(this.kind, item)))
      this.unstored.set(id, item);
  }

  remove(id: string): void {
    unstore(`${this.kind}:${id}`);
    this.unstored.delete(id);
  }
}
