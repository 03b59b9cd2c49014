import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Translator } from '../engine/translator.js';
import { titleOfGame } from '../games/names.js';
import { LONGEST_NICKNAME, type Refused } from '../protocol/messages.js';
import {
  LAST_SCREEN,
  LEFT_ROOM,
  OTHER_GAME,
  TURNED_AWAY,
  type OtherGame,
} from '../runtime/room/events.js';
import { createRoomGame } from '../runtime/room/room-game.js';
import type { OpenGame, Visit } from './visit.js';
import { LEARN } from './wording.js';

/** A room's own words for these speak of its code, which a class's pupil never sees. */
const describeRefusal = ({ refused, message }: Refused, t: Translator) =>
  refused === 'noRoom' || refused === 'closed' ? t(LEARN.gameClosed) : message;

/** Every way out of the game leads back to the pupil's own page. */
function createClassGame(visit: Visit, open: OpenGame, t: Translator) {
  const name = visit.work!.name.slice(0, LONGEST_NICKNAME);
  const game = createRoomGame(open, {
    code: open.code,
    name,
    token: visit.token!,
    isOfClass: true,
  });
  game.setAttribute('storage', 'off');
  /** An element that has been taken off the page may still hear from its room for a moment. */
  const listen = <Detail>(type: string, react: (detail: Detail) => void) =>
    game.addEventListener(type, (event) => {
      event.preventDefault();
      if (visit.game === open) react((event as CustomEvent<Detail>).detail);
    });
  listen<OtherGame>(OTHER_GAME, (next) => visit.openGame({ ...open, game: next.game }));
  listen<Refused>(TURNED_AWAY, (why) => visit.closeGame(describeRefusal(why, t)));
  listen(LEFT_ROOM, () => visit.closeGame());
  listen<boolean>(LAST_SCREEN, (isThere) => visit.onLastScreen(isThere));
  return game;
}

/** Draws the game that the pupil is in. */
export const drawGame = (visit: Visit, open: OpenGame, t: Translator) =>
  html`<h1 class="unseen">${titleOfGame(open.game, t)}</h1>
    <div class="game">${guard([open], () => createClassGame(visit, open, t))}</div>`;
