import type { TemplateResult } from 'lit';
import type { Compaction } from '../engine/compaction.js';
import type { Game, GameTypes } from '../engine/game.js';
import type { Phrase } from '../engine/phrase.js';
import type { Seat, Seating } from '../engine/seats.js';
import type { Prediction } from '../engine/server-rules.js';
import type { GameTag } from '../engine/titles.js';
import type { Translator } from '../engine/translator.js';
import type { KitScript } from '../hardware/script.js';
import type { Snapshot } from '../runtime/match/match-driver.js';
import type { Confirmation } from './frame/confirmation.js';
import type { SoundName } from './play/synth.js';

/** One moment in the telling of what happened. */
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
  /** While acting, the view that is to follow; otherwise the same. */
  next: T['view'];
  /** What last happened. */
  happenings: T['happening'][];
  /** Those happenings are still being acted out, over the view from before them. */
  acting: boolean;
  /** Empty while acting. */
  actions: T['action'][];
  /** For a moment after a press, the button that takes its place waits, so a double press acts once. */
  resting: boolean;
  paused: boolean;
  words: string;
  matchId: string;
  /** The id of the game's element. */
  owner: string;
  isGraded: boolean;
  /** An unchecked answer may be kept in this tab. */
  keepsDrafts: boolean;
  /** A server is the referee, and `seat` is this device's. */
  isRemote: boolean;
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
  /** False once a gradebook's limit on games is reached, when `restart` does nothing. */
  mayRestart: boolean;
  /** Leaves this match for a new one with the same players, and these choices. */
  restart(choices: Record<string, string>): void;
}

/** The part of a game that is loaded for play. */
export interface GameRenderer<T extends GameTypes> {
  game: Game<T>;
  /** Does any slow part of dealing ahead, where it cannot hold the page up. */
  prepare?(options: T['options']): Promise<T['options']> | undefined;
  /** With no happenings, says how things stand. */
  beats(happenings: T['happening'][], view: T['view'], t: Translator): Beat[];
  draw(scene: Scene<T>): TemplateResult;
  /** What the last screen shows under the standings, and in place of the questions' review. */
  drawEnding?(scene: Scene<T>): { under?: unknown; beside?: unknown };
  /** What to ask before Play again, if leaving the last screen would lose something. */
  warnBeforeLeaving?(scene: Scene<T>): Omit<Confirmation, 'proceed'> | undefined;
  /** Keeps what the game keeps of a match besides its result. */
  keep?(ended: Snapshot<T>, mayStore: boolean): void;
  /** Each device plays only the seat that it takes. */
  isSpreadOut?(view: T['view']): boolean;
  print?(view: T['view'], t: Translator, root: ParentNode): Promise<void>;
  /** When the clock in the bar runs out. */
  limitMs(view: T['view']): number | null;
  /** Fetches what the opening screen of play can do without. */
  loadRest?(): Promise<unknown>;
  /** Fetches, at once, what only some matches need. */
  loadFor?(view: T['view']): Promise<unknown>;
  /** The action cannot be taken until that has come. */
  awaitsRest?(action: T['action']): boolean;
}

/** The part of a game that its set-up screen needs. */
export interface GameKind<T extends GameTypes> {
  tag: GameTag;
  words: { tagline: Phrase; howToPlay: Phrase[] };
  seating: Seating;
  /** The set-up screen offers the names that were last entered in this browser. */
  remembersNames?: boolean;
  /** The settings that the page has left to the players. */
  choices?(options: T['options'], t: Translator): Choice[];
  /** Throws a `bad-setting` error for options that the game cannot use. */
  preview(options: T['options'], seed: string, t: Translator): Preview;
  load(): Promise<GameRenderer<T>>;
  loadKit(): Promise<KitScript<T>>;
  loadPrediction(): Promise<Prediction<T>>;
  loadCompaction(): Promise<Compaction<T>>;
}

/** What a teacher lets pupils do in a graded game. */
export interface Permissions {
  newGame: boolean;
  extraTime: boolean;
}

export interface Preview {
  seats: Seat[];
  drawPicture(): TemplateResult;
  takesComputers: boolean;
  asksQuestions: boolean;
  print?(root: ParentNode): Promise<void>;
  /** A line for a game of so many people, such as the best score. */
  note?(people: number): unknown;
}

export interface Choice {
  /** The option that it sets. */
  name: string;
  label: string;
  /** Values with their labels. The first is the default. */
  options: Record<string, string>;
  /** It is shown only when at least this many people play. */
  people?: number;
}
