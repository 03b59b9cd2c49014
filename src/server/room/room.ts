import type { OwnQuestions } from '../../banks/packed.js';
import type { Game, GameTypes } from '../../engine/game.js';
import { isSprint } from '../../engine/pace.js';
import type { ServerRules, SprintServerRules } from '../../engine/server-rules.js';
import { toNumber } from '../../engine/settings.js';
import { ENGLISH, type Translator } from '../../engine/translator.js';
import type { GameDefinition } from '../../games/definition.js';
import { gameOf } from '../../games/index.js';
import { createTranslator } from '../../i18n/translator.js';
import type { Correction } from '../../protocol/classes/corrections.js';
import type { PlayedGame } from '../../protocol/messages.js';
import { fixedInRooms } from '../../protocol/room-options.js';
import { ClassQuestions } from './class-questions.js';
import type { RoomCreated, Round } from './entries.js';
import { QuestionRecorder } from './question-recorder.js';
import type { Player, Result, Table, TableRules } from './table.js';

/** Someone who has joined a room. A teacher is not a member. */
export interface Member extends Player {
  /** The hash of their token or, in a lasting class, what that knows them by. */
  key: string;
  /** The table that they will sit at next. */
  group: number;
  /** Where they sit in this round. */
  place?: { table: Table; seat: number };
  /** Their results in the rounds before this one, by round. Those that they missed are absent. */
  earlier: Result[];
}

export const hasPlayed = ({ place, earlier }: Member) => !!place || earlier.length > 0;

export const tableSizeOf = ({ size, game }: RoomCreated) =>
  Math.min(size ?? Infinity, gameOf(game).seating.most);

/** What a room is made from. A class that is given another game is made afresh. */
export interface RoomSetup {
  code: string;
  created: RoomCreated;
  serverRules: ServerRules<GameTypes>;
  /** The teacher's own questions, with their pictures. */
  own?: OwnQuestions;
}

export async function setupOf(
  code: string,
  created: RoomCreated,
  own?: OwnQuestions,
): Promise<RoomSetup> {
  return { code, created, own, serverRules: await gameOf(created.game).load.serverRules() };
}

/** What changes in a room, apart from its members and tables. */
export interface RoomProgress {
  /** It is absent until the room's present game is first started. */
  round?: Round;
  rounds: number;
  /** How many times the class has been given another game. */
  edition?: number;
  /** What the rounds before the last such change played. */
  pastGames?: PlayedGame[];
  /** How many teams there are. */
  teams?: number;
  hidesNames?: boolean;
  /** How many of its class's corrections the room has heard of, and those that matter to it. */
  correctionCount?: number;
  corrections?: Correction[];
  /** How many times play has been started, for a new round or for latecomers. */
  starts: number;
  /** How many have ever joined, which is the next one's id. */
  joined: number;
  /** The key that may give orders. At a table, it passes on if the opener leaves. */
  hostKey: string;
  /** How many sit at a table. */
  size: number;
  isPaused: boolean;
  isLocked: boolean;
  isClosed: boolean;
  /** The time of the latest entry. */
  at: number;
}

/** The result of someone who had no table in a round. */
export const NO_RESULT: Result = { score: null, topics: [] };

/** How a room stands. */
export class Room implements RoomProgress, TableRules {
  readonly code: string;
  readonly created: RoomCreated;
  readonly serverRules: ServerRules<GameTypes>;
  /** In a sprint, these are the `serverRules` too. */
  readonly sprint?: SprintServerRules<GameTypes>;
  readonly own?: OwnQuestions;
  readonly definition: GameDefinition;
  readonly classQuestions?: ClassQuestions;
  readonly recorder: QuestionRecorder;
  readonly game: Game<GameTypes>;
  /** The opener's language, in which the rules word questions for the whole room. */
  readonly t: Translator;
  /** The members by id, with those who have left or were removed. */
  readonly everyone = new Map<number, Member>();
  readonly byKey = new Map<string, Member>();
  /** This round's tables, by their match's id. */
  readonly tables = new Map<string, Table>();
  round?: Round;
  rounds = 0;
  edition?: number;
  pastGames?: PlayedGame[];
  teams?: number;
  hidesNames?: boolean;
  correctionCount?: number;
  corrections?: Correction[];
  starts = 0;
  joined = 0;
  hostKey: string;
  size: number;
  isPaused = false;
  isLocked = false;
  isClosed = false;
  at = 0;

  constructor({ code, created, serverRules, own }: RoomSetup) {
    this.code = code;
    this.created = created;
    this.sprint = isSprint(created.options) ? serverRules.sprint : undefined;
    this.serverRules = this.sprint ?? serverRules;
    this.own = own;
    this.definition = gameOf(created.game);
    if (created.ofClass) {
      const { review = [] } = created.ofClass;
      const corrections = () => this.corrections ?? [];
      this.classQuestions = new ClassQuestions(own?.questions ?? [], review, corrections);
    }
    this.recorder = new QuestionRecorder(this.classQuestions);
    this.game = this.serverRules.gameWith?.(this.recorder) ?? this.serverRules.game;
    this.t = created.language ? createTranslator(created.language) : ENGLISH;
    this.hostKey = created.key;
    this.size = tableSizeOf(created);
  }

  get isClass(): boolean {
    return this.created.kind === 'class';
  }

  /** It belongs to a lasting class, which keeps its pupils' work. */
  get keepsWork(): boolean {
    return !!this.created.ofClass;
  }

  get isHomework(): boolean {
    return !!this.created.ofClass?.attempt;
  }

  get isClassSprint(): boolean {
    return this.isClass && !!this.sprint;
  }

  get isOnOneTrack(): boolean {
    return this.isClass && !!this.sprint?.sharesTrack;
  }

  /** The class has gone on to a game other than the one that this object was made for. */
  get isOutdated(): boolean {
    return this.edition !== this.created.edition;
  }

  get presentGame(): PlayedGame {
    const { game, title } = this.created;
    return { game, title, isSprint: this.sprint && true };
  }

  /** What each round played. */
  get games(): PlayedGame[] {
    const { rounds, pastGames, presentGame } = this;
    return Array.from({ length: rounds }, (_, round) => pastGames?.[round] ?? presentGame);
  }

  get members(): Member[] {
    return [...this.everyone.values()].filter(({ out }) => !out);
  }

  get playing(): Table[] {
    return [...this.tables.values()].filter(({ match }) => !match.over);
  }

  add(member: Member): void {
    this.everyone.set(member.id, member);
    this.byKey.set(member.key, member);
  }

  /** Drops all trace of someone who has no seat in this round. */
  forget({ id, key }: Member): void {
    this.everyone.delete(id);
    this.byKey.delete(key);
  }

  /** Adds a table to this round, and seats its members. */
  addTable(table: Table): void {
    this.tables.set(table.matchId, table);
    for (const [seat, { id }] of table.members.entries())
      this.everyone.get(id)!.place = { table, seat };
  }

  /** The member's result in the latest round. */
  resultOf({ place, earlier }: Member): Result {
    return place ? place.table.resultOf(place.seat) : (earlier[this.rounds - 1] ?? NO_RESULT);
  }

  /** The options for a table of so many people. Computers take only free seats, or needed ones. */
  optionsFor(people: number, computers?: number): GameTypes['options'] {
    const { options } = this.created;
    const { least, most } = this.definition.seating;
    const wanted = computers ?? (toNumber(options.computers) || 0);
    return {
      ...options,
      ...fixedInRooms(this.definition.options),
      players: people,
      computers: Math.max(least - people, Math.min(wanted, most - people)),
      questionBank: this.own?.questions,
    };
  }
}
