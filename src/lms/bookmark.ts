// What a platform keeps for a learner between visits, in `cmi.suspend_data`.
import { compactedSaves, type Compaction } from '../engine/compaction.js';
import type { GameTypes } from '../engine/game.js';
import { seal, unseal, type Saved } from '../engine/save.js';
import { squeeze, unsqueeze } from '../engine/squeeze.js';
import type { Translator } from '../engine/translator.js';
import type { Attempts } from './attempts.js';

/** SCORM 1.2 allows 4,096 characters, and the second edition of 2004 only this many. */
const LONGEST_BOOKMARK = 4000;

export interface Bookmark {
  attempts: Attempts;
  /** As `restore()` takes it. */
  save?: string;
}

export interface Played<T extends GameTypes> {
  tag: string;
  compaction: Compaction<T>;
  options: T['options'];
  t: Translator;
}

interface Kept<State> {
  attempts: Attempts;
  saved?: Saved<State>;
}

const holding = (tag: string) => `${tag} bookmark`;

/** `holdsGame` is false for a position that is too large even with no history. */
export function writeBookmark<T extends GameTypes>(
  { attempts, save }: Required<Bookmark>,
  { tag, compaction, options, t }: Played<T>,
): { data: string; holdsGame: boolean } {
  const write = (saved?: Saved<T['state']>) =>
    squeeze(seal<Kept<T['state']>>(holding(tag), { attempts, saved }));
  for (const saved of compactedSaves(
    unseal<Saved<T['state']>>(tag, save),
    compaction,
    options,
    t,
  )) {
    const data = write(saved);
    if (data.length <= LONGEST_BOOKMARK) return { data, holdsGame: true };
  }
  return { data: write(), holdsGame: false };
}

/** A bookmark that was sent again may end in a space: see `Outbox`. */
const unpack = <State>(data: string, tag: string) =>
  unseal<Kept<State>>(holding(tag), unsqueeze(data.trim()));

/** The scores can be read even where the game cannot. */
export const attemptsIn = (data: string, tag: string) => unpack(data, tag).attempts;

export function readBookmark<T extends GameTypes>(
  data: string,
  { tag, compaction, options }: Played<T>,
): Bookmark {
  const { attempts, saved } = unpack<T['state']>(data, tag);
  if (saved) compaction.expand?.(saved.state, options);
  return { attempts, save: saved && seal(tag, saved) };
}
