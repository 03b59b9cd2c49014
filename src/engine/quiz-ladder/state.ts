import type { GameState } from '../game.js';
import type { Level } from '../questions/levels.js';
import type { Deck } from '../questions/deck.js';
import type {
  OpenQuestion,
  Pupil,
  QuestionAction,
  QuestionHappening,
  Settled,
} from '../questions/attempt.js';
import { owedBy } from '../questions/attempt.js';
import type { Role } from './board.js';
import type { Rules } from './settings.js';

export interface Racer extends Pupil {
  square: number;
  /** The order of arrival on the last square, from 1. */
  place: number | null;
}

/** A turn passes through these in order, and skips the last three on a plain square. */
export type Phase =
  { is: 'roll' } | { is: 'move' } | { is: 'ask'; level: Level } | OpenQuestion | Settled;

export interface State extends GameState {
  rules: Rules;
  deck: Deck;
  racers: Racer[];
  /** Null while nobody is picked. */
  turn: number | null;
  phase: Phase;
  dice: number[];
  timeUp: boolean;
  /** When the waiting button presses itself. */
  pressAt: number | null;
  /** Why the race stopped. A final round may still follow. */
  raceEnd: 'won' | 'time' | null;
}

export type QuizLadderAction =
  { type: 'pick'; player: number } | { type: 'roll' | 'move'; player?: number } | QuestionAction;

export type QuizLadderHappening =
  | { type: 'turn' | 'pick'; player: number }
  | { type: 'roll'; player: number; dice: number[] }
  | { type: 'walk'; player: number; from: number; path: number[]; role: Role | null }
  | QuestionHappening
  | { type: 'jump' | 'stay'; player: number; role: Role; from: number; to: number }
  | { type: 'finish'; player: number; place: number }
  | { type: 'time-up' | 'final-round' };

export const racerOf = (state: State): Racer => state.racers[state.turn!]!;

export const stillRacing = ({ racers }: State): number[] =>
  racers.flatMap(({ place }, seat) => (place === null ? seat : []));

export const questionsOwed = ({ seats, racers, rules }: State, seat: number): number =>
  owedBy(seats[seat]!, racers[seat]!, rules.minQuestions);
