import { GAMES } from '../../src/games/index.ts';
import { Room } from '../../src/server/room/room.ts';

const loaded = await Promise.all(
  GAMES.map(async ({ tag, load }) => [tag, await load.serverRules()]),
);
const SERVER_RULES = new Map(loaded);

/** A room with no server around it, made from the first entry of its log. */
export const roomFrom = (code, created) => new Room(code, created, SERVER_RULES.get(created.game));
