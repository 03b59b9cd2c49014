// A new quick game takes the last one's place with no question asked, so this browser keeps the way
// back to that one's results for as long as the server keeps them.
import type { ClassPass } from '../../components/class-dashboard/class-pass.js';
import type { Overview } from '../../protocol/messages.js';
import { store, stored, storedKeys, unstore } from '../../ui/browser/storage.js';

/** This is stored, so its property names must not change. */
export interface EarlierGame extends ClassPass {
  title: string;
  /** Milliseconds since 1970. */
  deletedAt: number;
}

const PREFIX = 'quick-game:';
/** A room that the server has not described is taken to last this long. */
const DAY_MS = 24 * 60 * 60 * 1000;

export function keepEarlierGame(pass: ClassPass, overview?: Overview): void {
  const { title = '', deletedAt = Date.now() + DAY_MS } = overview ?? {};
  const game: EarlierGame = { ...pass, title, deletedAt };
  store(PREFIX + pass.code, JSON.stringify(game));
}

export const forgetEarlierGame = ({ code }: ClassPass) => unstore(PREFIX + code);

function read(key: string): EarlierGame | undefined {
  try {
    return JSON.parse(stored(key)!) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Gives the latest first, and forgets those that the server will have deleted. */
export function readEarlierGames(): EarlierGame[] {
  const games: EarlierGame[] = [];
  for (const key of storedKeys(PREFIX)) {
    const game = read(key);
    if (game && game.deletedAt > Date.now()) games.push(game);
    else unstore(key);
  }
  return games.sort((a, b) => b.deletedAt - a.deletedAt);
}
