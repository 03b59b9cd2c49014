import type { GameState } from '../game.js';
import type { Audiences } from '../happenings.js';
import type { Pupil } from '../questions/answerer.js';
import type { QuestionAction, QuestionHappening } from '../questions/attempt.js';
import type { Deck, Wanted } from '../questions/deck.js';
import type { Question } from '../questions/question.js';
import type { RandomState } from '../random.js';
import type { SprintRules } from './settings.js';
import type { Tally } from './tally.js';
import type { TrackTypes } from './track.js';

/** Times are on the game's clock. */
export type Phase =
  /** Their question is yet to open, as on a shared screen before their turn. */
  | { is: 'due' }
  | {
      is: 'answer';
      question: Question;
      wanted: Wanted;
      openedAt: number;
      isRepeat: boolean;
      /** It is a repeat for want of anything new, rather than a miss that has come back. */
      isRerun: boolean;
    }
  /** They were wrong. The question is in their last mark, here and in `feedback`. */
  | { is: 'wait'; from: number; until: number }
  | { is: 'feedback' }
  /** They have a move to choose before their next question. */
  | { is: 'move' }
  /** A computer's phases. It answers, or makes its next move, when the time comes. */
  | { is: 'thinking' | 'moving'; until: number };

/** A missed question that is to be asked again once the pupil has answered `after` in all. */
export interface Comeback {
  after: number;
  wanted: Wanted;
}

/** One seat in a sprint. */
export interface Runner extends Pupil {
  phase: Phase;
  tally: Tally;
  deck: Deck;
  /** They have been through the whole bank, so all that it gives from now on is a repeat. */
  hasSeenBank: boolean;
  /** With `adapt`: this decides their level. */
  ability: number;
  comebacks: Comeback[];
  /** Their dice have a stream of their own, so that nobody else's play changes their luck. */
  luck: RandomState;
  /** When they last pressed something, or else joined. */
  playedAt: number;
  /** They have left their room, and are no longer shown. */
  isOut?: boolean;
}

export interface SprintState<T extends TrackTypes = TrackTypes> extends GameState {
  pace: 'sprint';
  rules: SprintRules;
  /** Each runner's streams are made from this, a latecomer's too. */
  seed: string;
  runners: Runner[];
  /** Whose turn it is on a shared screen. It is null where all play at once. */
  turn: number | null;
  track: T['state'];
}

export type SprintAction =
  { type: 'continue'; player?: number } | Extract<QuestionAction, { type: 'answer' }>;

export type SprintHappening =
  | QuestionHappening
  | { type: 'turn' | 'wait-over' | 'goal'; player: number }
  /** `place` is the one that they have moved up to, from 1. */
  | { type: 'overtake'; player: number; place: number }
  | { type: 'time-up' };

/** Nobody is told of another's question, answer or verdict. */
export const AUDIENCES: Audiences<SprintHappening> = {
  ask: 'player',
  answer: 'player',
  unreadable: 'player',
  'computer-answer': 'player',
  'wait-over': 'player',
  goal: 'player',
  overtake: 'player',
  turn: 'everyone',
  'time-up': 'everyone',
};

export const peopleIn = ({ seats }: GameState): number[] =>
  seats.flatMap(({ computer }, seat) => (computer ? [] : seat));

export const hasTurn = ({ turn }: SprintState, seat: number) => turn === null || turn === seat;
