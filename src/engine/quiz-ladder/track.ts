// Quiz Ladder in a sprint: a right answer throws the dice, and a special square asks for its own.
import { readOption } from '../options.js';
import type { Random } from '../random.js';
import { given } from '../settings.js';
import { MOST_RUNNERS, type Track } from '../sprint/track.js';
import { FACES, FINISH, specialAt, START, type Board, type Role, type Special } from './board.js';
import { readBoard } from './read-board.js';
import { OPTIONS, SEATING, type QuizLadderOptions } from './settings.js';
import { SQUARES } from './squares.js';

/** Going back to the start would undo minutes of right answers. */
export const MINE_SETBACK = 10;

const LEVEL_SHIFTS: Record<Role, number> = { ladder: 1, snake: 0, mine: -1 };

interface Token {
  laps: number;
  square: number;
  /** The dice have just brought it here, so a special square has yet to ask its question. */
  hasLanded: boolean;
  /** Its last throw. */
  dice: number[];
}

interface State {
  board: Board;
  diceCount: number;
  tokens: Token[];
}

export type LadderTrackHappening =
  | { type: 'roll'; player: number; dice: number[] }
  | { type: 'walk'; player: number; from: number; path: number[]; role: Role | null }
  | { type: 'jump' | 'stay'; player: number; role: Role; from: number; to: number }
  | { type: 'lap'; player: number; laps: number };

export interface LadderTrack {
  options: QuizLadderOptions;
  state: State;
  action: never;
  happening: LadderTrackHappening;
  /** Each token's place follows from its runner's points. */
  view: Pick<State, 'board' | 'diceCount'>;
  ownView: Omit<Token, 'hasLanded'> & { special: Special | null };
}

/** The special square at a place, with where it leads in a sprint. */
export function sprintSpecialAt(board: Board, square: number): Special | null {
  const special = specialAt(board, square);
  if (special?.role !== 'mine') return special;
  return { role: 'mine', to: Math.max(START, square - MINE_SETBACK) };
}

/** The square whose question the seat has next, if that is a special one. */
function specialFor({ board, tokens }: State, seat: number): Special | null {
  const { square, hasLanded } = tokens[seat]!;
  return hasLanded ? sprintSpecialAt(board, square) : null;
}

/** No exact throw is needed: the surplus carries on from the start. */
function moveTo(token: Token, player: number, square: number): LadderTrackHappening[] {
  token.square = square % FINISH;
  return square < FINISH ? [] : [{ type: 'lap', player, laps: ++token.laps }];
}

function throwDice(state: State, player: number, random: Random): LadderTrackHappening[] {
  const token = state.tokens[player]!;
  const from = token.square;
  const dice = Array.from({ length: state.diceCount }, () => random.int(1, FACES));
  const total = dice.reduce((sum, die) => sum + die);
  const path = Array.from({ length: total }, (_, step) => ((from + step) % FINISH) + 1);
  const lap = moveTo(token, player, from + total);
  token.dice = dice;
  token.hasLanded = true;
  const role = specialFor(state, player)?.role ?? null;
  return [
    { type: 'roll', player, dice: [...dice] },
    { type: 'walk', player, from, path, role },
    ...lap,
  ];
}

function settleSpecial(state: State, player: number, correct: boolean): LadderTrackHappening[] {
  const { role, to } = specialFor(state, player)!;
  const token = state.tokens[player]!;
  const from = token.square;
  token.hasLanded = false;
  if (correct !== SQUARES[role].movesWhenRight)
    return [{ type: 'stay', player, role, from, to: from }];
  return [{ type: 'jump', player, role, from, to }, ...moveTo(token, player, to)];
}

export const ladderTrack: Track<LadderTrack> = {
  tag: 'quiz-ladder-board',
  seating: { ...SEATING, most: MOST_RUNNERS },
  setUp: (options, seed) => ({
    board: readBoard(given(options, 'board'), seed),
    diceCount: Number(readOption(options, OPTIONS, 'dice')),
    tokens: [],
  }),
  addSeat({ tokens }) {
    tokens.push({ laps: 0, square: START, hasLanded: false, dice: [] });
  },
  reward: (state, seat, random) =>
    specialFor(state, seat) ? settleSpecial(state, seat, true) : throwDice(state, seat, random),
  penalty: (state, seat) => (specialFor(state, seat) ? settleSpecial(state, seat, false) : []),
  levelShift(state, seat) {
    const special = specialFor(state, seat);
    return special ? LEVEL_SHIFTS[special.role] : 0;
  },
  points: ({ tokens }, seat) => tokens[seat]!.laps * FINISH + tokens[seat]!.square,
  view: ({ board, diceCount }) => ({ board, diceCount }),
  ownView(state, seat) {
    const { laps, square, dice } = state.tokens[seat]!;
    return { laps, square, dice, special: specialFor(state, seat) };
  },
  audiences: { roll: 'player', walk: 'player', jump: 'player', stay: 'player', lap: 'player' },
};
