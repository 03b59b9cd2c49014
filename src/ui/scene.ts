// What passes between the runtime and a game's drawing: the runtime gives a `Scene` to the game's
// `GameRenderer`.
import type { TemplateResult } from 'lit';
import type { GameTypes } from '../engine/game.js';
import type { Review } from '../engine/questions/record.js';
import type { Snapshot } from '../engine/snapshot.js';
import type { Translator } from '../engine/translator.js';
import type { Confirmation } from './frame/confirmation.js';
import type { SoundName } from './play/synth.js';

/** One step in presenting what happened: something to say, a sound, a wait, or all three. */
export interface Beat {
  words?: string;
  sound?: SoundName;
  /** How long it takes. The view from before stays up until every beat has had its time. */
  ms?: number;
}

/** Everything that a game draws its play from. */
export interface Scene<T extends GameTypes> {
  t: Translator;
  view: T['view'];
  /** While `acting`, this is the view that is to follow. Otherwise it is the same as `view`. */
  next: T['view'];
  /** What last happened. */
  happenings: T['happening'][];
  /** Those happenings are still being acted out, over the view from before them. */
  acting: boolean;
  /** What this device may do now. It is empty while `acting`. */
  actions: T['action'][];
  /**
   * For a moment after a press, the button that takes its place waits, so a double press acts once.
   */
  resting: boolean;
  paused: boolean;
  /** The commentary, which is the words of the latest beats. */
  words: string;
  /** Each seat's review, once the match is over. */
  review?: Review[];
  matchId: string;
  /** The id of the game's element. */
  owner: string;
  /** The options that the page gives, without what the players have chosen. */
  pageOptions: T['options'];
  /** The match was made from a link, such as a friend's challenge. */
  isFromLink: boolean;
  isGraded: boolean;
  /** The page lets the game keep things in this browser. */
  mayStore: boolean;
  /** An unchecked answer may be kept in this tab. */
  keepsUncheckedAnswers: boolean;
  /** A server is the referee, and `seat` is this device's. */
  isRemote: boolean;
  /** The name of the player on another device whom the game is waiting for. */
  waitingFor?: string;
  now(): number;
  send(action: T['action']): void;
  /** Plays moves that were made on another board, as one. */
  relay(actions: T['action'][]): void;
  /** Goes back to an earlier save of this match, to take back moves over a call. */
  rewind(saved: string): void;
  /** The one seat that this device plays, where others play elsewhere. */
  seat?: number;
  takeSeat(seat?: number): void;
  /** Asks the player first. The question is withdrawn if the match ends meanwhile. */
  confirm(confirmation: Confirmation): void;
  /** It is false once a gradebook's limit on games is reached, and `restart` then does nothing. */
  mayRestart: boolean;
  /** Leaves this match for a new one with the same players, and these choices. */
  restart(choices: Record<string, string>): void;
}

/** Draws a game's play, and puts what happens into words, sounds and time. */
export interface GameRenderer<T extends GameTypes> {
  /** Turns happenings into beats. Given none, it says how things stand. */
  beats(happenings: T['happening'][], view: T['view'], t: Translator, isPaused?: boolean): Beat[];
  draw(scene: Scene<T>): TemplateResult;
  /** What the last screen shows under the standings, and in place of the questions' review. */
  drawEnding?(scene: Scene<T>): { under?: unknown; beside?: unknown };
  /** What to ask before Play again, if leaving the last screen would lose something. */
  warnBeforeLeaving?(scene: Scene<T>): Omit<Confirmation, 'proceed'> | undefined;
  /** Stores whatever the game keeps of an ended match besides its result, such as a high score. */
  keep?(ended: Snapshot<T>, mayStore: boolean): void;
  /**
   * Whether the match is played over a call, where each device plays only the seat that it takes.
   */
  isSpreadOut?(view: T['view']): boolean;
  print?(view: T['view'], t: Translator, root: ParentNode): Promise<void>;
  /** The match time at which the clock in the bar runs out, or null for no clock. */
  limitMs(view: T['view']): number | null;
  /** Downloads what the opening position can be drawn without. It is the second step of loading. */
  loadRest?(): Promise<unknown>;
  /** Downloads what only some matches need, as soon as such a match opens. */
  loadFor?(view: T['view']): Promise<unknown> | undefined;
  /** Whether this match has questions. Only a game whose questions are optional needs to say. */
  asksQuestions?(view: T['view']): boolean;
}
