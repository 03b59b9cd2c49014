import { unpackBank } from '../../src/banks/packed.ts';
import { GAMES } from '../../src/games/index.ts';
import { Room } from '../../src/server/room/room.ts';

const loaded = await Promise.all(
  GAMES.map(async ({ tag, load }) => [tag, await load.serverRules()]),
);
const SERVER_RULES = new Map(loaded);

/** What a room is made from, with no server around it. */
export const setupFrom = (code, { bank, ...created }) => ({
  code,
  created,
  serverRules: SERVER_RULES.get(created.game),
  own: bank ? unpackBank(bank) : undefined,
});

export const roomFrom = (code, created) => new Room(setupFrom(code, created));
