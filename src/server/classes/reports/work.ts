// Who has done each assignment.
import { groupsOf } from '../../../protocol/groups.js';
import type { Assignment } from '../../../protocol/classes/records.js';
import type { Work } from '../../../protocol/classes/reports.js';
import type { Tables } from '../../store/database.js';
import { attemptIn, countingAttempt } from '../assignments.js';
import type { Selection } from './selection.js';

export type AttemptRow = Tables['attempts'];

/** Recent weeks do not narrow these, as the attempt that counts may be an older one. */
export function attemptsIn({ queries, classId, assignmentId }: Selection): Promise<AttemptRow[]> {
  const attempts = queries.selectFrom('attempts').selectAll().where('class', '=', classId);
  return (assignmentId ? attempts.where('assignment', '=', assignmentId) : attempts).execute();
}

export function workIn(assignments: Assignment[], rows: AttemptRow[]): Work[] {
  const byAssignment = groupsOf(rows, ({ assignment }) => assignment);
  return assignments.flatMap((assignment) => {
    const byPupil = groupsOf(byAssignment.get(assignment.id) ?? [], ({ pupil }) => pupil);
    return [...byPupil].map(([pupilId, own]) => {
      const attempts = own.map((row) => attemptIn(row, assignment));
      return {
        pupilId,
        assignmentId: assignment.id,
        counting: countingAttempt(attempts, assignment)!,
        attemptCount: attempts.length,
      };
    });
  });
}
