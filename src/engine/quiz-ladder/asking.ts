import type { RuleContext } from '../game.js';
import { askQuestion, isComputerRight } from '../questions/attempt.js';
import type { Level } from '../questions/levels.js';
import type { QuestionProvider } from '../questions/provider.js';
import { answerersOf, type QuizLadderHappening, type State } from './state.js';

export function ask(
  state: State,
  level: Level,
  context: RuleContext,
  provider: QuestionProvider,
): QuizLadderHappening[] {
  const player = state.turn!;
  const answerer = answerersOf(state)[player]!;
  if (!state.seats[player]!.computer) return askQuestion(answerer, level, context, provider);
  const correct = isComputerRight(level, context.random);
  answerer.setAttempt({ is: 'feedback', correct, byComputer: true });
  return [{ type: 'computer-answer', player, correct }];
}
