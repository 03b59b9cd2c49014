import { unpackBank, type OwnQuestions } from '../../banks/packed.js';
import type { GameTypes } from '../../engine/game.js';
import { fixedInRooms } from '../../engine/options.js';
import type { ServerRules } from '../../engine/server-rules.js';
import { toNumber } from '../../engine/settings.js';
import { ENGLISH, type Translator } from '../../engine/translator.js';
import type { GameDefinition } from '../../games/definition.js';
import { gameOf } from '../../games/index.js';
import { createTranslator } from '../../i18n/translator.js';
import type { RoundResult } from '../../protocol/messages.js';
import type { RoomCreated, Round } from './entries.js';
import type { Player, Table } from './table.js';

/** Someone who has joined a room. A teacher is not a member. */
export interface Member extends Player {
  /** The hash of their token. */
  key: string;
  /** The table that they will sit at next. */
  group: number;
  /** Where they sit in this round. */
  place?: { table: Table; seat: number };
  /**
   * Their results in the rounds before this one, by round. Those from before they joined are
   * absent.
   */
  earlier: (RoundResult & { score: number | null })[];
}

/** Everything that a room's log has come to. */
export class Room {
  readonly definition: GameDefinition;
  /** The teacher's own questions, with their pictures. */
  readonly own?: OwnQuestions;
  /** The opener's language, in which the rules word questions for the whole room. */
  readonly t: Translator;
  /** Everyone who has ever joined, by id. */
  readonly everyone: Member[] = [];
  readonly byKey = new Map<string, Member>();
  /** This round's tables, by their match's id. */
  readonly tables = new Map<string, Table>();
  round?: Round;
  rounds = 0;
  /** How many times play has been started, for a new round or for latecomers. */
  starts = 0;
  /** The key that may give orders. At a table, it passes on if the opener leaves. */
  hostKey: string;
  /** How many sit at a table. */
  size: number;
  isPaused = false;
  isLocked = false;
  isClosed = false;
  /** The time of the latest entry. */
  at = 0;

  constructor(
    readonly code: string,
    readonly created: RoomCreated,
    readonly serverRules: ServerRules<GameTypes>,
  ) {
    this.definition = gameOf(created.game);
    this.own = created.bank === undefined ? undefined : unpackBank(created.bank);
    this.t = created.language ? createTranslator(created.language) : ENGLISH;
    this.hostKey = created.key;
    this.size = Math.min(created.size ?? Infinity, this.definition.seating.most);
  }

  static async from(code: string, created: RoomCreated): Promise<Room> {
    return new Room(code, created, await gameOf(created.game).load.serverRules());
  }

  get isClass(): boolean {
    return this.created.kind === 'class';
  }

  get members(): Member[] {
    return this.everyone.filter(({ out }) => !out);
  }

  get playing(): Table[] {
    return [...this.tables.values()].filter(({ match }) => !match.over);
  }

  /** The people at a table, in seat order. */
  membersAt(table: Table): Member[] {
    return table.members.map(({ id }) => this.everyone[id]!);
  }

  /** The member's result in this round. */
  resultOf({ place }: Member): Member['earlier'][number] {
    if (!place) return { score: null, topics: [] };
    const { table, seat } = place;
    return {
      ...table.resultOf(seat),
      table: table.number,
      topics: table.topicsOf(seat),
      wasAbsent: table.isAbandoned(seat) && !table.moves[seat],
    };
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
