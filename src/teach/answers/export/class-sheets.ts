// The CSV files that say what a class is, who is in it, and what it was set.
import type { ExtraTime } from '../../../engine/questions/timing.js';
import type { Translator } from '../../../engine/translator.js';
import { findGame } from '../../../games/index.js';
import type { Assignment, ClassDetails, ClassPupil } from '../../../protocol/classes/records.js';
import { SETUP } from '../../../ui/setup/wording.js';
import { sheetOf, timeWriter, type Column } from './sheet.js';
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

/** A pupil's code is left out, as whoever has it can do their homework. */
export function pupilsSheet({ pupils, list }: ClassDetails, t: Translator): string {
  const fromList = (header: string, at: number): Column<ClassPupil> => [
    header,
    ({ cells }) => cells[at],
  ];
  const columns: Column<ClassPupil>[] = [
    [COLUMNS.pupilNumber, (pupil) => pupils.indexOf(pupil) + 1],
    [COLUMNS.pupil, ({ name }) => name],
    ...(list?.columns.map(fromList) ?? []),
    [COLUMNS.extraTime, ({ extraTime }) => describeExtraTime(extraTime, t)],
    [COLUMNS.isWaiting, ({ isWaiting }) => isWaiting],
  ];
  return sheetOf(pupils, columns, t);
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
