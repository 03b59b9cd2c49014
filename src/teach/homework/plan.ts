// A plan is what has been typed in the homework form. It is plain JSON, so that a tab can keep it.
import type { Phrase } from '../../engine/phrase.js';
import { unpredictableText } from '../../engine/random.js';
import { LONGEST_TITLE, toNumber } from '../../engine/settings.js';
import { GRADED_QUESTIONS, isSprinting } from '../../packaging/project.js';
import { PACKING } from '../../packaging/wording.js';
import {
  CLASS_LIMITS,
  type Assignment,
  type Desk,
  type HomeworkTask,
  type HomeworkTerms,
  type WallTime,
} from '../../protocol/classes/records.js';
import { CLASS_REFUSALS } from '../../protocol/classes/wording.js';
import { hasQuestions, type PickedGame } from '../library/saved-game.js';
import { daysAfter, isWallTime } from './wall-time.js';
import { HOMEWORK_FORM } from './wording.js';

export type Homework = Assignment & Required<Pick<Assignment, 'dueAt' | 'homework'>>;

export type Measure = 'goal' | 'questions';

export interface Plan extends Pick<HomeworkTerms, 'counts' | 'takesLateWork'> {
  /** It stays the same through every try, so that the homework is set only once. */
  requestId: string;
  /** The homework that is being changed. Only new homework has a game and a task to choose. */
  assignmentId?: string;
  gameId?: string;
  /** These three follow the game until the teacher changes them. */
  title?: string;
  measure?: Measure;
  amount?: string;
  hasReview: boolean;
  opensNow: boolean;
  opens: WallTime;
  due: WallTime;
  attempts: string;
}

/** What is wrong with a plan, by the field at fault. */
export type Problems = Partial<Record<'title' | 'amount' | 'opens' | 'due' | 'attempts', Phrase>>;

export const newPlan = (gameId: string, now: WallTime): Plan => ({
  requestId: unpredictableText(),
  gameId,
  hasReview: false,
  opensNow: true,
  opens: daysAfter(now, 1, '08:00'),
  due: daysAfter(now, 7, '16:00'),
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

export const titleIn = (plan: Plan, game?: PickedGame) => plan.title ?? game?.title ?? '';

/** What an attempt is measured by, and how much of it is asked. A game with no questions has none. */
export function workIn(plan: Plan, game: PickedGame, desk: Desk) {
  if (!hasQuestions(desk, game)) return undefined;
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

function problemWithTitle(title: string): Phrase | undefined {
  if (!title.trim()) return HOMEWORK_FORM.needsTitle;
  return title.length > LONGEST_TITLE ? PACKING.longTitle.with({ max: LONGEST_TITLE }) : undefined;
}

function problemWithDue({ opensNow, opens, due }: Plan): Phrase | undefined {
  if (!isWallTime(due)) return HOMEWORK_FORM.needsTime;
  return !opensNow && due <= opens ? CLASS_REFUSALS.dueTooSoon : undefined;
}

export function problemsWith(plan: Plan, title: string, work: Work, now: WallTime): Problems {
  const isDueAlready = plan.opensNow && plan.due <= now;
  return {
    title: problemWithTitle(title),
    amount: work && problemWithCount(work.amount, CLASS_LIMITS[work.measure]),
    opens: plan.opensNow || isWallTime(plan.opens) ? undefined : HOMEWORK_FORM.needsTime,
    due: problemWithDue(plan) ?? (isDueAlready ? HOMEWORK_FORM.dueAlready : undefined),
    attempts: problemWithCount(plan.attempts, CLASS_LIMITS.attempts),
  };
}

export const termsIn = (plan: Plan): HomeworkTerms => ({
  opens: plan.opensNow ? undefined : plan.opens,
  due: plan.due,
  attempts: toNumber(plan.attempts),
  counts: plan.counts,
  takesLateWork: plan.takesLateWork,
});

export const taskIn = ({ hasReview }: Plan, work: Work): HomeworkTask =>
  work ? { [work.measure]: toNumber(work.amount), hasReview } : { hasReview: false };
