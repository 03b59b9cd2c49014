// The state machine of a game's element. `LifeCycle` does the work that leads to each event, and
// `nextState` alone decides what follows from it.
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

export type LifeCycleEvent<T extends GameTypes> =
  | { type: 'waiting' }
  | { type: 'failed'; error: GameError }
  | { type: 'settings-passed' }
  | { type: 'no-save-found' }
  | { type: 'save-found'; match: LocalMatch<T>; isInOtherTab: boolean }
  | { type: 'match-opened'; session: Session<T> }
  | { type: 'match-closed' }
  | { type: 'room-entered'; client: RoomClient<T> }
  | { type: 'room-left' };

export const sessionIn = <T extends GameTypes>(state: State<T>) =>
  'session' in state ? state.session : undefined;

/** Whether a match or a room has the screen. Nothing about the next game may take it from them. */
export const isOccupied = ({ name }: { name: string }) => name === 'playing' || name === 'room';

export function nextState<T extends GameTypes>(
  state: State<T>,
  event: LifeCycleEvent<T>,
): State<T> {
  const unlessOccupied = (next: State<T>) => (isOccupied(state) ? state : next);
  switch (event.type) {
    case 'waiting':
      return unlessOccupied({ name: 'loading' });
    case 'failed':
      return unlessOccupied({ name: 'error', error: event.error });
    case 'settings-passed':
      return state.name === 'error' ? { name: 'setup' } : state;
    case 'no-save-found':
      return unlessOccupied({ name: 'setup' });
    case 'save-found':
      return unlessOccupied({
        name: 'offer',
        match: event.match,
        isInOtherTab: event.isInOtherTab,
      });
    case 'match-opened':
      return { ...(state.name === 'room' ? state : { name: 'playing' }), session: event.session };
    case 'match-closed':
      return state.name === 'room' ? { name: 'room', client: state.client } : { name: 'loading' };
    case 'room-entered':
      return { name: 'room', client: event.client, session: sessionIn(state) };
    case 'room-left':
      return { name: 'loading' };
  }
}
