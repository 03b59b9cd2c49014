// The DOM events that games fire: the public `game-*` ones, and two that only Chalkplay listens
// for.
import type { ErrorCode } from '../engine/errors.js';
import type { EndReason } from '../engine/game.js';
import type { Answered } from '../engine/questions/record.js';
import type { Standing } from '../engine/standings.js';

export interface GameDetail {
  /** The game's tag. */
  game: string;
  /** Before play begins, this is the id that the next match will have. */
  matchId: string;
}

/** What each event's `detail` holds besides `game` and `matchId`. */
export interface GameDetails {
  'game-start': { players: string[] };
  'game-change': Record<never, never>;
  'game-answer': Omit<Answered, 'type'>;
  'game-score': Omit<Standing, 'rank'>;
  'game-end': { reason: EndReason; ms: number; standings: Standing[] };
  'game-error': { code: ErrorCode; message: string };
}

export type GameEventMap = {
  [Name in keyof GameDetails]: CustomEvent<GameDetail & GameDetails[Name]>;
};

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merges into the DOM's map
  interface GlobalEventHandlersEventMap extends GameEventMap {}
}

/**
 * Tells the elements that watch a game, such as a winners board, to read its standings again, as
 * after a restore.
 * @internal
 */
export const STANDINGS_CHANGED = 'chalkplay-shown';

/**
 * Tells kits that a game has come into the page, or has changed its `device`.
 * @internal
 */
export const GAME_CONNECTED = 'chalkplay-arrived';

/**
 * Fires an event with a copy of `detail`, so that a listener cannot change the game through it.
 * @internal
 */
export function emit(source: Element, name: string, detail: object = {}): void {
  const copy = JSON.parse(JSON.stringify(detail));
  source.dispatchEvent(new CustomEvent(name, { detail: copy, bubbles: true, composed: true }));
}
