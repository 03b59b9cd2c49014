// Who has which grades for a gradebook, and who must be left out of its file.
import type { ClassPupil } from '../../protocol/classes/records.js';
import type { ReportData } from './view.js';
import { isDone, scoreOf, workGridOf, type WorkCell } from './work-status.js';

/** A blank erases a grade, so a pupil or an assignment with no grade at all is left out. */
export function gradesOf(data: ReportData) {
  const { list } = data.details;
  const grid = workGridOf(data);
  const hasId = ({ cells }: ClassPupil) => !list || list.idColumns.some((at) => cells[at]);
  const isGraded = (cell: WorkCell) => scoreOf(cell) !== null;
  const known = grid.pupils.filter(hasId);
  const assignments = data.report.assignments.filter((assignment) =>
    known.some((pupil) => isGraded(grid.cellOf(pupil, assignment))),
  );
  const cellsOf = (pupil: ClassPupil) => assignments.map((each) => grid.cellOf(pupil, each));
  const graded = known.filter((pupil) => cellsOf(pupil).some(isGraded));
  return {
    assignments,
    graded: graded.map((pupil) => ({ pupil, scores: cellsOf(pupil).map(scoreOf) })),
    noId: grid.pupils.filter((pupil) => !hasId(pupil)),
    ungraded: known.filter((pupil) => !graded.includes(pupil) && !pupil.hasLeft),
    withBlanks: graded.filter((pupil) => !cellsOf(pupil).every(isGraded)),
    isFinal: graded.flatMap(cellsOf).filter(isGraded).every(isDone),
  };
}
