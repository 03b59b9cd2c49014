// The CSV files that say what a class is, who is in it, and what it was set.
import type { ExtraTime } from '../../../engine/questions/timing.js';
import type { Translator } from '../../../engine/translator.js';
import { findGame } from '../../../games/index.js';
import type { PupilAnswers } from '../../../protocol/classes/answers.js';
import type { Assignment, ClassDetails } from '../../../protocol/classes/records.js';
import { SETUP } from '../../../ui/setup/wording.js';
import { timeWriter } from '../../../runtime/classes/times.js';
import { IN_COURSE } from '../../course/wording.js';
import { sheetOf, type Column } from './sheet.js';
import { DATA_COLUMNS as COLUMNS, DATA_EXPORT } from './wording.js';

export function classSheet(details: ClassDetails, t: Translator): string {
  const columns: Column<ClassDetails>[] = [
    [COLUMNS.class, ({ name }) => name],
    [COLUMNS.timeZone, ({ timeZone }) => timeZone],
    [COLUMNS.exported, ({ timeZone, now }) => timeWriter(timeZone)(now)],
  ];
  return sheetOf([details], columns, t);
}

function describeExtraTime(extraTime: ExtraTime, t: Translator): string {
  const names: Record<string, string> = t(SETUP.times);
  return names[extraTime] ?? t(DATA_EXPORT.timeMultiple, { times: extraTime });
}

/**
 * `work` is in the order of the class's pupils. A pupil's code is left out, as whoever has it can do
 * their homework.
 */
export function pupilsSheet(
  work: PupilAnswers[],
  { pupils, timeZone }: ClassDetails,
  t: Translator,
  isInCourse?: boolean,
): string {
  const timeOf = timeWriter(timeZone);
  const rows = pupils.map((pupil, at) => ({
    pupil,
    number: at + 1,
    cells: new Map(Object.entries(work[at]!.cells)),
  }));
  const headers = new Set(rows.flatMap(({ cells }) => [...cells.keys()]));
  const columns: Column<(typeof rows)[number]>[] = [
    [COLUMNS.pupilNumber, ({ number }) => number],
    [COLUMNS.pupil, ({ pupil }) => pupil.name],
    [COLUMNS.extraTime, ({ pupil }) => describeExtraTime(pupil.extraTime, t)],
    isInCourse
      ? [IN_COURSE.left, ({ pupil }) => !!pupil.hasLeft]
      : [COLUMNS.isWaiting, ({ pupil }) => pupil.isWaiting],
    [COLUMNS.added, ({ pupil }) => timeOf(pupil.addedAt)],
  ];
  if (isInCourse) columns.push([IN_COURSE.platformId, ({ pupil }) => pupil.platformId]);
  for (const header of headers) columns.push([header, ({ cells }) => cells.get(header)]);
  return sheetOf(rows, columns, t);
}

export function assignmentsSheet({ assignments, timeZone }: ClassDetails, t: Translator): string {
  const timeOf = timeWriter(timeZone);
  const columns: Column<Assignment>[] = [
    [COLUMNS.assignmentNumber, ({ id }) => assignments.findIndex((each) => each.id === id) + 1],
    [COLUMNS.assignment, ({ title }) => title],
    [COLUMNS.kind, ({ homework }) => t(homework ? DATA_EXPORT.homework : DATA_EXPORT.live)],
    [COLUMNS.game, ({ game }) => t(findGame(game)?.words.title ?? game)],
    [COLUMNS.opens, ({ opensAt }) => timeOf(opensAt)],
    [COLUMNS.due, ({ dueAt }) => timeOf(dueAt)],
    [COLUMNS.goal, ({ homework }) => homework?.goal],
    [COLUMNS.questions, ({ homework }) => homework?.questions],
    [COLUMNS.attemptsAllowed, ({ homework }) => homework?.attempts],
    [COLUMNS.whichCounts, ({ homework }) => homework && t(DATA_EXPORT.counts[homework.counts])],
    [COLUMNS.takesLateWork, ({ homework }) => homework?.takesLateWork],
    [COLUMNS.hasReview, ({ homework }) => homework?.hasReview],
  ];
  return sheetOf(assignments, columns, t);
}
