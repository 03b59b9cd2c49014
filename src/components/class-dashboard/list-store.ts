// Keeps class lists in the teacher's browser: one for each class, and the last that was used.
import { GameError } from '../../engine/errors.js';
import { seal, unseal } from '../../engine/save.js';
import { ENGLISH } from '../../engine/translator.js';
import type { Overview } from '../../protocol/messages.js';
import { store, stored, storedKeys, unstore } from '../../ui/browser/storage.js';
import { firstReleaseColumnsIn } from './headers.js';
import { manualLinkTo, type ManualLink } from './manual-link.js';
import { idsOf, readRoster } from './roster.js';

export interface StoredList {
  text: string;
  /** The manual links, by player's id. Null says that the player is nobody on the list. */
  matches: Record<number, ManualLink | null>;
  /** When the server deletes the class, in milliseconds since 1970. */
  deletedAt?: number;
}

interface LastList {
  text: string;
  /** The first release kept only this list, with one class's manual links as rows by player's id. */
  picks?: { code: string; rows: Record<number, number | null> };
}

/** The label that a stored list is sealed with. */
const SEAL = 'class list';
const CLASS_KEY_PREFIX = 'list-of-class:';

/** Gives undefined for what is absent, and throws a `GameError` for what is damaged. */
function read<Data>(key: string): Data | undefined {
  const kept = stored(key);
  return kept ? unseal<Data>(SEAL, kept) : undefined;
}

/** Gives undefined where the reading throws a `GameError`. */
function unlessFaulty<Result>(reading: () => Result): Result | undefined {
  try {
    return reading();
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    return undefined;
  }
}

const readIfUndamaged = <Data>(key: string) => unlessFaulty(() => read<Data>(key));

/** A list may have been stored half-written. Its text is still kept, for the teacher to finish. */
const readIfList = (...list: Parameters<typeof readRoster>) =>
  unlessFaulty(() => readRoster(...list));

export class ListStore {
  /** `name` is the dashboard's `storage`. */
  constructor(private readonly name: string) {}

  get lastText(): string {
    return readIfUndamaged<LastList>(this.lastKey)?.text ?? '';
  }

  set lastText(text: string) {
    if (text.trim()) store(this.lastKey, seal<LastList>(SEAL, { text }));
    else unstore(this.lastKey);
  }

  private get lastKey(): string {
    return `class-list:${this.name}`;
  }

  /**
   * A class with no `openedAt` is from the first release, where it was shown that release's one
   * list.
   */
  read({ code, openedAt }: Pick<Overview, 'code' | 'openedAt'>): StoredList | undefined {
    this.moveFirstReleaseList(openedAt ? undefined : code);
    return read<StoredList>(this.keyOf(code));
  }

  /** Says whether it was kept. */
  write(code: string, list: StoredList): boolean {
    return store(this.keyOf(code), seal(SEAL, list));
  }

  remove(code: string): void {
    unstore(this.keyOf(code));
  }

  /** Children's names are not kept for a class that the server no longer has. */
  removeExpired(): void {
    for (const key of storedKeys(CLASS_KEY_PREFIX))
      if ((readIfUndamaged<StoredList>(key)?.deletedAt ?? Infinity) < Date.now()) unstore(key);
  }

  private keyOf(code: string): string {
    return `${CLASS_KEY_PREFIX}${code}:${this.name}`;
  }

  /** Moves that list to the class that its links were made in or, if it has none, to `otherwise`. */
  private moveFirstReleaseList(otherwise?: string): void {
    const { text = '', picks } = readIfUndamaged<LastList>(this.lastKey) ?? {};
    const code = picks?.code || otherwise;
    if (!picks || !code) return;
    // More headers are known now, so a line that was once counted as a pupil may no longer be.
    const then = readIfList(text, ENGLISH, firstReleaseColumnsIn);
    const now = readIfList(text, ENGLISH);
    const matches: StoredList['matches'] = {};
    for (const [id, row] of Object.entries(picks.rows)) {
      if (row === null) matches[Number(id)] = null;
      if (row === null || !then?.pupils[row]) continue;
      const link = manualLinkTo(then, row);
      const found =
        now?.pupils.findIndex((pupil) =>
          idsOf(now, pupil).some((each) => link.ids.includes(each)),
        ) ?? -1;
      matches[Number(id)] = now && found >= 0 ? manualLinkTo(now, found) : link;
    }
    if (this.write(code, { text, matches })) this.lastText = text;
  }
}
