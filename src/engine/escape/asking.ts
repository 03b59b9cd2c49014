import type { RuleContext } from '../game.js';
import { LEVELS } from '../questions/levels.js';
import type { QuestionProvider } from '../questions/provider.js';
import {
  COMPUTER_SKILL,
  enter,
  nextOf,
  openQuestion,
  owedBy,
  recordAnswer,
  type QuestionAttempt,
} from '../questions/attempt.js';
import type { EscapeHappening, State } from './state.js';

export function attemptOf({ quiz, turn: player }: State): QuestionAttempt {
  return { ...quiz!, player, pupil: quiz!.pupils[player]! };
}

/** Each player goes through the levels in turn. */
export function ask(
  state: State,
  context: RuleContext,
  provider: QuestionProvider,
): EscapeHappening[] {
  const attempt = attemptOf(state);
  const { player, pupil } = attempt;
  if (state.seats[player]!.computer) {
    const correct = context.random.percent(COMPUTER_SKILL.middling);
    // It can be asked in a final round only by taking over a person's seat.
    state.phase = { is: 'chance', earned: correct };
    return state.quiz!.raceEnd ? goOn(state) : [{ type: 'computer-answer', player, correct }];
  }
  const level = LEVELS[pupil.marks.length % LEVELS.length]!;
  return enter(state, [openQuestion(attempt, level, context, provider), { type: 'ask', player }]);
}

export const timeOut = (state: State, now: number) =>
  state.phase.is === 'answer' ? enter(state, recordAnswer(attemptOf(state), state.phase, now)) : [];

/** Goes round the table to the next person who is short of questions; with none, the game is over. */
function nextFinalQuestion(state: State, reason: 'won' | 'time'): EscapeHappening[] {
  const { seats, quiz, turn } = state;
  const owes = (seat: number) =>
    quiz && owedBy(seats[seat]!, quiz.pupils[seat]!, quiz.minQuestions);
  const player = nextOf([...seats.keys()].filter(owes), turn);
  if (player === undefined) {
    state.ending = reason;
    return [];
  }
  [state.turn, quiz!.raceEnd] = [player, reason];
  return enter(state, [{ is: 'ask' }, { type: 'turn', player }]);
}

export function endRace(state: State, reason: 'won' | 'time'): EscapeHappening[] {
  const first = nextFinalQuestion(state, reason);
  return first.length ? [{ type: 'final-round' }, ...first] : [];
}

export function goOn(state: State): EscapeHappening[] {
  const { phase, quiz } = state;
  if (quiz!.raceEnd) return nextFinalQuestion(state, quiz!.raceEnd);
  state.phase = { is: 'chance', earned: 'correct' in phase && phase.correct };
  return [];
}
