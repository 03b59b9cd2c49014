// What a room needs from a game that asks questions.
import type { RuleContext } from '../game.js';
import type { Scorecard } from '../server-rules.js';
import { openQuestionOf, type Answerer } from './answerer.js';
import { allowTime, timeOut, type QuestionView } from './attempt.js';
import type { Level } from './levels.js';
import type { Question } from './question.js';
import { countRight, type Mark } from './record.js';
import type { ExtraTime } from './timing.js';

/** A bank's ids are made from their answers, so a pupil could try each choice against one. */
export const withoutId = <View extends QuestionView>(view: View): View =>
  view.question ? { ...view, question: { ...view.question, id: '' } } : view;

/**
 * The members of `ServerRules` that every game with questions shares. `levelInPlaceOf` is for a
 * game that stores the level of the question that is due, and gives it when one is withdrawn.
 */
export function questionServerRules<State>(
  answerers: (state: State) => Answerer[],
  levelInPlaceOf?: (state: State, withdrawn: Question) => Level,
) {
  return {
    withdrawQuestion(state: State, seat: number): boolean {
      const answerer = answerers(state)[seat];
      const open = openQuestionOf(answerer);
      if (open) answerer!.withdraw(levelInPlaceOf?.(state, open.question));
      return !!open;
    },
    handOver: (state: State, seat: number, { now }: RuleContext) =>
      timeOut(answerers(state)[seat], now),
    takeBack(state: State, seat: number): void {
      delete answerers(state)[seat]?.pupil.isExcused;
    },
    allowTime(state: State, seat: number, extraTime: ExtraTime): void {
      const answerer = answerers(state)[seat];
      if (answerer) allowTime(answerer, extraTime);
    },
  };
}

/**
 * Right answers come before accuracy, so that one lucky answer does not lead the class. A pupil who
 * has tried and missed ranks no lower than one who has not been asked yet.
 */
export function scorecardOf(marks: Mark[], progress: number): Scorecard {
  const right = countRight(marks);
  const merit = [right, right ? -marks.length : 0];
  return { progress, merit, figures: { right, asked: marks.length } };
}
