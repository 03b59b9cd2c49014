import type { QuestionView } from '../questions/attempt.js';
import { questionsOwed } from '../questions/final-round.js';
import { countRight } from '../questions/record.js';
import { tableQuestionView } from '../questions/turns.js';
import type { Seat } from '../seats.js';
import { specialAt, type Board, type Special } from './board.js';
import { answerersOf, quotaOf, racerOf, type Phase, type Racer, type State } from './state.js';

export interface RacerView extends Seat, Pick<Racer, 'square' | 'place'> {
  right: number;
  asked: number;
}

export interface QuizLadderView extends QuestionView {
  board: Board;
  racers: RacerView[];
  manualTurns: boolean;
  turn: number | null;
  phase: Phase['is'] | 'over';
  diceCount: number;
  /** The last throw. */
  dice: number[];
  limitMs: number;
  timeUp: boolean;
  pressAt: number | null;
  /** The square whose question is due, open or just settled. */
  special: Special | null;
  /** In the final round: which question this is for the player, of how many. */
  finalRound: { number: number; of: number } | null;
}

function finalRoundIn(state: State): QuizLadderView['finalRound'] {
  if (!state.raceEnd) return null;
  const of = state.rules.minQuestions;
  const done = of - questionsOwed(quotaOf(state), state.turn!);
  return { number: state.phase.is === 'feedback' ? done : done + 1, of };
}

export function view(state: State, viewer?: number): QuizLadderView {
  const { rules, phase, ending } = state;
  const isAsking = !ending && !state.raceEnd && phase.is !== 'roll' && phase.is !== 'move';
  return {
    board: rules.board,
    racers: state.racers.map(({ square, place, marks }, seat) => ({
      name: state.seats[seat]!.name,
      computer: state.seats[seat]!.computer,
      square,
      place,
      right: countRight(marks),
      asked: marks.length,
    })),
    manualTurns: rules.manualTurns,
    turn: ending ? null : state.turn,
    phase: ending ? 'over' : phase.is,
    diceCount: rules.dice,
    dice: state.dice,
    limitMs: rules.limitMs,
    timeUp: state.timeUp,
    pressAt: ending ? null : state.pressAt,
    special: isAsking ? specialAt(rules.board, racerOf(state).square) : null,
    finalRound: ending ? null : finalRoundIn(state),
    ...(!ending && tableQuestionView(answerersOf(state), viewer)),
  };
}
