import type { Extension, GameTypes } from '../../engine/game.js';
import type { Mark } from '../../engine/questions/record.js';
import type { Snapshot } from '../../engine/snapshot.js';
import type { Lineup } from '../../ui/setup/preview.js';

export type { Snapshot };

export interface Update<T extends GameTypes> {
  snapshot: Snapshot<T>;
  happenings: T['happening'][];
  /** The happenings to act out and announce, where that is not all. With none, the screen changes in silence. */
  announced?: T['happening'][];
  /** The match has yet to confirm the move, so this fires no event. */
  isPredicted?: boolean;
  /** The update answers a press on this device, so a second press must not land on the next button. */
  rests?: boolean;
}

export interface Listener<T extends GameTypes> {
  onUpdate(update: Update<T>): void;
  onFailure(error: unknown): void;
}

/**
 * The one seam between an element and its match. Requests return nothing, and results come as
 * updates, so the referee may be in this page or across a network.
 */
export interface MatchDriver<T extends GameTypes> {
  readonly snapshot: Snapshot<T>;
  /** The one seat that this device has, where the others are across a network. */
  readonly seat?: number;
  /** Someone else pauses and ends the game. */
  readonly isFollower?: boolean;
  /** Which time limits the players can lengthen. It is absent in a room, where a teacher does that. */
  readonly extendable?: { questions: boolean; game: boolean };
  /** Who plays, with their extra time. Absent where a server seats the players. */
  readonly lineup?: Lineup;
  /** How long a saved game has been closed. */
  readonly closedMs?: number;
  /** A seat's answers so far. Absent where a server keeps them. */
  marksOf?(seat: number): readonly Mark[];
  /** The game's clock, in milliseconds. */
  now(): number;
  open(listener: Listener<T>): void;
  close(): void;
  /** Several actions come back as one update. */
  play(...actions: T['action'][]): void;
  pause(): void;
  resume(): void;
  extend?(extension: Extension): void;
  /** Goes back to an earlier save of the same match, while its clock runs on. Absent in a room. */
  rewind?(saved: string): void;
  quit(): void;
  /** Gives null where a server keeps the match. */
  save(): string | null;
}
