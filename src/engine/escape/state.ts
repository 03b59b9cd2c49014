import type { GameState } from '../game.js';
import type { Audiences } from '../happenings.js';
import type { OpenQuestion, Pupil, SettledQuestion } from '../questions/answerer.js';
import type { QuestionAction, QuestionHappening } from '../questions/attempt.js';
import type { Deck } from '../questions/deck.js';
import type { Quota } from '../questions/final-round.js';
import { answerersInTurn, TABLE_QUESTION_AUDIENCES } from '../questions/turns.js';
import { START, type EscapeMap, type Gear, type Place } from './map.js';

export type Pair<Each> = [Each, Each];

export interface Survivor {
  at: number;
  gear: Gear[];
  horse: boolean;
  weapon: boolean;
  /** How many more turns the food, and the water, will last. */
  food: number;
  water: number;
  /** How many turns they have yet to miss. */
  misses: number;
  /** In a sprint: they have been attacked, and cannot be again until they have moved. */
  isShielded?: boolean;
}

export const newSurvivor = (): Survivor => ({
  at: START,
  gear: [],
  horse: false,
  weapon: false,
  food: 0,
  water: 0,
  misses: 0,
});

/** Nobody fights into or out of START. */
export const canBeAttacked = ({ at, isShielded }: Survivor) => at !== START && !isShielded;

/** A turn passes through these in order, and skips those that do not arise. */
export type Phase =
  | { is: 'roll' }
  | { is: 'move'; steps: number }
  /** Those yet to say whether they want a battle; the first is being asked. */
  | { is: 'challenge'; asking: number[] }
  | { is: 'spoils'; winner: number; steps: number }
  | { is: 'ask' }
  | OpenQuestion
  | SettledQuestion
  /** After a right answer, only an advantage can be drawn. */
  | { is: 'chance'; earned?: boolean }
  | { is: 'ambush'; rival: number };

export interface Quiz {
  deck: Deck;
  timeScale: number;
  minQuestions: number;
  pupils: Pupil[];
  /** Why the race stopped, while a final round follows. */
  raceEnd: 'won' | 'time' | null;
}

export interface State extends GameState {
  map: EscapeMap;
  limitMs: number | null;
  survivors: Survivor[];
  /** Each round of the roll for order, by seat; null for a seat that was out of it. */
  opening: (number | null)[][];
  turn: number;
  phase: Phase;
  /** The mover has chosen a square, and not yet drawn this turn. */
  mayDraw: boolean;
  /** It is null unless a teacher has given questions. */
  quiz: Quiz | null;
  /** The latest happenings, for the log. */
  log: EscapeHappening[];
  /** Over a call: each action so far, as its place in the list of those open. */
  call: { invitation: string; picks: number[] } | null;
}

/** What a move, a card or a battle needs of a match at either pace. `turn` is the mover's seat. */
export type Field = Pick<State, 'map' | 'survivors' | 'turn'>;

export type EscapeAction =
  | QuestionAction
  | { type: 'roll' | 'stay' | 'decline' | 'draw'; player?: number }
  | { type: 'move'; to: Place; player?: number }
  | { type: 'battle'; rival: number; player?: number };

export interface Battle {
  type: 'battle';
  /** The mover, then the rival. */
  players: Pair<number>;
  numbers: Pair<number>;
  weapons: Pair<boolean>;
  /** How many equal draws came first. */
  ties: number;
  winner: number;
  margin: 'narrow' | 'decisive';
}

export type EscapeHappening =
  | { type: 'turn' | 'miss' | 'stay' | 'decline' | 'escape'; player: number }
  /** `steps` is twice `value` with a horse. */
  | { type: 'roll'; player: number; value: number; steps: number }
  | { type: 'rations'; player: number; ration: 'food' | 'water'; steps: number }
  /** Squares are numbered in reading order from 0, and START is -1. */
  | { type: 'move'; player: number; from: number; path: number[] }
  | { type: 'forced-move'; player: number; from: number; to: number }
  | Battle
  /** `works` is false for an advantage already held, or a forced move with nowhere to go. */
  | { type: 'chance'; player: number; outcome: number; works: boolean }
  | QuestionHappening
  | { type: 'time-up' }
  | { type: 'final-round' };

export const AUDIENCES: Audiences<EscapeHappening> = {
  ...TABLE_QUESTION_AUDIENCES,
  turn: 'everyone',
  miss: 'everyone',
  roll: 'everyone',
  rations: 'everyone',
  move: 'everyone',
  'forced-move': 'everyone',
  stay: 'everyone',
  decline: 'everyone',
  battle: 'everyone',
  chance: 'everyone',
  escape: 'everyone',
  'time-up': 'everyone',
  'final-round': 'everyone',
};

export const answerersOf = (state: State) => (state.quiz ? answerersInTurn(state, state.quiz) : []);

/** Only a match that asks questions has one. */
export const quotaOf = ({ seats, quiz }: State): Quota => ({
  seats,
  pupils: quiz!.pupils,
  minQuestions: quiz!.minQuestions,
});

/** The survivor whose turn it is. */
export const moverOf = (state: Field) => state.survivors[state.turn]!;

export const isFree = ({ survivors }: Field, square: number) =>
  survivors.every(({ at }) => at !== square);

/** Whose choice the game is waiting for. */
export function actorOf({ phase, turn }: Pick<State, 'phase' | 'turn'>): number {
  if (phase.is === 'challenge') return phase.asking[0]!;
  return phase.is === 'spoils' ? phase.winner : turn;
}
