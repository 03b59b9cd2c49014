// The puzzle in a sprint: a right answer earns moves, which can be spent at once or saved up.
import { Random } from '../random.js';
import { MOST_RUNNERS, pointsFor, type Track } from '../sprint/track.js';
import { countInPlace, GAP, isSolved, opposite, slideAll, type Deal, type Way } from './board.js';
import { dealAtRandom } from './dealing.js';
import { SIDES } from './read-deal.js';
import { solveRowByRow } from './row-by-row.js';
import { readDealing, SEATING, type TilePuzzleOptions } from './settings.js';
import { slidesOpen } from './sliding.js';
import { positionOf, type TilePuzzleAction } from './state.js';

export const MOVES_EARNED = 3;

/** Undo goes back no further than this, so that a save stays small. */
const PUSHES_KEPT = 30;

/** One seat's puzzle. */
export interface Puzzle {
  /** How many it has solved before this one. */
  solved: number;
  deal: Deal;
  /** By square: the square on which the tile that is there now was dealt. */
  tiles: number[];
  spareMoves: number;
  /** The pushes that Undo can take back, latest last. */
  pushes: string[];
}

interface State {
  /** Every deal after the first comes from this, so everyone has the same in the same order. */
  seed: string;
  side: number;
  firstDeal: Deal;
  puzzles: Puzzle[];
}

export type PuzzleTrackHappening =
  | { type: 'earn'; player: number; moves: number }
  | { type: 'slide'; player: number; gap: Way; tiles: number; undo: boolean }
  | { type: 'solved'; player: number };

export interface PuzzleTrack {
  options: TilePuzzleOptions;
  state: State;
  action: TilePuzzleAction;
  happening: PuzzleTrackHappening;
  view: object;
  ownView: Puzzle;
}

const asDealt = (deal: Deal) => ({ deal, tiles: [...Array(deal.board.length).keys()], pushes: [] });

/** Each tile that moves costs a move, and so does taking it back. */
export function movesOn({ deal, tiles, spareMoves, pushes }: Puzzle, player: number) {
  const slides = slidesOpen(deal, tiles, player).filter(
    (action) => (action.type === 'push' ? action.tiles : 1) <= spareMoves,
  );
  const canUndo = (pushes.at(-1)?.length ?? Infinity) <= spareMoves;
  return canUndo ? [...slides, { type: 'undo', player } as const] : slides;
}

/** Makes a slide, a push or an undo on a puzzle. */
export function slideOn(puzzle: Puzzle, action: TilePuzzleAction): PuzzleTrackHappening {
  const undone = 'gap' in action ? undefined : puzzle.pushes.pop()!;
  const gap = 'gap' in action ? action.gap : opposite(undone![0] as Way);
  const tiles = undone?.length ?? (action.type === 'push' ? action.tiles : 1);
  if (!undone) puzzle.pushes = [...puzzle.pushes, gap.repeat(tiles)].slice(-PUSHES_KEPT);
  slideAll(puzzle.tiles, puzzle.deal.board.indexOf(GAP), gap.repeat(tiles));
  puzzle.spareMoves -= tiles;
  return { type: 'slide', player: action.player!, gap, tiles, undo: !!undone };
}

function apply({ puzzles, side, seed }: State, action: TilePuzzleAction): PuzzleTrackHappening[] {
  const player = action.player!;
  const puzzle = puzzles[player]!;
  const slid = slideOn(puzzle, action);
  if (!isSolved(positionOf(puzzle.deal, puzzle.tiles))) return [slid];
  puzzle.solved++;
  Object.assign(puzzle, asDealt(dealAtRandom(side, Random.seeded(seed, `deal ${puzzle.solved}`))));
  return [slid, { type: 'solved', player }];
}

export const puzzleTrack: Track<PuzzleTrack> = {
  tag: 'tile-puzzle',
  seating: { ...SEATING, most: MOST_RUNNERS },
  setUp(options, seed) {
    const { difficulty, deal, seed: firstSeed } = readDealing(options, seed);
    const side = SIDES[difficulty];
    const firstDeal = deal ?? dealAtRandom(side, Random.seeded(firstSeed, 'deal'));
    return { seed, side, firstDeal, puzzles: [] };
  },
  addSeat({ puzzles, firstDeal }) {
    puzzles.push({ solved: 0, spareMoves: 0, ...asDealt(firstDeal) });
  },
  reward({ puzzles }, player) {
    puzzles[player]!.spareMoves += MOVES_EARNED;
    return [{ type: 'earn', player, moves: MOVES_EARNED }];
  },
  choosing: {
    canBeSaved: true,
    moves: ({ puzzles }, seat) => movesOn(puzzles[seat]!, seat),
    apply,
    computerMove({ puzzles }, player) {
      const { deal, tiles } = puzzles[player]!;
      return { type: 'slide', gap: solveRowByRow(positionOf(deal, tiles))[0] as Way, player };
    },
  },
  points({ puzzles }, seat) {
    const { solved, deal, tiles } = puzzles[seat]!;
    return pointsFor(solved, countInPlace(positionOf(deal, tiles)) / deal.target.length);
  },
  view: () => ({}),
  ownView: ({ puzzles }, seat) => puzzles[seat]!,
  audiences: { earn: 'player', slide: 'player', solved: 'player' },
};
