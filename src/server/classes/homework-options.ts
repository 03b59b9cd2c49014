// Turns a game and a homework's task into the options that each attempt is played with.
import { isSprint } from '../../engine/pace.js';
import { given } from '../../engine/settings.js';
import { gameOf } from '../../games/index.js';
import type { GameToPlay } from '../../protocol/classes/calls.js';
import type { HomeworkTask } from '../../protocol/classes/records.js';
import { refuse } from '../refusal.js';

/** Keeps only the parts of a task that the game can be set with. `variety` is that of its own questions. */
export function taskFor(
  { game, options }: GameToPlay,
  task: HomeworkTask,
  variety: number,
): HomeworkTask {
  const { goal, questions, hasReview } = task;
  if (!isSprint(options)) {
    const { questions: asks } = gameOf(game).features;
    const hasQuestions = asks === 'always' || (asks === 'optional' && variety > 0);
    return hasQuestions ? { questions, hasReview } : { hasReview: false };
  }
  if (!goal === !questions) refuse('goalOrQuestions');
  if (goal) return { goal, hasReview };
  // Only a question's first showing counts, so there is no point in asking it twice.
  const most = variety && !given(options, 'topics') ? variety : Infinity;
  return { questions: Math.min(questions!, most), hasReview };
}

/** A seed would give every pupil, and every attempt, the same questions in the same order. */
export function optionsFor({ options: all }: GameToPlay, { goal, questions }: HomeworkTask) {
  const { seed: _, ...options } = all;
  if (!isSprint(options)) return { ...options, ...(questions && { minQuestions: questions }) };
  // A pupil alone needs someone to race, and homework has no clock.
  const sprint = { computers: 1, ...options, minutes: undefined, goal };
  // Accuracy is a fair mark only where everyone meets the same mix.
  return goal
    ? sprint
    : { ...sprint, adapt: undefined, minQuestions: questions, questionCount: questions };
}
