import type { Translator } from '../engine/translator.js';
import { LONGEST_NICKNAME, type Refused } from '../protocol/messages.js';
import { LEFT_ROOM, OTHER_GAME, TURNED_AWAY, type OtherGame } from '../runtime/room/events.js';
import { createRoomGame } from '../runtime/room/room-game.js';
import { tokenOf } from './card.js';
import type { PupilSession } from './pupil-session.js';
import type { OpenGame } from './storage.js';
import { LEARN } from './wording.js';

/** A room's own words for these speak of its code, which a class's pupil never sees. */
const describeRefusal = ({ refused, message }: Refused, t: Translator) =>
  refused === 'noRoom' || refused === 'closed' ? t(LEARN.gameClosed) : message;

/** Makes the element of the game that the pupil is in. Every way out of it leads back to their list. */
export function createClassGame(session: PupilSession, open: OpenGame, t: Translator) {
  const { identity, work } = session;
  const name = work!.name.slice(0, LONGEST_NICKNAME);
  const game = createRoomGame(open, { code: open.code, name, token: tokenOf(identity.card!) });
  game.setAttribute('storage', 'off');
  /** An element that has been taken off the page may still hear from its room for a moment. */
  const listen = <Detail>(type: string, react: (detail: Detail) => void) =>
    game.addEventListener(type, (event) => {
      event.preventDefault();
      if (identity.tab.game === open) react((event as CustomEvent<Detail>).detail);
    });
  listen<OtherGame>(OTHER_GAME, (next) => session.openGame({ ...open, game: next.game }));
  listen<Refused>(TURNED_AWAY, (why) => session.closeGame(describeRefusal(why, t)));
  listen(LEFT_ROOM, () => session.closeGame());
  // So the list has the new score by the time that they go back to it.
  listen('game-end', () => void session.refresh());
  return game;
}
