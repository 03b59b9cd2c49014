import type { ErrorCode } from '../engine/errors.js';
import type { EndReason } from '../engine/game.js';
import type { Answered } from '../engine/questions/record.js';
import type { Standing } from '../engine/standings.js';

export interface GameDetail {
  /** The game's tag. */
  game: string;
  /** Before play begins, the id that the next match will have. */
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
 * Tells companions that a game's standings are worth reading again, as after a restore.
 * @internal
 */
export const SHOWN = 'chalkplay-shown';

/**
 * Tells kits that a game has come into the page, or has changed its `device`.
 * @internal
 */
export const ARRIVED = 'chalkplay-arrived';

/** @internal */
export function emit(source: Element, name: string, detail: object = {}): void {
  const copy = JSON.parse(JSON.stringify(detail));
  source.dispatchEvent(new CustomEvent(name, { detail: copy, bubbles: true, composed: true }));
}
