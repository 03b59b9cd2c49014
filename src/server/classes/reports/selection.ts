// Which of a class's assignments and answers a report is about.
import { sql } from 'kysely';
import { Temporal } from 'temporal-polyfill';
import { endOf, type Assignment } from '../../../protocol/classes/records.js';
import type { ReportScope, Tally } from '../../../protocol/classes/reports.js';
import { refuse } from '../../refusal.js';
import type { Queries } from '../../store/database.js';
import { assignmentsOf } from '../assignments.js';
import { weekFinder } from '../calendar.js';
import type { ClassContext } from '../calls/handler.js';

export interface Selection {
  queries: Queries;
  classId: string;
  timeZone: string;
  now: number;
  assignments: Assignment[];
  assignmentId?: string;
  /** The answers of an attempt that began before this moment are left out. */
  since?: number;
}

function startOfLatestWeeks(weeks: number, now: number, timeZone: string): number {
  const thisMonday = Temporal.PlainDate.from(weekFinder(timeZone)(now));
  return thisMonday.subtract({ weeks: weeks - 1 }).toZonedDateTime(timeZone).epochMilliseconds;
}

/** Recent weeks take in all homework that was open during them. */
export async function selectScope(
  { queries, schoolClass }: ClassContext,
  { assignmentId, weeks }: ReportScope,
): Promise<Selection> {
  const { id: classId, time_zone: timeZone } = schoolClass;
  const now = Date.now();
  const since = weeks && startOfLatestWeeks(weeks, now, timeZone);
  const all = await assignmentsOf(queries, schoolClass);
  const named = all.filter(({ id }) => !assignmentId || id === assignmentId);
  if (assignmentId && !named.length) refuse('noAssignment');
  const assignments = named.filter(
    (each) => each.opensAt <= now && endOf(each) >= (since ?? -Infinity),
  );
  return { queries, classId, timeZone, now, assignments, assignmentId, since };
}

/**
 * Starts a query of the answers that count: those to a question at its first showing. A pupil who
 * is waiting cannot play, and so has none.
 */
export function firstAnswersIn({ queries, classId, assignmentId, since }: Selection) {
  const answers = queries
    .selectFrom('class_answers')
    .where('class_answers.class', '=', classId)
    .where('is_repeat', '=', 0);
  if (!assignmentId && !since) return answers;
  let attempts = queries.selectFrom('attempts').select('id').where('attempts.class', '=', classId);
  if (assignmentId) attempts = attempts.where('assignment', '=', assignmentId);
  if (since) attempts = attempts.where('started_at', '>=', since);
  // `is true` keeps PostgreSQL from making a join of this, which is slow if its statistics are old.
  return answers.where(sql<boolean>`(attempt in ${attempts}) is true`);
}

/** The columns that tally a group of answers. PostgreSQL may give either as text. */
export const TALLY_COLUMNS = [
  sql<number | string>`sum(is_correct)`.as('right'),
  sql<number | string>`count(*)`.as('asked'),
] as const;

export const tallyIn = (row: Record<keyof Tally, number | string>): Tally => ({
  right: Number(row.right),
  asked: Number(row.asked),
});
