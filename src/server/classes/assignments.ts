// Reads assignments and attempts, and says which attempt counts.
import type { GameToPlay } from '../../protocol/classes/calls.js';
import {
  CLASS_LIMITS,
  ownAmong,
  type Assignment,
  type Attempt,
  type HomeworkTask,
  type HomeworkTerms,
} from '../../protocol/classes/records.js';
import { refuse } from '../refusal.js';
import { countRows } from '../store/count-rows.js';
import type { Queries, Tables } from '../store/database.js';
import { wallTimeOf } from './calendar.js';

export type HomeworkRules = Omit<HomeworkTerms, 'opens' | 'due'> & HomeworkTask;

/** What each attempt's room is opened with. */
export type HomeworkSetUp = Pick<GameToPlay, 'options' | 'language'>;

type AssignmentRow = Omit<Tables['assignments'], 'set_up' | 'bank' | 'class'>;

export function assignmentIn(row: AssignmentRow, timeZone: string): Assignment {
  const { id, title, game, opens_at: opensAt, due_at: dueAt, rules } = row;
  if (rules === null) return { id, title, game, opensAt };
  const homework = {
    ...(JSON.parse(rules) as HomeworkRules),
    opens: wallTimeOf(opensAt, timeZone),
  };
  if (dueAt === null) return { id, title, game, opensAt, homework };
  const due = wallTimeOf(dueAt, timeZone);
  return { id, title, game, opensAt, dueAt, homework: { ...homework, due } };
}

/** When homework stops taking work. It never does, if it takes late work or is not due. */
export const closingTimeOf = ({ due_at, rules }: Pick<AssignmentRow, 'due_at' | 'rules'>) =>
  (JSON.parse(rules!) as HomeworkRules).takesLateWork ? Infinity : (due_at ?? Infinity);

export const homeworkWithId = (queries: Queries, classId: string, id: string) =>
  queries
    .selectFrom('assignments')
    .selectAll()
    .where('class', '=', classId)
    .where('id', '=', id)
    .where('rules', 'is not', null)
    .executeTakeFirst();

export async function checkRoomForAssignment(transaction: Queries, classId: string): Promise<void> {
  const assignments = transaction.selectFrom('assignments').where('class', '=', classId);
  if ((await countRows(assignments)) >= CLASS_LIMITS.assignments)
    refuse('manyAssignments', { max: CLASS_LIMITS.assignments });
}

/** The earliest to open comes first. */
export async function assignmentsOf(
  queries: Queries,
  { id, time_zone }: Pick<Tables['classes'], 'id' | 'time_zone'>,
): Promise<Assignment[]> {
  const rows = await queries
    .selectFrom('assignments')
    .select(['id', 'title', 'game', 'opens_at', 'due_at', 'rules'])
    .where('class', '=', id)
    .orderBy('opens_at')
    .orderBy('due_at')
    .orderBy('id')
    .execute();
  return rows.map((row) => assignmentIn(row, time_zone));
}

/** Lateness is worked out as it is read, so that a later due time lifts it. */
export function attemptIn(row: Tables['attempts'], { dueAt = Infinity }: Assignment): Attempt {
  return {
    id: row.id,
    score: row.score,
    right: row.right_count,
    asked: row.asked_count,
    workedMs: row.worked_ms,
    startedAt: row.started_at,
    playedAt: row.played_at,
    isFinished: !!row.is_finished,
    isLate: !row.is_live && row.played_at > dueAt,
    isLive: row.is_live ? true : undefined,
  };
}

/** Of two that are as good the earlier is taken, as it is less likely to be late. */
function bestOf(inOrder: Attempt[]): Attempt | undefined {
  const best = Math.max(...inOrder.map(({ score }) => score ?? 0));
  return inOrder.find(({ score }) => (score ?? 0) === best);
}

/**
 * Picks, from one pupil's attempts, the one that gives their mark. Opening another attempt never
 * lowers a mark. Nor does an activity's live game, which its teacher may have cut short.
 */
export function countingAttempt(
  attempts: Attempt[],
  { homework }: Assignment,
): Attempt | undefined {
  const inOrder = [...attempts].sort((a, b) => a.startedAt - b.startedAt);
  const finished = inOrder.filter(({ isFinished }) => isFinished);
  const candidates = finished.length ? finished : inOrder;
  const own = ownAmong(candidates);
  const byRule = { first: own.slice(0, 1), latest: own.slice(-1), best: own };
  const live = candidates.filter(({ isLive }) => isLive);
  return bestOf([...byRule[homework?.counts ?? 'best'], ...live]);
}
