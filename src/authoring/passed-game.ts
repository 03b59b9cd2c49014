// A server's builder passes its game to /teach in the same tab, with no file in between. The game
// goes in the browser's database, as its pictures may be too large for anywhere else.
import { del, get, set } from 'idb-keyval';
import { unpredictableText } from '../engine/random.js';
import type { Project } from '../packaging/project.js';
import { keepInTab, keptInTab } from '../ui/browser/storage.js';
import { database, inDatabase } from './database.js';

/** The screen of /teach that is to take the game. */
export type Taker = 'play' | 'library';

interface PassedGame {
  /** Tells this tab's game from one that another tab has passed since. */
  id: string;
  project: Project;
}

const keyOf = (taker: Taker) => `passed-game:${taker}`;

/** Gives false if the browser would not keep the game. */
export async function passGame(taker: Taker, project: Project): Promise<boolean> {
  const key = keyOf(taker);
  const passed: PassedGame = { id: unpredictableText(), project };
  const isStored = await inDatabase(() => set(key, passed, database()).then(() => true));
  keepInTab(key, isStored && passed.id);
  return !!keptInTab(key);
}

/** Gives the game only once, so that a reload does not act on it again. */
export async function takePassedGame(taker: Taker): Promise<Project | undefined> {
  const key = keyOf(taker);
  const id = keptInTab<string>(key);
  if (!id) return undefined;
  keepInTab(key);
  const passed = await inDatabase(() => get<PassedGame>(key, database()));
  if (passed?.id !== id) return undefined;
  await inDatabase(() => del(key, database()));
  return passed.project;
}
