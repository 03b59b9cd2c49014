// Where class lists are kept in the teacher's browser: one for each class, and the last that was used.
import { GameError } from '../../engine/errors.js';
import { seal, unseal } from '../../engine/save.js';
import { ENGLISH } from '../../engine/translator.js';
import type { Overview } from '../../protocol/messages.js';
import { store, stored, storedKeys, unstore } from '../../ui/browser/storage.js';
import { handMatchOf, type HandMatch } from './hand-match.js';
import { firstReleaseColumnsIn } from './headers.js';
import { idsOf, readRoster } from './roster.js';

export interface KeptList {
  text: string;
  /** By player's id. Null says that the player is nobody on the list. */
  matches: Record<number, HandMatch | null>;
  /** When the server deletes the class, in milliseconds since 1970. */
  deletedAt?: number;
}

interface LastList {
  text: string;
  /** The first release kept only this list, with one class's matches as rows by player's id. */
  picks?: { code: string; rows: Record<number, number | null> };
}

const HOLDS = 'class list';
const OF_A_CLASS = 'list-of-class:';

/** Gives undefined for what is absent, and throws a `GameError` for what is damaged. */
function read<Kept>(key: string): Kept | undefined {
  const kept = stored(key);
  return kept ? unseal<Kept>(HOLDS, kept) : undefined;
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

const readIfWhole = <Kept>(key: string) => unlessFaulty(() => read<Kept>(key));

/** A list may have been stored half-written. Its text is still kept, for the teacher to finish. */
const readIfList = (...list: Parameters<typeof readRoster>) =>
  unlessFaulty(() => readRoster(...list));

export class ListStore {
  /** `name` is the dashboard's `storage`. */
  constructor(private readonly name: string) {}

  get lastText(): string {
    return readIfWhole<LastList>(this.lastKey)?.text ?? '';
  }

  set lastText(text: string) {
    if (text.trim()) store(this.lastKey, seal<LastList>(HOLDS, { text }));
    else unstore(this.lastKey);
  }

  private get lastKey(): string {
    return `class-list:${this.name}`;
  }

  /** A class with no `openedAt` is from the first release, where it was shown that release's one list. */
  read({ code, openedAt }: Pick<Overview, 'code' | 'openedAt'>): KeptList | undefined {
    this.moveFirstReleaseList(openedAt ? undefined : code);
    return read<KeptList>(this.keyOf(code));
  }

  /** Says whether it was kept. */
  write(code: string, list: KeptList): boolean {
    return store(this.keyOf(code), seal(HOLDS, list));
  }

  remove(code: string): void {
    unstore(this.keyOf(code));
  }

  /** Children's names are not kept for a class that the server no longer has. */
  removeExpired(): void {
    for (const key of storedKeys(OF_A_CLASS))
      if ((readIfWhole<KeptList>(key)?.deletedAt ?? Infinity) < Date.now()) unstore(key);
  }

  private keyOf(code: string): string {
    return `${OF_A_CLASS}${code}:${this.name}`;
  }

  /** It goes to the class that its matches were made in or, if it has none, to `otherwise`. */
  private moveFirstReleaseList(otherwise?: string): void {
    const { text = '', picks } = readIfWhole<LastList>(this.lastKey) ?? {};
    const code = picks?.code || otherwise;
    if (!picks || !code) return;
    // More headers are known now, so a line that was once counted as a pupil may no longer be.
    const [then, now] = [
      readIfList(text, ENGLISH, firstReleaseColumnsIn),
      readIfList(text, ENGLISH),
    ];
    const matches: KeptList['matches'] = {};
    for (const [id, row] of Object.entries(picks.rows)) {
      if (row === null) matches[Number(id)] = null;
      if (row === null || !then?.pupils[row]) continue;
      const match = handMatchOf(then, row);
      const found =
        now?.pupils.findIndex((pupil) =>
          idsOf(now, pupil).some((each) => match.ids.includes(each)),
        ) ?? -1;
      matches[Number(id)] = now && found >= 0 ? handMatchOf(now, found) : match;
    }
    if (this.write(code, { text, matches })) this.lastText = text;
  }
}
