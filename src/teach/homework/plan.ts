// A plan is what has been typed in the homework form. It is plain JSON, so that a tab can keep it.
import type { Phrase } from '../../engine/phrase.js';
import { unpredictableText } from '../../engine/random.js';
import { LONGEST_TITLE, toNumber } from '../../engine/settings.js';
import { GRADED_QUESTIONS, isSprinting } from '../../packaging/project.js';
import { PACKING } from '../../packaging/wording.js';
import {
  CLASS_LIMITS,
  type Assignment,
  type HomeworkTask,
  type HomeworkTerms,
  type WallTime,
} from '../../protocol/classes/records.js';
import { CLASS_REFUSALS } from '../../protocol/classes/wording.js';
import { hasQuestions, type GameOutline, type PickedGame } from '../library/saved-game.js';
import { daysAfter, isWallTime } from './wall-time.js';
import { HOMEWORK_FORM } from './wording.js';

export type Homework = Assignment & Required<Pick<Assignment, 'dueAt' | 'homework'>>;

export type Measure = 'goal' | 'questions';

/** What is asked both of homework and of a platform's activity. */
export interface BasicPlan extends Pick<HomeworkTerms, 'counts' | 'takesLateWork'> {
  gameId?: string;
  /** These three follow the game until the teacher changes them. */
  title?: string;
  measure?: Measure;
  amount?: string;
  hasReview: boolean;
  due: WallTime;
  attempts: string;
}

export interface Plan extends BasicPlan {
  /** It stays the same through every try, so that the homework is set only once. */
  requestId: string;
  /** The homework that is being changed. Only new homework has a game and a task to choose. */
  assignmentId?: string;
  opensNow: boolean;
  opens: WallTime;
}

/** What is wrong with a plan, by the field at fault. */
export type Problems = Partial<Record<'title' | 'amount' | 'opens' | 'due' | 'attempts', Phrase>>;

export const usualDueTime = (now: WallTime) => daysAfter(now, 7, '16:00');

export const newPlan = (gameId: string, now: WallTime): Plan => ({
  requestId: unpredictableText(),
  gameId,
  hasReview: false,
  opensNow: true,
  opens: daysAfter(now, 1, '08:00'),
  due: usualDueTime(now),
  attempts: '1',
  counts: 'best',
  takesLateWork: true,
});

export function planToChange({ id, title, homework }: Homework): Plan {
  const { opens, due = '', attempts, counts, takesLateWork, hasReview } = homework;
  return {
    requestId: unpredictableText(),
    assignmentId: id,
    title,
    hasReview,
    opensNow: false,
    opens,
    due,
    attempts: String(attempts),
    counts,
    takesLateWork,
  };
}

export const titleIn = (plan: BasicPlan, game?: PickedGame) => plan.title ?? game?.title ?? '';

/** What an attempt is measured by, and how much of it is asked. A game with no questions has none. */
export function workIn(plan: Pick<BasicPlan, 'measure' | 'amount'>, game: GameOutline) {
  if (!hasQuestions(game)) return undefined;
  const goal = game.settings.goal?.trim();
  const sprintMeasure = plan.measure ?? (goal ? 'goal' : 'questions');
  const measure: Measure = isSprinting(game) ? sprintMeasure : 'questions';
  const usual = toNumber(measure === 'goal' ? goal : game.settings['min-questions']);
  const amount = plan.amount ?? String(Math.min(usual || GRADED_QUESTIONS, CLASS_LIMITS[measure]));
  return { measure, amount };
}

export type Work = ReturnType<typeof workIn>;

function problemWithCount(text: string, max: number): Phrase | undefined {
  const count = toNumber(text);
  const fits = Number.isInteger(count) && count >= 1 && count <= max;
  return fits ? undefined : HOMEWORK_FORM.wholeNumber.with({ max });
}

export function problemWithTitle(title: string, ifBlank: Phrase): Phrase | undefined {
  if (!title.trim()) return ifBlank;
  return title.length > LONGEST_TITLE ? PACKING.longTitle.with({ max: LONGEST_TITLE }) : undefined;
}

export const problemsWithCounts = ({ attempts }: BasicPlan, work: Work): Problems => ({
  amount: work && problemWithCount(work.amount, CLASS_LIMITS[work.measure]),
  attempts: problemWithCount(attempts, CLASS_LIMITS.attempts),
});

function problemWithDue({ opensNow, opens, due }: Plan): Phrase | undefined {
  if (!isWallTime(due)) return HOMEWORK_FORM.needsTime;
  return !opensNow && due <= opens ? CLASS_REFUSALS.dueTooSoon : undefined;
}

export function problemsWith(plan: Plan, title: string, work: Work, now: WallTime): Problems {
  const isDueAlready = plan.opensNow && plan.due <= now;
  return {
    title: problemWithTitle(title, HOMEWORK_FORM.needsTitle),
    opens: plan.opensNow || isWallTime(plan.opens) ? undefined : HOMEWORK_FORM.needsTime,
    due: problemWithDue(plan) ?? (isDueAlready ? HOMEWORK_FORM.dueAlready : undefined),
    ...problemsWithCounts(plan, work),
  };
}

export const basicTermsIn = (plan: BasicPlan): HomeworkTerms => ({
  due: plan.due,
  attempts: toNumber(plan.attempts),
  counts: plan.counts,
  takesLateWork: plan.takesLateWork,
});

export const termsIn = (plan: Plan): HomeworkTerms => ({
  ...basicTermsIn(plan),
  opens: plan.opensNow ? undefined : plan.opens,
});

export const taskIn = ({ hasReview }: Pick<BasicPlan, 'hasReview'>, work: Work): HomeworkTask =>
  work ? { [work.measure]: toNumber(work.amount), hasReview } : { hasReview: false };
