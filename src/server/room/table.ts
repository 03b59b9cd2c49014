import type { Action, GameTypes } from '../../engine/game.js';
import { dealMatch, matchesAction, type Match } from '../../engine/match.js';
import type { Review } from '../../engine/questions/record.js';
import type { ExtraTime } from '../../engine/questions/timing.js';
import type { Scorecard, ServerRules } from '../../engine/server-rules.js';
import type { Translator } from '../../engine/translator.js';
import { refuse } from '../refusal.js';

export type Happening = GameTypes['happening'];

/** What a table needs to know about each person who sits at it. */
export interface Player {
  id: number;
  name: string;
  extraTime: ExtraTime;
  /** The process that they were last connected to, unless they were seen to go. */
  process?: string;
  out?: 'left' | 'removed';
}

/** How long a computer waits after the last thing was acted out, so that people can follow. */
const THINKING_MS = 900;

interface TableSetup {
  serverRules: ServerRules<GameTypes>;
  options: GameTypes['options'];
  prepared: unknown;
  t: Translator;
  matchId: string;
  /** Its place among the round's tables, from 0. */
  number: number;
  members: Player[];
}

/** How a pupil stands, for their teacher. */
interface Result extends Scorecard {
  points: number;
  score: number | null;
}

/** One match of a room, with its clock. Times called `at` are on the service's clock. */
export class Table {
  readonly match: Match<GameTypes>;
  readonly matchId: string;
  /** The people, in seat order. Computers sit after them. */
  readonly members: Player[];
  /** How many moves each of them has made. */
  readonly moves: number[];
  /** The actions that are open, which every check and view needs. */
  open: Action[] = [];

  private readonly serverRules: ServerRules<GameTypes>;
  private pausedAt?: number;
  /** When a computer will next move, on the game's clock. */
  private computerDue?: number;
  /** By seat, the results of those whom a computer has replaced, since its play is not theirs. */
  private readonly resultsAtHandOver = new Map<number, Result>();
  /** By seat, for the same players: what they go back to if they return. */
  private readonly workAtHandOver = new Map<number, unknown>();
  /** The seats whose players went before they had finished, and did not come back in time. */
  private readonly vacated = new Set<number>();
  /** By seat, on the game's clock: since when the table has waited for it with nothing pressed. */
  private waitingSince = new Map<number, number>();

  constructor(
    private readonly setup: TableSetup,
    /** When the game's clock would have read 0. */
    private origin: number,
  ) {
    const { serverRules, options, prepared, members, matchId, t } = setup;
    const found = serverRules.usePrepared?.(prepared);
    const players = members.map(({ name }) => name);
    this.match = dealMatch(
      serverRules.game,
      { ...options, ...found?.options, players },
      { bank: options.questionBank, t },
    );
    this.serverRules = serverRules;
    this.matchId = matchId;
    this.members = members;
    this.moves = members.map(() => 0);
    if (found) this.match.amend(found.amend);
    for (const [seat, { extraTime, process }] of members.entries()) {
      this.allowTime(seat, extraTime);
      if (!process) this.vacate(seat);
    }
    this.refresh([]);
  }

  get number(): number {
    return this.setup.number;
  }

  get isPaused(): boolean {
    return this.pausedAt !== undefined && !this.match.over;
  }

  /** The seats that have an action open. */
  get awaited(): number[] {
    return [...new Set(this.open.map(({ player }) => player!))];
  }

  /** When something will next happen unprompted. */
  get dueAt(): number | undefined {
    const due = Math.min(this.match.deadline ?? Infinity, this.computerDue ?? Infinity);
    return this.isPaused || due === Infinity ? undefined : this.origin + due;
  }

  /**
   * The one player whom the table is waiting for, with no clock to end the wait, and since when.
   */
  get wait(): { seat: number; since: number } | undefined {
    const [seat, other] = this.awaited.filter(
      (each) => this.members[each] && !this.isReplaced(each),
    );
    if (seat === undefined || other !== undefined) return undefined;
    const question = this.match.openQuestionOf(seat);
    if (question && question.allowedMs !== null) return undefined;
    return { seat, since: this.origin + this.waitingSince.get(seat)! };
  }

  /**
   * The seat that the table has been waiting for since `idleMs` ago or more. A pause does not
   * count.
   */
  idleSeatAt(at: number, idleMs: number): number | undefined {
    const { wait } = this;
    return wait && (this.pausedAt ?? at) - wait.since >= idleMs ? wait.seat : undefined;
  }

  clockAt(at: number): number {
    return this.match.over ? this.match.ms : (this.pausedAt ?? at) - this.origin;
  }

  isReplaced(seat: number): boolean {
    return this.resultsAtHandOver.has(seat);
  }

