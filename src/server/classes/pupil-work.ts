// How one pupil stands with an assignment.
import {
  ownAmong,
  type Assignment,
  type Attempt,
  type PupilAssignment,
} from '../../protocol/classes/records.js';
import type { Queries, Tables } from '../store/database.js';
import { attemptIn, countingAttempt } from './assignments.js';

export const attemptsOf = (queries: Queries, pupilId: string) =>
  queries.selectFrom('attempts').selectAll().where('pupil', '=', pupilId).orderBy('started_at');

/** What a pupil can do next at some homework, or the refusal that says why they can do nothing. */
export function nextAt({ homework, opensAt, dueAt = Infinity }: Assignment, attempts: Attempt[]) {
  if (!homework || opensAt > Date.now()) return 'noAssignment';
  if (!homework.takesLateWork && Date.now() > dueAt) return 'overdue';
  const own = ownAmong(attempts);
  if (own.some(({ isFinished }) => !isFinished)) return 'resume';
  return own.length < homework.attempts ? 'start' : 'noAttemptsLeft';
}

export function withAttempts(assignment: Assignment, rows: Tables['attempts'][]): PupilAssignment {
  const attempts = rows
    .filter((row) => row.assignment === assignment.id)
    .map((row) => attemptIn(row, assignment));
  const next = nextAt(assignment, attempts);
  return {
    ...assignment,
    attempts,
    counting: countingAttempt(attempts, assignment)?.id,
    next: next === 'start' || next === 'resume' ? next : undefined,
  };
}
