// A bookmark is the text that a platform keeps for a learner between sessions. It holds their scores,
// and as much of the saved game as fits.
import { compactedSaves, type Compaction } from '../engine/compaction.js';
import type { GameTypes } from '../engine/game.js';
import { seal, unseal, type Saved } from '../engine/save.js';
import { squeeze, unsqueeze } from '../engine/squeeze.js';
import type { Translator } from '../engine/translator.js';
import type { GameHistory } from './game-history.js';

/** SCORM 1.2 allows 4,096 characters, and the second edition of 2004 only this many. */
const LONGEST_BOOKMARK = 4000;

export interface Bookmark {
  attempts: GameHistory;
  /** The game, as `restore()` takes it. */
  save?: string;
}

export interface BookmarkedGame<T extends GameTypes> {
  tag: string;
  compaction: Compaction<T>;
  options: T['options'];
  t: Translator;
}

/** Platforms already hold bookmarks of this shape, so its fields must keep their names. */
interface StoredBookmark<State> {
  attempts: GameHistory;
  saved?: Saved<State>;
}

const sealLabelOf = (tag: string) => `${tag} bookmark`;

/** `holdsGame` is false for a position that is too large even with no history. */
export function writeBookmark<T extends GameTypes>(
  { attempts, save }: Required<Bookmark>,
  { tag, compaction, options, t }: BookmarkedGame<T>,
): { data: string; holdsGame: boolean } {
  const write = (saved?: Saved<T['state']>) =>
    squeeze(seal<StoredBookmark<T['state']>>(sealLabelOf(tag), { attempts, saved }));
  const whole = unseal<Saved<T['state']>>(tag, save);
  for (const saved of compactedSaves(whole, compaction, options, t)) {
    const data = write(saved);
    if (data.length <= LONGEST_BOOKMARK) return { data, holdsGame: true };
  }
  return { data: write(), holdsGame: false };
}

/** A bookmark that was sent again may end in a space: see `Outbox`. */
const unpack = <State>(data: string, tag: string) =>
  unseal<StoredBookmark<State>>(sealLabelOf(tag), unsqueeze(data.trim()));

/** The scores can be read even where the game cannot. */
export const historyIn = (data: string, tag: string) => unpack(data, tag).attempts;

export function readBookmark<T extends GameTypes>(
  data: string,
  { tag, compaction, options }: BookmarkedGame<T>,
): Bookmark {
  const { attempts, saved } = unpack<T['state']>(data, tag);
  if (saved) compaction.expand?.(saved.state, options);
  return { attempts, save: saved && seal(tag, saved) };
}
