// With a teacher's questions, a chance spot asks one before its draw, and a final round may follow
// the race.
import type { RuleContext } from '../game.js';
import { askQuestion, isComputerRight } from '../questions/attempt.js';
import { nextLevelFor, seatsOwing } from '../questions/final-round.js';
import type { QuestionProvider } from '../questions/provider.js';
import { nextSeat } from '../seats.js';
import { answerersOf, quotaOf, type EscapeHappening, type State } from './state.js';

export function ask(
  state: State,
  context: RuleContext,
  provider: QuestionProvider,
): EscapeHappening[] {
  const player = state.turn;
  if (state.seats[player]!.computer) {
    const correct = isComputerRight('middling', context.random);
    state.phase = { is: 'chance', earned: correct };
    // A computer is asked in a final round only if it has taken over a person's seat.
    if (state.quiz!.raceEnd) return afterQuestion(state);
    return [{ type: 'computer-answer', player, correct }];
  }
  const answerer = answerersOf(state)[player]!;
  return askQuestion(answerer, nextLevelFor(answerer.pupil), context, provider);
}

/**
 * Goes round the table to the next person who is short of questions; with none, the game is over.
 */
function nextFinalQuestion(state: State, reason: 'won' | 'time'): EscapeHappening[] {
  const player = nextSeat(state.quiz ? seatsOwing(quotaOf(state)) : [], state.turn);
  if (player === undefined) {
    state.ending = reason;
    return [];
  }
  state.quiz!.raceEnd = reason;
  state.turn = player;
  state.phase = { is: 'ask' };
  return [{ type: 'turn', player }];
}

export function endRace(state: State, reason: 'won' | 'time'): EscapeHappening[] {
  const first = nextFinalQuestion(state, reason);
  return first.length ? [{ type: 'final-round' }, ...first] : [];
}

/** Goes on to the chance spot's draw or, in the final round, to the next question. */
export function afterQuestion(state: State): EscapeHappening[] {
  const { phase, quiz } = state;
  if (quiz!.raceEnd) return nextFinalQuestion(state, quiz!.raceEnd);
  state.phase = { is: 'chance', earned: 'correct' in phase && phase.correct };
  return [];
}
