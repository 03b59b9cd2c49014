// What a server and its devices say to each other.
import type { Action, GameTypes } from '../engine/game.js';
import type { Values } from '../engine/phrase.js';
import type { Prose } from '../engine/questions/prose.js';
import type { Posed, WorkedAnswer } from '../engine/questions/question.js';
import type { Review } from '../engine/questions/record.js';
import type { ExtraTime } from '../engine/questions/timing.js';
import type { Concern, Scorecard } from '../engine/server-rules.js';
import type { Snapshot } from '../engine/snapshot.js';
import type { Language } from '../engine/translator.js';
import type { Changes } from './changes.js';

/**
 * A room's code has no vowels, so that no code spells a word, and nothing that looks like another
 * sign.
 */
export const CODE_SIGNS = 'BCDFGHJKMNPQRSTVWXZ34679';
export const CODE_LENGTH = 6;
export const LONGEST_NICKNAME = 40;
export const MOST_TEAMS = 8;

/** Reads a room's code as people type it: in any case, and perhaps in two halves. */
export const tidyCode = (typed: string) => typed.replace(/[\s-]/g, '').toUpperCase();

/**
 * The body of `POST /rooms`, which is answered with an `Opened`. Sent to `POST /rooms/CODE/game`, it
 * gives a class that is open already its next game.
 */
export interface Opening {
  game: string;
  /** One table that its opener plays at, or a teacher's many. */
  kind: 'table' | 'class';
  /** A secret that the opener makes up. The server keeps only its hash. */
  token: string;
  options: Record<string, unknown>;
  /** A packed bank. */
  bank?: string;
  /** The opener's language, in which the rules word questions for the whole room. */
  language?: Pick<Language, 'tag' | 'translations'>;
  /** How many sit at each of a class's tables. */
  size?: number;
  /** What the teacher calls a class's game, which names its column in a gradebook. */
  title?: string;
}

export interface Opened {
  code: string;
}

export interface Refused {
  refused: string;
  /** The reason in English. With `values`, a device can word it in its own language. */
  message: string;
  values?: Values;
}

/**
 * These are for the host of a table or the teacher of a class, though anyone can skip an idle host.
 */
export type Order =
  /**
   * `starts` is how many there have been, so that a repeat starts nothing. With `isLate`, those who
   * are waiting join the present round, even if everyone else has finished it.
   */
  | { type: 'start'; starts: number; computers?: number; isLate?: boolean }
  | { type: 'pause' | 'resume' | 'end' | 'close' }
  | { type: 'skip' | 'replace' | 'remove'; member: number }
  | { type: 'removeMany'; members: number[] }
  /**
   * The newcomer's device takes the member's seat, and the newcomer is removed. The member's old
   * device is from then on refused with `noSeat`, whose values have `handedOver`.
   */
  | { type: 'transferSeat'; member: number; newcomer: number }
  | { type: 'rename'; member: number; name: string }
  | { type: 'seat'; member: number; group: number }
  | { type: 'arrange'; size: number }
  | { type: 'time'; member: number; extraTime: ExtraTime }
  /** Deals everyone into so many teams at random. With 0 there are none. */
  | { type: 'teams'; count: number }
  | { type: 'team'; member: number; team: number }
  | { type: 'hideNames'; hidesNames: boolean }
  | { type: 'lock'; isLocked: boolean };

/** Each is sent as an `ask` event, and acknowledged with a `Reply`. */
export type Request =
  /** With a name it joins, unless the token has a seat already. With no game it is a teacher's. */
  | { type: 'enter'; code: string; token: string; game?: string; name?: string }
  /** `number` counts this seat's moves from 0, so that none is made twice. */
  | { type: 'move'; matchId: string; number: number; action: Action }
  | { type: 'picture'; name: string }
  /** A teacher asks for the questions that the class missed most. */
  | { type: 'missed' }
  | { type: 'leave' }
  /** Takes the seat back from a computer, for a player who never lost their connection. */
  | { type: 'return' }
  | Order;

/** The reply to a move may bring its `news`, in place of a `playChanges` event. */
export type Reply =
  | Refused
  | { refused?: undefined; picture?: string; news?: PlayChanges; missed?: MissedQuestion[] };

interface MissCount {
  missed: number;
  asked: number;
  /** Each pupil had their own numbers. The counts are of them all, and the rest is of one dealing. */
  isExample?: boolean;
}

export interface MissedSummary extends MissCount {
  prompt: Prose;
}

export interface MissedQuestion extends MissCount {
  question: Posed;
  solution: WorkedAnswer;
  /** The commonest first. They are pupils' own words, which the teacher reads before the class does. */
  wrongAnswers: { said: Prose; count: number }[];
}

