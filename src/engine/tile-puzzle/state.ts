import type { GameState } from '../game.js';
import type { Audiences } from '../happenings.js';
import type { SprintAction } from '../sprint/state.js';
import type { Deal, Solution, Way } from './board.js';
import type { Rules } from './settings.js';

export type Outcome = 'solved' | 'gave-up' | 'timed-out';

/** Stands for each move that a compacted save still counts, but cannot replay. */
export const FORGOTTEN = '?';

/** One player's attempt at the deal. */
export interface Attempt {
  /** By square: the square on which the tile that is there now was dealt. */
  tiles: number[];
  moves: string;
  /** The pushes that Undo can take back, latest last. */
  pushes: string[];
  hints: number;
  /** A time on the game's clock. It is null while the board is covered. */
  startedAt: number | null;
  endedAt: number | null;
  outcome: Outcome | null;
  /** A known way from here to the target, which hints and computers follow. */
  plan: string | null;
  hint: 'wanted' | 'shown' | null;
}

export interface State extends GameState {
  rules: Rules;
  deal: Deal;
  attempts: Attempt[];
  /** It is null until the solver reports. */
  par: Solution | null;
}

export type TilePuzzleAction =
  | { type: 'slide'; gap: Way; player?: number }
  /** Slides a run of two or more tiles. */
  | { type: 'push'; gap: Way; tiles: number; player?: number }
  | { type: 'start' | 'undo' | 'hint' | 'give-up'; player?: number }
  /** Only a sprint has these. */
  | SprintAction;

export type TilePuzzleHappening =
  | { type: 'slide'; player: number; gap: Way; tiles: number; undo: boolean }
  | { type: 'hint'; player: number; gap: Way }
  | { type: 'start' | 'turn' | 'thinking' | Outcome; player: number }
  | { type: 'par'; moves: number; proven: boolean };

export const AUDIENCES: Audiences<TilePuzzleHappening> = {
  start: 'everyone',
  turn: 'everyone',
  slide: 'everyone',
  thinking: 'everyone',
  hint: 'everyone',
  solved: 'everyone',
  'gave-up': 'everyone',
  'timed-out': 'everyone',
  par: 'everyone',
};

export const positionOf = ({ board, target }: Deal, tiles: number[]): Deal => ({
  board: tiles.map((tile) => board[tile]).join(''),
  target,
});

export const timeTaken = (
  { startedAt, endedAt }: Pick<Attempt, 'startedAt' | 'endedAt'>,
  now = 0,
) => (startedAt === null ? 0 : (endedAt ?? now) - startedAt);

/** The seats that may act: all who have not finished, or in turn the first of them. */
export function inPlay({ attempts, rules }: State): number[] {
  const unfinished = attempts.flatMap(({ outcome }, seat) => (outcome ? [] : seat));
  return rules.inTurn ? unfinished.slice(0, 1) : unfinished;
}
