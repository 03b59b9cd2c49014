// What each pupil's grade for an activity is, and how far it has got.
import type { Attempt } from '../../../protocol/classes/records.js';
import { groupsOf } from '../../../protocol/groups.js';
import type { Grade } from '../../../protocol/lti/records.js';
import { assignmentIn, attemptIn, countingAttempt } from '../../classes/assignments.js';
import type { Queries } from '../../store/database.js';
import { problemIn } from '../platform/failure.js';

/** Gives the attempt that makes each pupil's grade, by their id. Unfinished work makes none. */
export async function gradedAttempts(queries: Queries, activity: string, pupil?: string) {
  const row = await queries
    .selectFrom('assignments')
    .select(['id', 'title', 'game', 'opens_at', 'due_at', 'rules'])
    .where('id', '=', activity)
    .executeTakeFirst();
  const graded = new Map<string, Attempt & { score: number }>();
  if (!row) return graded;
  // Only the assignment's rule for counting is used, so its time zone does not matter.
  const assignment = assignmentIn(row, 'UTC');
  const finished = await queries
    .selectFrom('attempts')
    .selectAll()
    .where('assignment', '=', activity)
    .where('is_finished', '=', 1)
    .where('score', 'is not', null)
    .$if(!!pupil, (query) => query.where('pupil', '=', pupil!))
    .execute();
  for (const [id, rows] of groupsOf(finished, (each) => each.pupil)) {
    const attempts = rows.map((each) => attemptIn(each, assignment));
    const counting = countingAttempt(attempts, assignment)!;
    graded.set(id, { ...counting, score: counting.score! });
  }
  return graded;
}

/** Gives the grades of the whole class, or of one pupil. */
export async function gradesOf(queries: Queries, activity: string, pupil?: string) {
  const attempts = await gradedAttempts(queries, activity, pupil);
  const rows = await queries
    .selectFrom('lti_grades')
    .innerJoin('lti_platforms', 'lti_platforms.id', 'lti_grades.platform')
    .selectAll('lti_grades')
    .select('paused_until')
    .where('activity', '=', activity)
    .$if(!!pupil, (query) => query.where('pupil', '=', pupil!))
    .execute();
  return rows.flatMap((row): Grade[] => {
    const { pupil: pupilId } = row;
    const score = attempts.get(pupilId)?.score;
    if (score === undefined) return [];
    if (score === row.sent_score) return [{ pupilId, score, state: 'sent', sentAt: row.sent_at! }];
    const problem = problemIn(row.problem);
    if (row.state === 'refused') return [{ pupilId, score, state: 'refused', problem }];
    const nextTryAt = Math.max(row.next_at, row.paused_until);
    return [{ pupilId, score, state: 'waiting', problem, nextTryAt }];
  });
}
