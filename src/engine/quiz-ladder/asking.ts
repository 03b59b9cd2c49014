import type { RuleContext } from '../game.js';
import { COMPUTER_SKILL, enter, openQuestion, type QuestionAttempt } from '../questions/attempt.js';
import type { Level } from '../questions/levels.js';
import type { QuestionProvider } from '../questions/provider.js';
import { racerOf, type QuizLadderHappening, type State } from './state.js';

export const attemptOf = (state: State): QuestionAttempt => ({
  player: state.turn!,
  pupil: racerOf(state),
  deck: state.deck,
  timeScale: state.rules.timeScale,
});

export function ask(
  state: State,
  level: Level,
  context: RuleContext,
  provider: QuestionProvider,
): QuizLadderHappening[] {
  const player = state.turn!;
  if (!state.seats[player]!.computer) {
    return enter(state, [
      openQuestion(attemptOf(state), level, context, provider),
      { type: 'ask', player },
    ]);
  }
  const correct = context.random.percent(COMPUTER_SKILL[level]);
  state.phase = { is: 'feedback', correct, byComputer: true };
  return [{ type: 'computer-answer', player, correct }];
}
