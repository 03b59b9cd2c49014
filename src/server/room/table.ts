import type { Action, Game, GameTypes } from '../../engine/game.js';
import { dealMatch, Match, matchesAction } from '../../engine/match.js';
import { chargeTime } from '../../engine/questions/answerer.js';
import type { QuestionProvider } from '../../engine/questions/provider.js';
import { tallyTopics, type Mark } from '../../engine/questions/record.js';
import {
  readMinQuestions,
  type ExtraTime,
  type QuestionOptions,
} from '../../engine/questions/timing.js';
import { unseal } from '../../engine/save.js';
import type { Concern, ServerRules, SprintServerRules } from '../../engine/server-rules.js';
import type { Grading } from '../../engine/sprint/tally.js';
import type { Standing } from '../../engine/standings.js';
import type { Translator } from '../../engine/translator.js';
import type { RoundResult } from '../../protocol/messages.js';
import { refuse } from '../refusal.js';
import type { Happening } from './entries.js';

/** What a table needs to know about each person who sits at it. */
export interface Player {
  id: number;
  name: string;
  extraTime: ExtraTime;
  team?: number;
  /** The process that they were last connected to, unless they were seen to go. */
  process?: string;
  out?: 'left' | 'removed';
}

/** What all of a room's tables play by. */
export interface TableRules {
  serverRules: ServerRules<GameTypes>;
  sprint?: SprintServerRules<GameTypes>;
  game: Game<GameTypes>;
  recorder: QuestionProvider;
  t: Translator;
  keepsWork: boolean;
}

interface TableSetup {
  rules: TableRules;
  options: GameTypes['options'];
  matchId: string;
  /** Which of the room's rounds it plays, from 0. */
  round: number;
  /** Its place among the round's tables, from 0. */
  number: number;
  members: Player[];
}

/** How a pupil did, or is doing, in one round. */
export type Result = RoundResult & { score: number | null };

/** What one entry did at one table. */
export interface Change {
  table: Table;
  happenings: Happening[];
}

/** By seat. Each `answer` happening stands for one of its player's latest marks. */
export function countNewMarks({ happenings }: Change): Map<number, number> {
  const counts = new Map<number, number>();
  for (const { type, player } of happenings as { type: string; player: number }[])
    if (type === 'answer') counts.set(player, (counts.get(player) ?? 0) + 1);
  return counts;
}

/** What a table keeps about each person's seat, beside the match's own state. */
interface SeatState {
  /** How many moves they have made. */
  moves: number;
  /** They went before they had finished, and have not come back. */
  isVacated?: boolean;
  /** They joined a sprint that had begun, perhaps too near its end to answer anything. */
  isLate?: boolean;
  /** Once they have left, or while a computer has the seat: their own result, and their work. */
  handOver?: { result: Pick<Result, 'points' | 'score'>; work?: unknown };
  /** On the game's clock: since when the table has waited for them with nothing pressed. */
  waitingSince?: number;
  /** Where work is kept: how long they have worked, and when on the game's clock they last did. */
  workedMs?: number;
  workedAt?: number;
}

/** A table's own state, as plain JSON. */
export interface TableState {
  /** When the game's clock would have read 0. */
  origin: number;
  pausedAt?: number;
  /** When a computer will next move, on the game's clock. */
  computerDue?: number;
  seats: SeatState[];
}

/** How long a computer waits after the last thing was acted out, so that people can follow. */
const THINKING_MS = 900;

/** A longer time between two moves was not all spent on the game. */
const LONGEST_THOUGHT_MS = 120_000;

const isAmong = (open: Action[], action: Action) =>
  open.some(
    (offer) =>
      offer.player === action.player && offer.type === action.type && matchesAction(offer, action),
  );

function countWork(seat: SeatState, now: number): void {
  const { workedMs = 0, workedAt = 0 } = seat;
  seat.workedMs = workedMs + Math.min(Math.max(0, now - workedAt), LONGEST_THOUGHT_MS);
  seat.workedAt = now;
}

/** One match of a room, with its clock. Times called `at` are on the service's clock. */
export class Table {
  readonly matchId: string;
  readonly round: number;
  readonly number: number;
  /** The people, in seat order. Computers sit after them. */
  readonly members: Player[];
  /** The actions that are open, which every check and view needs. */
  open: Action[] = [];
  /** The seats that have an action open. */
  awaited: number[] = [];

