// A quick game in any tab takes the last one's place with no question asked, so this browser keeps
// the way back to each one's results for as long as the server keeps them.
import type { Overview } from '../../protocol/messages.js';
import { store, stored, storedKeys, unstore } from '../../ui/browser/storage.js';
import type { ClassPass } from './class-pass.js';

/** This is stored, so its property names must not change. */
export interface EarlierGame extends ClassPass {
  title: string;
  /** Milliseconds since 1970. */
  deletedAt: number;
}

const PREFIX = 'quick-game:';
/** A room that the server has not described is taken to last this long. */
const DAY_MS = 24 * 60 * 60 * 1000;

/** A room in which nothing has been played has no results to go back to, and is not kept. */
export function keepEarlierGame(pass: ClassPass, overview?: Overview): void {
  if (overview?.round === 0) return;
  const key = PREFIX + pass.code;
  const { title = '', deletedAt = Date.now() + DAY_MS } = overview ?? read(key) ?? {};
  const game: EarlierGame = { ...pass, title, deletedAt };
  store(key, JSON.stringify(game));
}

/** A link with the right code and a wrong token must not remove the way back that works. */
export function forgetEarlierGame({ code, token }: ClassPass): void {
  if (read(PREFIX + code)?.token === token) unstore(PREFIX + code);
}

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
