// The states of a game's element, and the requests that move it between them.
//
//   From                   On                                       To
//   ---------------------  ---------------------------------------  -------------------------------
//   setup, offer, error    `open` or `start` must wait              loading
//   not playing, not room  `open`: the page gives new settings      setup; offer, if there is a save;
//                                                                   playing, with autostart
//   not room               `start`, `restore`                       playing
//   offer                  Resume                                   playing
//   playing, offer         Play again, New game                     setup; offer, if another save waits
//   playing                another tab takes the match up           offer
//   not playing, not room  bad settings, or a failed download       error
//   any                    a room's code, or Play on several…       room
//   room                   the room is left                         loading, and then `open`
//
// In `room` the server starts each match. In `playing` and `room` a failure is only a notice.
import type { GameError } from '../engine/errors.js';
import type { GameTypes } from '../engine/game.js';
import type { LocalMatch } from './match/local-match.js';
import type { Session } from './match/session.js';
import type { RoomClient } from './room/room-client.js';

export type State<T extends GameTypes> =
  /** The page, some code, the questions or a deal is on its way. */
  | { name: 'loading' }
  /** No game can start until the settings change. */
  | { name: 'error'; error: GameError }
  | { name: 'setup' }
  /** A saved game waits for Resume or New game. */
  | { name: 'offer'; match: LocalMatch<T>; isInOtherTab: boolean }
  /** A match that is refereed in this page is on screen. It may be over. */
  | { name: 'playing'; session: Session<T> }
  /** The element is at a live room's door or inside it. There is no session between matches. */
  | { name: 'room'; client: RoomClient<T>; session?: Session<T> };

/** Each of these may have to wait for a download. It is then judged by the state that it finds. */
export type Request = { type: 'open' } | { type: 'start' } | { type: 'restore'; saved: string };