export interface Person {
  id: number;
  name: string;
  isAway: boolean;
  /** Their seat in the match that they are playing, or last played. */
  seat?: number;
  /** A computer is playing for them. */
  isReplaced: boolean;
  /** They have finished, though their table may not have. */
  isDone: boolean;
}

interface RoomSummary {
  code: string;
  game: string;
  kind: Opening['kind'];
  isSprint?: boolean;
  /**
   * The room belongs to a lasting class, whose own page is the way in and out. Nobody can leave it,
   * or be renamed or given extra time in it. Homework is a table for one, with no host. The way
   * into a platform's activity is its link in the course.
   */
  ofClass?: { id: string; isHomework: boolean; isActivity?: boolean };
  starts: number;
  /** Some table is playing. */
  isUnderWay: boolean;
  /** Where the server can be reached from other devices, if it knows better than the page. */
  address?: string;
}

/** The `room` event: what a player knows of the room. */
export interface RoomView extends RoomSummary {
  you: number;
  /** The opener or, while they are away, the first player who is not. */
  host?: number;
  /** Those at the same table. In a class on one track, it lists only the player themselves. */
  people: Person[];
  team?: number;
  /** Where they came, once a sprint at several tables is over. */
  classPlace?: { place: number; count: number };
}

/** The `play` event. One that is not whole leaves out what the one before it had. */
export interface Play<T extends GameTypes = GameTypes> {
  snapshot: Snapshot<T>;
  happenings: T['happening'][];
  isWhole: boolean;
  seat: number;
  /** How many moves this seat has made. */
  moves: number;
  /** The seats whose move it is. */
  awaited: number[];
  /** At a friends' table, the seat that has kept it waiting too long. */
  idleSeat?: number;
  /** The game's clock. */
  now: number;
}

/** The `playChanges` event: how a `play` differs from the one before, and what has happened. */
export type PlayChanges = [ofTable: Changes, ofSeat: Changes, happenings: Play['happenings']];

/** How a pupil did, or is doing, in one round. It is all but empty if they had no table. */
export interface RoundResult extends Partial<Scorecard> {
  table?: number;
  points?: number;
  topics: Review['topics'];
  /** Their team in that round, which a later dealing of teams leaves as it was. */
  playedFor?: number;
  /** They were given a seat, but made no move, and either went or had come late. */
  wasAbsent?: boolean;
}

/** A pupil, with their result in the present round. */
export interface PupilOverview extends Person, RoundResult {
  /** The table that they will sit at next. */
  group: number;
  team?: number;
  concern?: Concern;
  isAwaited: boolean;
  /** Their table is waiting for them alone, and they have pressed nothing for some time. */
  isIdle: boolean;
  hasLeft: boolean;
  /** They left or dropped out before they had finished, and have not come back. */
  hasAbandonedSeat: boolean;
  extraTime: ExtraTime;
  /** Their score in each round, from the first. */
  scores: (number | null)[];
  /** Their result in each round, from the first to the one before this. */
  earlier: RoundResult[];
}

/** What one round played. */
export interface PlayedGame {
  game: string;
  title?: string;
  isSprint?: boolean;
}

export interface SprintOverview {
  goal: number | null;
  /** The whole class plays on one track, so it has no tables to arrange. */
  isOnOneTrack: boolean;
  /** What the game's projector draws that track from, once it has been dealt. */
  layout?: object;
  /** The time left, while it is under way. */
  leftMs?: number;
  missed: MissedSummary[];
}

/** The `class` event: what the teacher knows. */
export interface Overview extends RoomSummary {
  title?: string;
  sprint?: SprintOverview;
  /** What each round played, from the first. */
  games: PlayedGame[];
  /** The class has been given a game that it is yet to start. */
  isNextGameReady: boolean;
  /** How many teams there are. */
  teams?: number;
  /** The projector names only the top few. */
  hidesNames: boolean;
  /** A score is out of at least this many questions. */
  minQuestions: number;
  size: number;
  mostAtTable: number;
  round: number;
  isPaused: boolean;
  isLocked: boolean;
  hasExtraTime: boolean;
  /** Milliseconds since 1970. */
  deletedAt: number;
  openedAt?: number;
  pupils: PupilOverview[];
  /** Whether each table's match is over. */
  areOver: boolean[];
}

/** What a device says as it connects. Pages of the first release say nothing. */
export interface Handshake {
  /** It can be sent changes, in place of whole views. */
  takesChanges?: boolean;
}

/** The events that a server sends to a device. */
export interface ServerEvents {
  room(view: RoomView): void;
  play(play: Play): void;
  playChanges(changes: PlayChanges): void;
  class(overview: Overview): void;
  classChanges(changes: Changes): void;
  /** This device no longer has a place in the room. */
  out(why: Refused): void;
}
