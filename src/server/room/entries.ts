// A room is its log. Each entry says what was asked; what came of it is worked out by the rules.
import type { Opening, Order, Request } from '../../protocol/messages.js';

/**
 * Raise this whenever an old log would no longer play out as it did, and keep the old rule for the
 * entries of the old format.
 *
 * In format 1, a question that was cut short was marked wrong, and a player who came back took over
 * a computer's work on their puzzle, and stayed out of a final round in which they had been
 * skipped.
 */
export const LOG_FORMAT = 2;

/** The first entry of every log. */
export interface RoomCreated extends Omit<Opening, 'token'> {
  format: number;
  /** The hash of the opener's token. */
  key: string;
  /** Milliseconds since 1970. */
  deletedAt: number;
  /** Milliseconds since 1970. Format 1 did not record it. */
  openedAt?: number;
}

/** One game for the whole room, which each of its tables plays. */
export interface Round {
  seed: string;
  /** Its matches' ids are made from this, as the seed must not be shown. */
  id: string;
  /** What the game's `prepare` found. */
  prepared?: unknown;
}

type RequestOf<Type> = Extract<Request, { type: Type }>;

export type Command =
  | { type: 'join'; key: string; name: string; process: string }
  /** `refund` is the time that they lost to a server's outage. */
  | { type: 'here'; member: number; process: string; refund: number }
  | { type: 'gone'; member: number; process: string }
  | { type: 'leave'; member: number }
  | (RequestOf<'move'> & { member: number })
  /** A deadline or a computer's move has fallen due. */
  | { type: 'tick'; matchId: string }
  | (RequestOf<'start'> & { round: Round })
  | (RequestOf<'arrange'> & { seed: string })
  | (Exclude<Order, { type: 'start' | 'arrange' }> & {
      /** The member who gave the order, unless it was a teacher. */
      by?: number;
      /** The member whom it is about was connected. */
      isPresent?: boolean;
    });

export type Entry = Command & {
  /** The time on the service's clock, which stands still through an outage. */
  at: number;
  /**
   * It is given only where it is not the first entry's, as in a room that was open during an
   * upgrade.
   */
  format?: number;
};
