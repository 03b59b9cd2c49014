// Which of a pupil's past misses are due to be asked again.
import { FAMILIES } from '../../engine/questions/catalogue.js';
import type { ReviewItem } from '../room/class-questions.js';
import type { Queries, Tables } from '../store/database.js';
import { DAY_MS, weekFinder } from './calendar.js';
import { readKeptQuestions, templateRowOf } from './kept-questions.js';

/**
 * How many weeks an item rests: after a miss, and after each week since then in which it was right.
 * When these run out, it has been learnt.
 */
const WEEKS_OF_REST = [1, 2, 4, 8];
/** It is enough for the longest homework. */
const MOST_ITEMS = 50;

export interface PastAnswer {
  item: string;
  /** Weeks are numbered, and only the differences matter. */
  week: number;
  correct: boolean;
}

/** Takes answers with the earliest first, and gives the due items with the least known first. */
export function dueItems(answers: PastAnswer[], thisWeek: number): string[] {
  const missed = new Map<string, { week: number; goodWeeks: number }>();
  for (const { item, week, correct } of answers) {
    const last = missed.get(item);
    if (!correct) missed.set(item, { week, goodWeeks: 0 });
    else if (last && week > last.week) missed.set(item, { week, goodWeeks: last.goodWeeks + 1 });
  }
  return [...missed]
    .filter(([, { week, goodWeeks }]) => thisWeek - week >= (WEEKS_OF_REST[goodWeeks] ?? Infinity))
    .sort(([, a], [, b]) => a.goodWeeks - b.goodWeeks || a.week - b.week)
    .map(([item]) => item);
}

export async function reviewFor(
  queries: Queries,
  schoolClass: Tables['classes'],
  pupilId: string,
): Promise<ReviewItem[]> {
  const mondayOf = weekFinder(schoolClass.time_zone);
  const weekOf = (ms: number) => Math.round(Date.parse(mondayOf(ms)) / (7 * DAY_MS));
  // A second try, straight after the answer was shown, says little of what is remembered.
  const rows = await queries
    .selectFrom('attempts')
    .innerJoin('class_answers', 'class_answers.attempt', 'attempts.id')
    .select(['item', 'question', 'is_correct', 'answered_at'])
    .where('pupil', '=', pupilId)
    .where('is_repeat', '=', 0)
    .orderBy('answered_at')
    .execute();
  const answers = rows.map(({ item, is_correct, answered_at }) => ({
    item,
    week: weekOf(answered_at),
    correct: !!is_correct,
  }));
  const lastAskedAs = new Map(rows.map(({ item, question }) => [item, question]));

  async function reviewItemOf(item: string): Promise<ReviewItem> {
    const family = FAMILIES.find(({ name }) => name === item);
    if (family) return { family: family.name };
    const rowId = templateRowOf(lastAskedAs.get(item)!);
    const questions = await readKeptQuestions(queries, schoolClass.id, [rowId]);
    return { question: questions.get(rowId)! };
  }

  return Promise.all(dueItems(answers, weekOf(Date.now())).slice(0, MOST_ITEMS).map(reviewItemOf));
}
