import type { Ticket } from './tickets.js';

/**
 * Tells a page that its game has left a room, or its door, and is about to go back to its own set-up.
 * @internal
 */
export const LEFT_ROOM = 'chalkplay-left-room';

/**
 * Tells a page that its game's room is playing some other game. A page that puts that game in its
 * place cancels the event.
 * @internal
 */
export const OTHER_GAME = 'chalkplay-other-game';

/**
 * Tells a page that its game's room has turned this device away. The detail is the `Refused`. A page
 * that says why in its own way cancels the event.
 * @internal
 */
export const TURNED_AWAY = 'chalkplay-turned-away';

/**
 * Tells a page that its game has come to its last screen, or has left it. The detail says whether it
 * is there. Unlike `game-end`, it comes again after a reload.
 * @internal
 */
export const LAST_SCREEN = 'chalkplay-last-screen';

/** @internal */
export interface OtherGame {
  game: string;
  ticket: Ticket;
}
