// How each pupil stands with each assignment.
import {
  endOf,
  isBeforeTheirTime,
  type Assignment,
  type ClassPupil,
} from '../../protocol/classes/records.js';
import type { Work } from '../../protocol/classes/reports.js';
import { pupilsOf, type ReportData } from './view.js';

export type WorkStatus =
  'done' | 'late' | 'unfinished' | 'notStarted' | 'missing' | 'absent' | 'joinedLater' | 'left';

export interface WorkCell {
  pupil: ClassPupil;
  assignment: Assignment;
  work?: Work;
  status: WorkStatus;
}

const MOST_CURRENT = 3;

export const isPastDue = ({ dueAt = Infinity }: Assignment, now: number) => dueAt < now;

export const isDone = ({ status }: WorkCell) => status === 'done' || status === 'late';

function statusOf({ pupil, assignment, work }: Omit<WorkCell, 'status'>, now: number): WorkStatus {
  if (work?.counting.isFinished) return work.counting.isLate ? 'late' : 'done';
  if (work) return 'unfinished';
  if (pupil.hasLeft) return 'left';
  if (isBeforeTheirTime(assignment, pupil.addedAt)) return 'joinedLater';
  if (!assignment.homework) return 'absent';
  return isPastDue(assignment, now) ? 'missing' : 'notStarted';
}

/** They were in the class when it was set and still are, or have done it even so. */
export const isExpected = (cell: WorkCell) =>
  cell.pupil.hasLeft ? isDone(cell) : cell.status !== 'joinedLater';

export const isOwed = (cell: WorkCell) => isExpected(cell) && !isDone(cell);

/** Opening a game and leaving it scores 0, but that is no grade. */
export function scoreOf({ work }: WorkCell): number | null {
  if (!work) return null;
  const { score, asked, isFinished } = work.counting;
  return isFinished || asked || score ? score : null;
}

/** Looks up the cells of a report, by pupil or by assignment. */
export function workGridOf(data: ReportData) {
  const { assignments, work, now } = data.report;
  const byCell = new Map(work.map((each) => [`${each.pupilId} ${each.assignmentId}`, each]));
  const pupils = pupilsOf(data);
  function cellOf(pupil: ClassPupil, assignment: Assignment): WorkCell {
    const work = byCell.get(`${pupil.id} ${assignment.id}`);
    return { pupil, assignment, work, status: statusOf({ pupil, assignment, work }, now) };
  }
  return {
    pupils,
    cellOf,
    rowOf: (pupil: ClassPupil) => assignments.map((assignment) => cellOf(pupil, assignment)),
    columnOf: (assignment: Assignment) => pupils.map((pupil) => cellOf(pupil, assignment)),
  };
}

export type WorkGrid = ReturnType<typeof workGridOf>;

/**
 * Picks the homework that is still to hand in, and the last that fell due, with whichever is due
 * nearest to now first. What has no due time follows, the latest first. With no homework, it
 * picks the latest live game.
 */
export function currentAssignments({ report: { assignments, now } }: ReportData): Assignment[] {
  const distanceOf = ({ dueAt }: Assignment) => Math.abs(dueAt! - now);
  const dated = assignments
    .filter((each) => each.dueAt !== undefined)
    .sort((a, b) => distanceOf(a) - distanceOf(b));
  const undated = assignments.filter((each) => endOf(each) === Infinity).reverse();
  const homework = [...dated, ...undated];
  if (!homework.length) return assignments.slice(-1);
  const lastDue = homework.find((each) => isPastDue(each, now))?.dueAt;
  return homework
    .filter((each) => !isPastDue(each, now) || each.dueAt === lastDue)
    .slice(0, MOST_CURRENT);
}