  isAbandoned(seat: number): boolean {
    return this.vacated.has(seat) || this.isReplaced(seat);
  }

  /** Notes that the seat's player has gone, unless they had finished. */
  vacate(seat: number): void {
    if (!this.isDone(seat)) this.vacated.add(seat);
  }

  /** The seat has nothing more to do, though others may have. */
  isDone(seat: number): boolean {
    return this.match.over || this.match.read((state) => !!this.serverRules.isDone?.(state, seat));
  }

  resultOf(seat: number): Result {
    if (this.isReplaced(seat)) return this.resultsAtHandOver.get(seat)!;
    const { points, score } = this.match.standings().find(({ player }) => player === seat)!;
    return {
      ...this.match.read((state) => this.serverRules.scorecard(state, seat)),
      points,
      score,
    };
  }

  topicsOf(seat: number): Review['topics'] {
    return this.match.read((state) => this.serverRules.game.review(state))[seat]!.topics;
  }

  /** Refuses a move that is not this seat's to make, and otherwise names the seat in it. */
  check(seat: number, number: number, action: Action): Action {
    if (number !== this.moves[seat]) refuse('stale');
    if (this.isPaused) refuse('paused');
    const own = { ...action, player: action.player ?? seat };
    const isOpen = own.player === seat && this.open.some((offer) => matchesAction(offer, own));
    return isOpen && !this.isReplaced(seat) ? own : refuse('notOpen');
  }

  move(action: Action, at: number): Happening[] {
    this.moves[action.player!]!++;
    this.waitingSince.delete(action.player!);
    return this.refresh(this.match.play(action, this.clockAt(at)));
  }

  tick(at: number): Happening[] {
    const now = this.clockAt(at);
    const happenings = this.match.advance(now);
    const action = now >= (this.computerDue ?? Infinity) && this.match.computerAction();
    if (!action) return this.refresh(happenings);
    this.computerDue = undefined;
    return this.refresh([...happenings, ...this.match.play(action, now)]);
  }

  /** Unlike the match's own pause, it stops an open question's clock too. */
  pause(at: number): Happening[] {
    this.pausedAt ??= at;
    return [];
  }

  resume(at: number): Happening[] {
    this.origin += at - (this.pausedAt ?? at);
    this.pausedAt = undefined;
    return [];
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
    this.waitingSince.delete(seat);
    return this.refresh([...expired, ...skipped]);
  }

  replace(seat: number, at: number, spared: number[]): Happening[] {
    const { expired } = this.interrupt(at, spared);
    if (this.isDone(seat)) return this.refresh(expired);
    const handedOver = this.match.amend((state, context) => {
      const happenings = this.serverRules.handOver(state, seat, context);
      if (!this.isReplaced(seat))
        this.workAtHandOver.set(seat, this.serverRules.copyOwnWork?.(state, seat));
      this.resultsAtHandOver.set(seat, this.resultOf(seat));
      state.seats[seat]!.computer = true;
      return happenings;
    });
    return this.refresh([...expired, ...handedOver]);
  }

  /** Puts a returning player's game back as they left it, as far as it is theirs alone. */
  takeBack(seat: number): void {
    this.match.amend((state) =>
      this.serverRules.takeBack(state, seat, this.workAtHandOver.get(seat)),
    );
  }

  /** Gives a returning player their seat back, and any question time that an outage took. */
  welcome(seat: number, at: number, refund: number): Happening[] {
    if (this.isDone(seat)) return [];
    this.match.amend((state) => {
      state.seats[seat]!.computer = false;
    });
    this.match.refund(seat, refund);
    this.resultsAtHandOver.delete(seat);
    this.workAtHandOver.delete(seat);
    this.vacated.delete(seat);
    this.waitingSince.set(seat, this.clockAt(at));
    return this.refresh([]);
  }

  rename(seat: number, name: string): void {
    this.match.amend((state) => {
      state.seats[seat]!.name = name;
    });
  }

  allowTime(seat: number, extra: ExtraTime): void {
    this.match.amend((state) => this.serverRules.allowTime(state, seat, extra, this.setup.options));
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
    const { seats } = match;
    this.open = match.actions();
    this.waitingSince = new Map(
      this.awaited.map((seat) => [seat, this.waitingSince.get(seat) ?? match.ms]),
    );
    const wait = happenings.reduce(
      (sum, each) => sum + this.serverRules.actingMs(each),
      THINKING_MS,
    );
    const isComputerAwaited = this.open.some(({ player }) => seats[player!]!.computer);
    // A person's move does not put off one that a racing computer is about to make.
    if (isComputerAwaited) this.computerDue ??= match.ms + wait;
    else this.computerDue = undefined;
    return happenings;
  }
}
