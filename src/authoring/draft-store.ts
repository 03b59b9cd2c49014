// Keeps a teacher's work through a reload. Each tab writes to a draft of its own, so none overwrites another.
import { createStore, del, get, set, type UseStore } from 'idb-keyval';
import { GameError } from '../engine/errors.js';
import { fingerprint } from '../engine/hash.js';
import { unpredictableText } from '../engine/random.js';
import { seal, unseal } from '../engine/save.js';
import { keepInTab, keptInTab, store, stored, storedKeys, unstore } from '../ui/browser/storage.js';
import type { Pile, Work } from './work.js';

/** What a list of drafts shows without opening their piles. The oldest drafts have none of it. */
interface Summary {
  savedAt?: number;
  questionCount?: number;
}

export interface DraftListing extends Summary {
  id: string;
  work: Work;
}

/** The id of a browser's first draft, which is kept under the store's own name. */
const FIRST = '';

let connection: UseStore | undefined;
/** One connection, so that writes land in the order that they were made. */
const database = () => (connection ??= createStore('chalkplay', 'designs'));

async function inDatabase<Result>(use: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await use();
  } catch {
    return undefined;
  }
}

const isEmpty = ({ work, questionCount }: DraftListing) =>
  questionCount === 0 &&
  !work.title &&
  !work.pasted &&
  !work.editing &&
  !Object.keys(work.settings).length;

/**
 * Local storage is written at once, but is too small for a pile, which goes in IndexedDB.
 *
 * A tab claims its draft for as long as it shows it. One that finds its draft claimed or changed by
 * another goes on in a copy. A claim outlasts a tab that the browser puts to sleep, as it must; after a
 * crash it costs one needless copy.
 */
export class DraftStore {
  /** Why some of what was kept could not be opened. It is set aside, not written over. */
  trouble?: string;

  private id = FIRST;
  private lastSeen: string | null = null;
  private readonly claimant = unpredictableText();

  constructor(private readonly name: string) {}

  /** The drafts that hold something, less this tab's, the latest first. */
  get others(): DraftListing[] {
    return this.list().filter((draft) => draft.id !== this.id && !isEmpty(draft));
  }

  /** With no id, it opens the draft that this tab had before a reload, or else the latest. */
  async open(id = this.usualId()): Promise<{ work?: Work; pile?: Pile }> {
    this.trouble = undefined;
    const key = this.keyOf(id);
    const workText = stored(key);
    const pileText = await inDatabase(() => get<string>(key, database()));
    const setAside = (asideKey: string, text: string) => set(asideKey, text, database());
    const kept = await this.unsealed<Work & Summary>('work', workText, store);
    const pile = await this.unsealed<Pile>('pile', pileText, setAside);
    this.moveTo(id, workText);
    if (!kept) return { pile };
    const { savedAt, questionCount, ...work } = kept;
    return { work, pile };
  }

  claim(): void {
    if (!stored(this.claimKey)) store(this.claimKey, this.claimant);
  }

  release(): void {
    if (stored(this.claimKey) === this.claimant) unstore(this.claimKey);
  }

  /** Says whether the work had to go to a new draft, and then whether all of it was kept. */
  save(work: Work, pile: Pile, hasPileChanged: boolean) {
    this.claim();
    const isTaken = (stored(this.claimKey) ?? this.claimant) !== this.claimant;
    const isCopy = isTaken || stored(this.keyOf(this.id)) !== this.lastSeen;
    if (isCopy) this.moveTo(unpredictableText(), null);

    const key = this.keyOf(this.id);
    const questionCount = pile.questions.length + pile.skipped.length;
    const text = seal<Work & Summary>('work', { ...work, savedAt: Date.now(), questionCount });
    const isWorkKept = store(key, text);
    if (isWorkKept) this.lastSeen = text;
    const writePile = () => set(key, seal('pile', pile), database()).then(() => isWorkKept);
    const isKept = isCopy || hasPileChanged ? inDatabase(writePile) : Promise.resolve(isWorkKept);
    return { isCopy, isKept };
  }

  /** Gives a function that puts the draft back. */
  async delete(id: string): Promise<() => Promise<void>> {
    const key = this.keyOf(id);
    const workText = stored(key);
    const pileText = await inDatabase(() => get<string>(key, database()));
    unstore(key);
    await inDatabase(() => del(key, database()));
    return async () => {
      // A tab that is still open may have gone on under that key.
      const freeKey = stored(key) ? this.keyOf(unpredictableText()) : key;
      if (pileText) await inDatabase(() => set(freeKey, pileText, database()));
      if (workText) store(freeKey, workText);
    };
  }

  private get claimKey(): string {
    return `claim:${this.keyOf(this.id)}`;
  }

  private keyOf(id: string): string {
    return id === FIRST ? this.name : `draft:${this.name}:${id}`;
  }

  private moveTo(id: string, workText: string | null): void {
    this.release();
    this.id = id;
    this.lastSeen = workText;
    keepInTab(this.name, id);
    this.claim();
  }

  private usualId(): string {
    const own = keptInTab<string>(this.name);
    if (own !== undefined && stored(this.keyOf(own))) return own;
    return this.list()[0]?.id ?? FIRST;
  }

  private list(): DraftListing[] {
    const start = `draft:${this.name}:`;
    // A longer name that begins with this one has drafts of its own.
    const ids = storedKeys(start)
      .map((key) => key.slice(start.length))
      .filter((id) => !id.includes(':'));
    const drafts = [FIRST, ...ids].flatMap((id) => {
      try {
        const text = stored(this.keyOf(id));
        if (!text) return [];
        const { savedAt, questionCount, ...work } = unseal<Work & Summary>('work', text);
        return { id, work, savedAt, questionCount };
      } catch (error) {
        if (!(error instanceof GameError)) throw error;
        return [];
      }
    });
    return drafts.sort((a, b) => (b.savedAt ?? 0) - (a.savedAt ?? 0));
  }

  private async unsealed<Data>(
    holds: string,
    text: string | null | undefined,
    setAside: (key: string, text: string) => unknown,
  ): Promise<Data | undefined> {
    try {
      return text ? unseal<Data>(holds, text) : undefined;
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      this.trouble = error.code;
      await inDatabase(async () => setAside(`aside:${this.name}:${fingerprint(text!)}`, text!));
      return undefined;
    }
  }
}
