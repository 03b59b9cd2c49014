import type { RoomDoor } from '../../protocol/classes/records.js';
import type { Ticket } from './tickets.js';

/** Makes the element of a room's game, for one of the server's own pages. With a ticket it goes straight in. */
export function createRoomGame({ code, game, lang }: RoomDoor, ticket?: Ticket): HTMLElement {
  // The game is all that such a page has, so after a reload the pupil can type straight away.
  const element = Object.assign(document.createElement(game), { ticket, autofocus: true });
  element.setAttribute('server', '.');
  element.setAttribute('room', code);
  // The room's questions are in its opener's language, and so is the rest.
  element.setAttribute('lang', lang);
  return element;
}
