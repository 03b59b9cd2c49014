// A game opts into the sprint by describing its track: what a right answer earns there.
import type { Action } from '../game.js';
import type { Audiences } from '../happenings.js';
import type { Random } from '../random.js';
import type { Seating } from '../seats.js';
import type { SprintOptions } from './settings.js';

/** The types that tell one track from another. */
export interface TrackTypes {
  options: SprintOptions;
  state: object;
  action: Action;
  happening: { type: string; player: number };
  /** What everyone may see. */
  view: object;
  /** What only one seat may see. */
  ownView: object;
}

/** How many can share a track on which nobody gets in anyone's way. */
export const MOST_RUNNERS = 60;

/** A lap is worth this many points in every game, and the rest are the share of the next one. */
export const LAP_POINTS = 100;

export const pointsFor = (laps: number, share: number) =>
  laps * LAP_POINTS + Math.max(0, Math.min(LAP_POINTS - 1, Math.round(share * LAP_POINTS)));

/** A game's rules in a sprint. They know nothing of questions, waits, turns or grades. */
export interface Track<T extends TrackTypes> {
  tag: string;
  seating: Seating;
  /** Lays the track out with nobody on it. It throws a `bad-setting` error for bad options. */
  setUp(options: T['options'], seed: string): T['state'];
  /** Puts one more seat at the start, which can happen at any time. */
  addSeat(state: T['state']): void;
  /** Takes a seat that has left out of the others' way. */
  removeSeat?(state: T['state'], seat: number): void;

  /** What a right answer earns. */
  reward(state: T['state'], seat: number, random: Random): T['happening'][];
  /** What a wrong answer costs, besides the wait. */
  penalty?(state: T['state'], seat: number): T['happening'][];
  /** With `adapt`, how many levels above the pupil's own their next question is. */
  levelShift?(state: T['state'], seat: number): number;

  /** For a game in which the reward is a move to choose. */
  choosing?: {
    /** The moves that the seat has earned, each naming it. There are none once they are spent. */
    moves(state: T['state'], seat: number): T['action'][];
    apply(state: T['state'], action: T['action'], random: Random): T['happening'][];
    computerMove(state: T['state'], seat: number): T['action'];
    /** Moves can be kept for later, so the next question does not wait for them. */
    canBeSaved?: boolean;
  };

  points(state: T['state'], seat: number): number;
  view(state: T['state']): T['view'];
  ownView(state: T['state'], seat: number): T['ownView'];
  /** Who is told of each happening. One that shows a verdict must be its player's alone. */
  audiences: Audiences<T['happening']>;
  /** Whether a happening also befalls a seat other than its player, who is then told too. */
  involves?(happening: T['happening'], seat: number): boolean;
}
