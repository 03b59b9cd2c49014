// An entry is one thing that was done in a room. It is stored together with what came of it.
import type { GameTypes } from '../../engine/game.js';
import type { Marked } from '../../engine/questions/marking/dispatch.js';
import type { Question } from '../../engine/questions/question.js';
import type { Correction } from '../../protocol/classes/corrections.js';
import type { Opening, Order, Request } from '../../protocol/messages.js';
import type { ReviewItem } from './class-questions.js';

/**
 * The shape of a stored room's JSON. Raise it, and migrate the older shape, whenever that would no
 * longer read rightly. Formats 1 and 2 were logs, which `released/convert.ts` reads.
 */
export const ROOM_FORMAT = 3;

/** What is settled when a room is opened. Only a class's next game changes any of it. */
export interface RoomCreated extends Omit<Opening, 'token' | 'bank'> {
  format: number;
  /** The hash of the opener's token. A lasting class checks tokens itself. */
  key: string;
  /** Milliseconds since 1970. */
  deletedAt: number;
  /** Milliseconds since 1970. Format 1 did not record it. */
  openedAt?: number;
  /** How many times the class has been given another game. */
  edition?: number;
  /** How far the room's times are ahead of the service's clock, if it came from another store. */
  clockOffset?: number;
  ofClass?: OfClass;
}

/** What ties a room to a lasting class. A room with no attempt is a live game. */
export interface OfClass {
  id: string;
  attempt?: string;
  /** The id of the platform's activity that the room's games are attempts at. */
  activity?: string;
  /** The id of the class's copy of the homework's questions. */
  bank?: string;
  review?: ReviewItem[];
}

export interface StoredOpening {
  created: RoomCreated;
  /** The teacher's questions, packed. */
  bank?: string;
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
  /** The teacher has entered the class, so it is in use though nobody has joined. */
  | { type: 'claim' }
  | { type: 'join'; key: string; name: string; process: string }
  /** `refund` is the time that they lost to a server's outage. */
  | { type: 'here'; member: number; process: string; refund: number }
  | { type: 'gone'; member: number; process: string }
  | { type: 'leave'; member: number }
  | (RequestOf<'move'> & { member: number })
  /** A deadline or a computer's move has fallen due. */
  | { type: 'tick'; matchId: string }
  | (RequestOf<'start'> & { round: Round })
  | (RequestOf<'arrange' | 'teams'> & { seed: string })
  /** Of the class's corrections after the first `from`, those that matter here. It has `count`. */
  | { type: 'correct'; corrections: Correction[]; from: number; count: number }
  /** The class is to play something else. The opening is stored apart from the entry. */
  | { type: 'nextGame'; opening: StoredOpening }
  | (Exclude<Order, { type: 'start' | 'arrange' | 'teams' | 'removeMany' }> & {
      /** The member who gave the order, unless it was a teacher. */
      by?: number;
      /** The member whom it is about was connected. */
      isPresent?: boolean;
    });

export type Entry = Command & {
  /** The time on the service's clock, which stands still through an outage. */
  at: number;
};

export type Happening = GameTypes['happening'];

/** The questions that one entry drew and the verdicts that it reached, each in order. */
export interface QuestionFacts {
  questions?: Question[];
  verdicts?: Marked[];
}

/** An entry, and what came of it. */
export interface RecordedEntry extends QuestionFacts {
  entry: Entry;
  changes: { matchId: string; happenings: Happening[] }[];
}
