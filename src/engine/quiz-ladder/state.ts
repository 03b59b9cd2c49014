import type { GameState } from '../game.js';
import type { Audiences } from '../happenings.js';
import type { OpenQuestion, Pupil, SettledQuestion } from '../questions/answerer.js';
import type { QuestionAction, QuestionHappening } from '../questions/attempt.js';
import type { Deck } from '../questions/deck.js';
import type { Quota } from '../questions/final-round.js';
import type { Level } from '../questions/levels.js';
import { answerersInTurn, TABLE_QUESTION_AUDIENCES } from '../questions/turns.js';
import type { Role } from './board.js';
import type { Rules } from './settings.js';

export interface Racer extends Pupil {
  square: number;
  /** The order of arrival on the last square, from 1. */
  place: number | null;
}

/** A turn passes through these in order, and skips the last three on a plain square. */
export type Phase =
  { is: 'roll' } | { is: 'move' } | { is: 'ask'; level: Level } | OpenQuestion | SettledQuestion;

export interface State extends GameState {
  rules: Rules;
  deck: Deck;
  racers: Racer[];
  /** It is null while nobody is picked, and once a race has ended with no final round. */
  turn: number | null;
  phase: Phase;
  dice: number[];
  timeUp: boolean;
  /** Once time is up, this is when the button that the last turn waits for presses itself. */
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

export const AUDIENCES: Audiences<QuizLadderHappening> = {
  ...TABLE_QUESTION_AUDIENCES,
  turn: 'everyone',
  pick: 'everyone',
  roll: 'everyone',
  walk: 'everyone',
  jump: 'everyone',
  stay: 'everyone',
  finish: 'everyone',
  'time-up': 'everyone',
  'final-round': 'everyone',
};

/** The racer whose turn it is. */
export const racerOf = (state: State): Racer => state.racers[state.turn!]!;

export const stillRacing = ({ racers }: State): number[] =>
  racers.flatMap(({ place }, seat) => (place === null ? seat : []));

export const answerersOf = (state: State) =>
  answerersInTurn(state, {
    pupils: state.racers,
    deck: state.deck,
    timeScale: state.rules.timeScale,
  });

export const quotaOf = ({ seats, racers, rules }: State): Quota => ({
  seats,
  pupils: racers,
  minQuestions: rules.minQuestions,
});