  private readonly rules: TableRules;
  private readonly serverRules: ServerRules<GameTypes>;
  private readonly game: Game<GameTypes>;
  private readonly options: GameTypes['options'];
  /** By seat. Each stands until play changes it, so those of a finished match stand for good. */
  private results: Result[] = [];
  /** These are kept for as long as the results are, as each result needs them. */
  private standings?: Standing[];

  private constructor(
    setup: TableSetup,
    readonly match: Match<GameTypes>,
    readonly state: TableState,
  ) {
    this.matchId = setup.matchId;
    this.round = setup.round;
    this.number = setup.number;
    this.members = setup.members;
    this.rules = setup.rules;
    this.serverRules = setup.rules.serverRules;
    this.game = setup.rules.game;
    this.options = setup.options;
  }

  /** `prepared` is what the game's `prepare` found for the round. */
  static deal(setup: TableSetup, prepared: unknown, origin: number): Table {
    const { rules, options, members } = setup;
    const found = rules.serverRules.usePrepared?.(prepared);
    const players = members.map(({ name }) => name);
    const inputs = { bank: options.questionBank, t: rules.t };
    const match = dealMatch(rules.game, { ...options, ...found?.options, players }, inputs);
    if (found) match.amend(found.amend);
    const table = new Table(setup, match, { origin, seats: members.map(() => ({ moves: 0 })) });
    for (const [seat, { extraTime, process }] of members.entries()) {
      table.allowTime(seat, extraTime);
      if (!process) table.vacate(seat);
    }
    table.refresh([]);
    return table;
  }

  static restore(setup: TableSetup, savedMatch: string, state: TableState): Table {
    const { game, t } = setup.rules;
    const inputs = { bank: setup.options.questionBank, t };
    const table = new Table(setup, new Match(game, unseal(game.tag, savedMatch), inputs), state);
    table.refresh([]);
    return table;
  }

  get isPaused(): boolean {
    return this.state.pausedAt !== undefined && !this.match.over;
  }

  /** When something will next happen unprompted. */
  get dueAt(): number | undefined {
    const due = Math.min(this.match.deadline ?? Infinity, this.state.computerDue ?? Infinity);
    return this.isPaused || due === Infinity ? undefined : this.state.origin + due;
  }

  /**
   * The one player whom the table is waiting for, with no clock to end the wait, and since when.
   */
  get wait(): { seat: number; since: number } | undefined {
    if (this.rules.sprint) return undefined;
    const [seat, other] = this.awaited.filter(
      (each) => this.members[each] && !this.isReplaced(each),
    );
    if (seat === undefined || other !== undefined) return undefined;
    const question = this.match.openQuestionOf(seat);
    if (question && question.allowedMs !== null) return undefined;
    return { seat, since: this.state.origin + this.state.seats[seat]!.waitingSince! };
  }

  /**
   * The seat that the table has been waiting for since `idleMs` ago or more. A pause does not
   * count.
   */
  idleSeatAt(at: number, idleMs: number): number | undefined {
    const { wait } = this;
    return wait && (this.state.pausedAt ?? at) - wait.since >= idleMs ? wait.seat : undefined;
  }

  clockAt(at: number): number {
    return this.match.over ? this.match.ms : (this.state.pausedAt ?? at) - this.state.origin;
  }

  movesOf(seat: number): number {
    return this.state.seats[seat]!.moves;
  }

  isReplaced(seat: number): boolean {
    return !!this.state.seats[seat]?.handOver;
  }

  isAbandoned(seat: number): boolean {
    return !!this.state.seats[seat]!.isVacated || this.isReplaced(seat);
  }

  /** Notes that the seat's player has gone, unless they had finished. */
  vacate(seat: number): void {
    if (!this.isDone(seat)) this.state.seats[seat]!.isVacated = true;
  }

  noteLateness(seat: number, at: number): void {
    this.state.seats[seat]!.isLate = true;
    if (this.rules.keepsWork) this.state.seats[seat]!.workedAt = this.clockAt(at);
  }

  /** The seat has nothing more to do, though others may have. */
  isDone(seat: number): boolean {
    return this.match.over || this.match.read((state) => !!this.serverRules.isDone?.(state, seat));
  }

  resultOf(seat: number): Result {
    const { handOver, moves, isLate = false } = this.state.seats[seat]!;
    const result = (this.results[seat] ??= {
      ...(handOver?.result ?? this.scorecardOf(seat)),
      table: this.number,
      topics: tallyTopics(this.match.marksOf(seat)),
      ...this.teamOf(seat),
    });
    const team = this.match.over ? {} : this.teamOf(seat);
    return { ...result, ...team, wasAbsent: (this.isAbandoned(seat) || isLate) && !moves };
  }

