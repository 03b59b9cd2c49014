import type { Game, GameTypes, RuleContext } from './game.js';
import type { QuestionProvider } from './questions/provider.js';
import type { Review } from './questions/record.js';
import type { ExtraTime } from './questions/timing.js';
import type { SprintRules } from './sprint/settings.js';
import type { Grading } from './sprint/tally.js';

/** How one player is doing, in terms that compare across tables. */
export interface Scorecard {
  /** From 0 to 1. */
  progress: number;
  /** Higher ranks first; each number breaks a tie in the one before. */
  merit: number[];
  /** What a leaderboard shows, by name. */
  figures: Record<string, number>;
}

/** The circumstances in which a player's turn is skipped. */
export interface Skipping {
  /** They are still connected, so they may yet take their next turn. */
  isPresent: boolean;
  /** Their question has just been withdrawn, so it is neither right nor wrong. */
  isQuestionWithdrawn: boolean;
}

/** The usual times for `actingMs`: one step of a walk, and a throw, a card or a jump. */
export const ACTING_MS = { step: 160, event: 1000 };

/** What a game's rules add so that its players can be on different devices. */
export interface ServerRules<T extends GameTypes> {
  game: Game<T>;
  /** What takes the place of these rules in a sprint, if the game has one. */
  sprint?: SprintServerRules<GameTypes>;
  /** The same game with another provider, through which a room stores its questions and verdicts. */
  gameWith?(questions: QuestionProvider): Game<T>;
  /** About how long a device takes to act a happening out, which a computer waits for. */
  actingMs(happening: T['happening']): number;
  /**
   * The options for every game after a room's first, where the same ones would repeat its answer.
   */
  optionsToPlayAgain?(options: T['options']): T['options'];
  /** Does the slow work that all the tables of a round share. What it finds is plain JSON. */
  prepare?(options: T['options'], solve: (task: unknown) => Promise<unknown>): Promise<unknown>;
  /** Does a task that `prepare` asked for. The server calls it on a thread of its own. */
  solve?(task: unknown): unknown;
  /** Turns what `prepare` found into options for a table, and a change to its state once dealt. */
  usePrepared?(found: unknown): { options: T['options']; amend(state: T['state']): void };
  /**
   * The view that is sent to a seat. Unless `isWhole`, it may leave out what the device already
   * has. `isRoundOver` is false while some other table is still playing.
   */
  view(state: T['state'], seat: number, isWhole: boolean, isRoundOver: boolean): T['view'];
  /**
   * The fields of the view that can differ for a seat whose move it is. All else is built once for
   * the table, as the view of seat -1, which is an onlooker.
   */
  privateFields?: string[];

  /** Takes back the player's open question with no mark, and says whether they had one. */
  withdrawQuestion?(state: T['state'], seat: number): boolean;
  /** Ends the turn of a player who is not taking it. A question that is still open is missed. */
  skip(state: T['state'], seat: number, context: RuleContext, how: Skipping): T['happening'][];
  /** Settles whatever a computer could not finish for the player. */
  handOver(state: T['state'], seat: number, context: RuleContext): T['happening'][];
  /** Copies a board that the player has to themselves, before a computer plays on it. */
  copyOwnWork?(state: T['state'], seat: number): unknown;
  /** Lets a returning player play on. `ownWork` is that copy, if a computer had their seat. */
  takeBack(state: T['state'], seat: number, ownWork?: unknown): void;
  /** Whether the player has finished, in a game where they can before the match does. */
  isDone?(state: T['state'], seat: number): boolean;
  /** Whether a player in a game with no questions can be given extra time, at tables of `size`. */
  hasExtraTime?(options: T['options'], size: number): boolean;
  allowTime(state: T['state'], seat: number, extra: ExtraTime, options: T['options']): void;
  /** How the player is doing, for the class's leaderboard. */
  scorecard(state: T['state'], seat: number): Scorecard;
}

/** Why a pupil in a sprint may need their teacher. */
export type Concern = 'stuck' | 'guessing';

/** In a sprint everyone plays at once and sees only their own answers, and anyone may join late. */
export interface SprintServerRules<T extends GameTypes> extends ServerRules<T> {
  /** Seats never affect each other, so a whole class plays at one table. */
  sharesTrack: boolean;
  /** Throws a `bad-setting` error for options that a sprint cannot use. */
  readRules(options: T['options']): SprintRules;
  /** The `privateFields` of a seat's view, without the cost of building the rest. */
  ownFields(state: T['state'], seat: number): object;
  reviewOf(state: T['state'], seat: number): Review;
  gradingOf(state: T['state'], seat: number): Grading;
  /** Counts the seat's answers again, after some of their verdicts have been changed. */
  recount(state: T['state'], seat: number): void;
  addSeat(
    state: T['state'],
    name: string,
    context: RuleContext,
    questions: QuestionProvider,
  ): T['happening'][];
  concernOf(state: T['state'], seat: number, now: number): Concern | undefined;
  /** What a projector needs besides each pupil's points, to draw a shared track. */
  layoutOf(state: T['state']): object;
}
