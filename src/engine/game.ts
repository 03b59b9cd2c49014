import type { Answerer } from './questions/answerer.js';
import type { Bank } from './questions/question.js';
import type { Mark, Review } from './questions/record.js';
import type { ExtraTime } from './questions/timing.js';
import type { Random } from './random.js';
import type { Seat } from './seats.js';
import type { CommonOptions } from './settings.js';
import type { Standing } from './standings.js';
import type { Translator } from './translator.js';

export type EndReason = 'won' | 'time' | 'quit';

/** Every action is some seat's. `player` may be left out when only one seat can take it. */
export interface Action {
  type: string;
  player?: number;
}

/** Whether the rules need their question provider to apply an action. */
export const isQuestionAction = (action: Action) => ['ask', 'answer'].includes(action?.type);

/** A state is plain JSON, so that saving it needs no help from the game. */
export interface GameState {
  seats: Seat[];
  ending: EndReason | null;
}

/** The types that tell one game from another. */
export interface GameTypes {
  options: CommonOptions;
  state: GameState;
  action: Action;
  happening: { type: string };
  view: object;
}

/** All that a rule may use from outside its state. */
export interface RuleContext {
  /** The game's clock, in milliseconds. */
  now: number;
  random: Random;
  /** A save names a teacher's questions, but does not hold the bank. */
  bank?: Bank;
  /** Words the questions, and the reason that an answer cannot be read. */
  t: Translator;
}

/** Slow work that the rules want done outside them. Its result comes back to `receive`. */
export interface Job {
  id: string;
  run(signal?: AbortSignal): Promise<unknown>;
}

/** The parts of a state that hold its time limits. */
export interface Limits {
  /** Each seat's extra time, in a match that asks questions. */
  pupils?: { extraTime: ExtraTime }[];
  /** The whole game's limit. It is given only while it can fairly be lengthened. */
  clock?: { limitMs: number | null };
}

/** The whole game is to be longer, or one player's questions are. */
export type Extension = { ms: number } | { seat: number; extraTime: ExtraTime };

/** A game's rules. They change the state in place; the match guards the way in. */
export interface Game<T extends GameTypes> {
  tag: string;
  /** Gives the seed, if the options bring one in some other way than `seed`. */
  seedOf?(options: T['options']): string | undefined;
  /** Throws a `bad-setting` error for options that it cannot use. */
  setUp(options: T['options'], seed: string, t: Translator): T['state'];
  /** The actions that are open now. Each names its player. */
  actions(state: T['state']): T['action'][];
  apply(state: T['state'], action: T['action'], context: RuleContext): T['happening'][];
  /** The next reading of the clock at which something happens unprompted. */
  deadline(state: T['state']): number | null;
  /** Does whatever is due at the deadline. */
  expire(state: T['state'], context: RuleContext): T['happening'][];
  /** The seats in order, as the code for timed questions sees them. It is empty if none are asked. */
  answerers?(state: T['state']): Answerer[];
  /** A seat's answers so far, in a match that asks questions. */
  marksOf?(state: T['state'], seat: number): Mark[];
  limits?(state: T['state']): Limits;
  /** A game without this can always be paused. */
  canPause?(state: T['state']): boolean;
  /** Settles whatever is open, just before the match ends early. */
  quit(state: T['state'], context: RuleContext): T['happening'][];
  computerAction(state: T['state']): T['action'] | null;
  jobs?(state: T['state']): Job[];
  /** Takes in the result of one of its jobs. */
  receive?(state: T['state'], id: string, result: unknown): T['happening'][];
  /** Names what the seat `viewer` may see; with none, what the players' one screen may show. */
  view(state: T['state'], viewer?: number): T['view'];
  /** Names what that same viewer may be told of some happenings. `state` is as they left it. */
  happeningsFor(state: T['state'], happenings: T['happening'][], viewer?: number): T['happening'][];
  standings(state: T['state']): Standing[];
  /** How each player did on questions, in seat order. */
  review(state: T['state']): Review[];
}