  gradingOf(seat: number): Grading {
    const { sprint } = this.rules;
    if (sprint) return this.match.read((state) => sprint.gradingOf(state, seat));
    const { length } = this.match.marksOf(seat);
    return length
      ? { outOf: Math.max(length, readMinQuestions(this.options as QuestionOptions)) }
      : {};
  }

  /** Changes the marks that have been given. The pieces stay where those marks took them. */
  regrade(change: (mark: Mark) => void): void {
    for (const [seat, { handOver }] of this.state.seats.entries()) {
      this.match.marksOf(seat).forEach(change);
      this.match.amend((state) => this.rules.sprint?.recount(state, seat));
      this.forgetResults();
      if (handOver && this.match.marksOf(seat).length)
        handOver.result.score = this.scorecardOf(seat).score;
    }
  }

  concernOf(seat: number, at: number): Concern | undefined {
    if (this.match.over || this.isReplaced(seat)) return undefined;
    return this.match.read((state) => this.rules.sprint?.concernOf(state, seat, this.clockAt(at)));
  }

  /** Takes a stored result, in place of one that today's rules would work out. */
  keepResult(seat: number, result: Result): void {
    this.results[seat] = result;
  }

  /** Refuses a move that is not this seat's to make, and otherwise names the seat in it. */
  check(seat: number, number: number, action: Action): Action {
    if (number !== this.movesOf(seat)) refuse('stale');
    if (this.isPaused) refuse('paused');
    const own = { ...action, player: action.player ?? seat };
    const isOpen = own.player === seat && isAmong(this.open, own);
    return isOpen && !this.isReplaced(seat) ? own : refuse('notOpen');
  }

  /** Makes a move that `check` has passed, unless a deadline has overtaken it. */
  move(action: Action, at: number): Happening[] {
    const mover = this.state.seats[action.player!]!;
    mover.moves++;
    mover.waitingSince = undefined;
    if (this.rules.keepsWork) countWork(mover, this.clockAt(at));
    const { match, game } = this;
    const expired = match.advance(this.clockAt(at));
    if (expired.length && !isAmong(match.actions(), action)) return this.refresh(expired);
    // The match's own `play` would list every open action again, only to check this one.
    const happenings = match.amend((state, context) => game.apply(state, action, context));
    return this.refresh([...expired, ...happenings]);
  }

  tick(at: number): Happening[] {
    const now = this.clockAt(at);
    const happenings = this.match.advance(now);
    const action = now >= (this.state.computerDue ?? Infinity) && this.match.computerAction();
    if (!action) return this.refresh(happenings);
    this.state.computerDue = undefined;
    return this.refresh([...happenings, ...this.match.play(action, now)]);
  }

  /** Seats one more person in a sprint that has no computers. */
  addSeat(player: Player, at: number): Happening[] {
    const { sprint, recorder } = this.rules;
    const expired = this.match.advance(this.clockAt(at));
    this.members.push(player);
    this.state.seats.push({ moves: 0 });
    const begun = this.match.amend((state, context) =>
      sprint!.addSeat(state, player.name, context, recorder),
    );
    return this.refresh([...expired, ...begun]);
  }

  /** Unlike the match's own pause, it stops an open question's clock too. */
  pause(at: number): Happening[] {
    this.state.pausedAt ??= at;
    return [];
  }

  resume(at: number): Happening[] {
    this.state.origin += at - (this.state.pausedAt ?? at);
    this.state.pausedAt = undefined;
    return [];
  }

  /** Goes on from a pause or, if nobody saw the player go, from the last thing that happened. */
  carryOn(at: number): Happening[] {
    this.pause(this.state.origin + this.match.ms);
    return this.resume(at);
  }

  /**
   * In `end`, `skip` and `replace`, an open question counts as missed unless its seat is in
   * `spared`.
   */
  end(at: number, spared: number[]): Happening[] {
    const { expired } = this.interrupt(at, spared);
    return this.refresh([...expired, ...this.match.quit()]);
  }

  skip(seat: number, at: number, spared: number[], isPresent: boolean): Happening[] {
    const { expired, isQuestionWithdrawn } = this.interrupt(at, spared);
    if (!this.match.actions().some(({ player }) => player === seat)) return this.refresh(expired);
    const skipped = this.match.amend((state, context) =>
      this.serverRules.skip(state, seat, context, { isPresent, isQuestionWithdrawn }),
    );
    this.state.seats[seat]!.waitingSince = undefined;
    return this.refresh([...expired, ...skipped]);
  }

