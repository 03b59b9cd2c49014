import type { EndReason } from '../game.js';
import {
  beside,
  GAP,
  isSolved,
  opposite,
  sideOf,
  slideAll,
  WAYS,
  type Deal,
  type Way,
} from './board.js';
import {
  inPlay,
  positionOf,
  type Outcome,
  type State,
  type TilePuzzleAction,
  type TilePuzzleHappening,
} from './state.js';

/** Every tile in line with the gap can be pushed, and takes the tiles between along with it. */
export function slidesOpen(deal: Deal, places: number[], player: number): TilePuzzleAction[] {
  const side = sideOf(deal.board);
  const from = places.indexOf(deal.board.indexOf(GAP));
  const slides: TilePuzzleAction[] = [];
  const pushes: TilePuzzleAction[] = [];
  for (const gap of WAYS) {
    let tiles = 0;
    for (let at = beside(from, gap, side); at >= 0; at = beside(at, gap, side)) {
      tiles++;
      if (tiles === 1) slides.push({ type: 'slide', gap, player });
      else pushes.push({ type: 'push', gap, tiles, player });
    }
  }
  return [...slides, ...pushes];
}

function endingOf({ attempts }: State): EndReason {
  const outcomes = attempts.map(({ outcome }) => outcome);
  if (outcomes.includes('solved')) return 'won';
  return outcomes.includes('timed-out') ? 'time' : 'quit';
}

export function endAttempt(
  state: State,
  player: number,
  outcome: Outcome,
  now: number,
): TilePuzzleHappening[] {
  Object.assign(state.attempts[player]!, { outcome, endedAt: now, hint: null, pushes: [] });
  const [next] = inPlay(state);
  if (next === undefined) state.ending = endingOf(state);
  const passes = next !== undefined && state.rules.inTurn;
  return [{ type: outcome, player }, ...(passes ? [{ type: 'turn', player: next } as const] : [])];
}

function move(
  state: State,
  slid: TilePuzzleHappening & { type: 'slide' },
  now: number,
): TilePuzzleHappening[] {
  const attempt = state.attempts[slid.player]!;
  const moves = slid.gap.repeat(slid.tiles);
  slideAll(attempt.tiles, state.deal.board.indexOf(GAP), moves);
  attempt.moves += moves;
  attempt.plan = attempt.plan?.startsWith(moves) ? attempt.plan.slice(slid.tiles) : null;
  attempt.hint = null;
  const solves = isSolved(positionOf(state.deal, attempt.tiles));
  return [slid, ...(solves ? endAttempt(state, slid.player, 'solved', now) : [])];
}

export function slide(state: State, player: number, gap: Way, tiles: number, now: number) {
  state.attempts[player]!.pushes.push(gap.repeat(tiles));
  return move(state, { type: 'slide', player, gap, tiles, undo: false }, now);
}

/** Taking a push back costs as many moves as making it. */
export function undo(state: State, player: number, now: number) {
  const push = state.attempts[player]!.pushes.pop()!;
  const gap = opposite(push[0] as Way);
  return move(state, { type: 'slide', player, gap, tiles: push.length, undo: true }, now);
}
