import type { Game, GameTypes, RuleContext } from './game.js';
import type { ExtraTime } from './questions/timing.js';
import type { Seating } from './seats.js';

/** How one player is doing, in terms that compare across tables. */
export interface Showing {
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

/** What a game's rules add so that its players can be on different devices. */
export interface ServerRules<T extends GameTypes> {
  game: Game<T>;
  seating: Seating;
  /** What a room settles, whatever its opener asked for. */
  options: T['options'];
  /** Throws a `bad-setting` error for options that the game cannot use. */
  check(options: T['options']): void;
  /** The options for every game after a room's first, where the same ones would repeat its answer. */
  optionsToPlayAgain?(options: T['options']): T['options'];
  /** Slow work, done once for every table of a round. What it finds is plain JSON. */
  prepare?(options: T['options'], solve: (task: unknown) => Promise<unknown>): Promise<unknown>;
  /** Gives a table's options what `prepare` found, and then its state. */
  usePrepared?(found: unknown): { options: T['options']; amend(state: T['state']): void };
  /** `isRoundOver` is false while some other table is still playing. */
  view(state: T['state'], seat: number, isWhole: boolean, isRoundOver: boolean): T['view'];
  /** Whether a question is open that will close by itself. */
  isQuestionTimed?(state: T['state']): boolean;
  /** Takes back the player's open question with no mark, and says whether they had one. */
  withdrawQuestion?(state: T['state'], seat: number): boolean;
  /** Ends the turn of a player who is not taking it. A question that is still open is missed. */
  skip(state: T['state'], seat: number, context: RuleContext, how: Skipping): T['happening'][];
  /** Settles whatever a computer could not finish for the player. */
  handOver(state: T['state'], seat: number, context: RuleContext): T['happening'][];
  /** Where a player has a board to themselves: a copy of it, made before a computer plays on it. */
  copyOwnWork?(state: T['state'], seat: number): unknown;
  /** Lets a returning player play on. `ownWork` is that copy, if a computer had their seat. */
  takeBack(state: T['state'], seat: number, ownWork?: unknown): void;
  /** Where a player can finish before the match does. */
  isDone?(state: T['state'], seat: number): boolean;
  allowTime(state: T['state'], seat: number, extra: ExtraTime, options: T['options']): void;
  showing(state: T['state'], seat: number): Showing;
}

/** What the players' devices add, to make whole views of what they are sent. */
export interface Prediction<T extends GameTypes> {
  /** Puts back what a view left out because the one before had it. */
  complete?(view: T['view'], before: T['view'], happenings: T['happening'][]): T['view'];
  /** What an action will do, where that is certain and worth showing at once. */
  predict?(
    view: T['view'],
    action: T['action'],
  ): { view: T['view']; actions: T['action'][]; happening: T['happening'] } | undefined;
  /** It needs no telling: it was foreseen, or is a rival's small move. */
  isRoutine?(happening: T['happening'], seat: number): boolean;
}