  replace(seat: number, at: number, spared: number[]): Happening[] {
    const { expired } = this.interrupt(at, spared);
    if (this.isDone(seat)) return this.refresh(expired);
    if (this.rules.sprint) return this.retire(seat, expired);
    const handedOver = this.match.amend((state, context) => {
      const happenings = this.serverRules.handOver(state, seat, context);
      this.forgetResults();
      this.state.seats[seat]!.handOver ??= {
        result: this.scorecardOf(seat),
        work: this.serverRules.copyOwnWork?.(state, seat),
      };
      state.seats[seat]!.computer = true;
      return happenings;
    });
    return this.refresh([...expired, ...handedOver]);
  }

  /**
   * Gives a returning player their seat back, with their game as they left it as far as it is
   * theirs alone, and any question time that an outage took.
   */
  welcome(seat: number, at: number, refund: number): Happening[] {
    const { handOver, moves, workedMs, workedAt } = this.state.seats[seat]!;
    this.match.amend((state) => this.serverRules.takeBack(state, seat, handOver?.work));
    if (this.isDone(seat)) return [];
    this.match.amend((state) => {
      state.seats[seat]!.computer = false;
      chargeTime(this.game.answerers?.(state)[seat], -refund);
    });
    this.state.seats[seat] = { moves, workedMs, workedAt, waitingSince: this.clockAt(at) };
    if (handOver) this.forgetResults();
    return this.refresh([]);
  }

  rename(seat: number, name: string): void {
    this.match.amend((state) => {
      state.seats[seat]!.name = name;
    });
  }

  allowTime(seat: number, extra: ExtraTime): void {
    this.match.amend((state) => this.serverRules.allowTime(state, seat, extra, this.options));
    // In a sprint it can lower their goal.
    if (!this.match.over) this.forgetResults();
  }

  /** Takes someone who has left out of a sprint, with their result as it stands. */
  private retire(seat: number, expired: Happening[]): Happening[] {
    this.forgetResults();
    this.state.seats[seat]!.handOver ??= { result: this.scorecardOf(seat) };
    this.match.amend((state, context) => this.serverRules.handOver(state, seat, context));
    return this.refresh(expired);
  }

  /** Only a sprint has teams. */
  private teamOf(seat: number): Pick<Result, 'playedFor'> {
    return this.rules.sprint ? { playedFor: this.members[seat]!.team } : {};
  }

  private forgetResults(): void {
    this.results = [];
    this.standings = undefined;
  }

  private scorecardOf(seat: number) {
    this.standings ??= this.match.standings();
    const { points, score } = this.standings.find(({ player }) => player === seat)!;
    const scorecard = this.match.read((state) => this.serverRules.scorecard(state, seat));
    return { ...scorecard, points, score };
  }

  /**
   * Brings the clock up to date, and withdraws these seats' questions. One is withdrawn first, as
   * it may be overdue while it waits out an outage, and again after, as the clock can open another.
   */
  private interrupt(at: number, spared: number[]) {
    const withdraw = () => {
      const withdrawn = this.match.amend((state) =>
        spared.map((seat) => this.serverRules.withdrawQuestion?.(state, seat)),
      );
      return withdrawn.includes(true);
    };
    const wasOpen = withdraw();
    const expired = this.match.advance(this.clockAt(at));
    return { expired, isQuestionWithdrawn: withdraw() || wasOpen };
  }

  /** Works out what the table waits for after some happenings, and passes those on. */
  private refresh(happenings: Happening[]): Happening[] {
    const { match } = this;
    this.open = match.actions();
    this.awaited = [...new Set(this.open.map(({ player }) => player!))];
    for (const [seat, each] of this.state.seats.entries())
      each.waitingSince = this.awaited.includes(seat) ? (each.waitingSince ?? match.ms) : undefined;
    if (happenings.length || match.over) this.forgetResults();
    const wait = happenings.reduce(
      (sum, each) => sum + this.serverRules.actingMs(each),
      THINKING_MS,
    );
    const isComputerAwaited = match.read(({ seats }) =>
      this.awaited.some((seat) => seats[seat]!.computer),
    );
    // A person's move does not put off one that a racing computer is about to make.
    if (isComputerAwaited) this.state.computerDue ??= match.ms + wait;
    else this.state.computerDue = undefined;
    return happenings;
  }
}
