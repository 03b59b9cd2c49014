// Each report as a CSV file, whole, and the scores as a gradebook takes them.
import { csvForGradebook } from '../../components/class-dashboard/gradebook-layouts.js';
import { LIST } from '../../components/class-dashboard/wording.js';
import { percent } from '../../engine/standings.js';
import type { Translator } from '../../engine/translator.js';
import type { ClassPupil } from '../../protocol/classes/records.js';
import { REPORT_LIMITS, type QuestionReport, type Tally } from '../../protocol/classes/reports.js';
import { missesOf, shareRight } from '../../protocol/classes/tallies.js';
import { hasOwnNumbers } from '../../protocol/dealings.js';
import { readable } from '../../ui/question/readable.js';
import { timeWriter } from '../../runtime/classes/times.js';
import { scoreCell, sheetOf, type Column } from '../answers/export/sheet.js';
import { IN_COURSE } from '../course/wording.js';
import { gradesOf } from './grades.js';
import { nameOfTopic, progressByPupil, topicsOf } from './topics.js';
import type { ReportData } from './view.js';
import {
  PROGRESS,
  QUESTIONS,
  REPORT_COLUMNS as COLUMNS,
  REPORT_FILES,
  REPORTS,
  WORK,
} from './wording.js';
import { scoreOf, workGridOf, type WorkCell } from './work-status.js';

const percentRight = (tally: Tally) => (tally.asked ? percent(shareRight(tally)) : null);

/** The columns that say who a pupil is: their name, and any ids from the class's list or platform. */
function pupilColumns({
  details: { list },
  isInCourse,
}: ReportData): Column<{ pupil: ClassPupil }>[] {
  const ids = (list?.idColumns ?? []).map((at): Column<{ pupil: ClassPupil }> => [
    list!.columns[at]!,
    ({ pupil }) => pupil.cells[at],
  ]);
  if (isInCourse) ids.push([IN_COURSE.platformId, ({ pupil }) => pupil.platformId]);
  return [[REPORTS.pupil, ({ pupil }) => pupil.name], ...ids];
}

/** The columns that start a gradebook's file. */
const listOf = ({ details, isInCourse, t }: ReportData) =>
  details.list ?? {
    columns: isInCourse ? [t(LIST.name), t(IN_COURSE.platformId)] : [t(LIST.name)],
  };

/**
 * Gives each assignment a name of its own, by its id. The earliest keeps its title, and all the
 * class's are named together, so that a gradebook finds the same column in every export.
 */
function namesOfAssignments(data: ReportData): Map<string, string> {
  const { details, report } = data;
  const plain = (name: string) => name.toLowerCase().replace(/\s+/g, ' ');
  const taken = new Set(listOf(data).columns.map(plain));
  const names = new Map<string, string>();
  const timeOf = timeWriter(details.timeZone);
  // The report may have been read after the details, and so have a newer assignment.
  for (const { id, title, opensAt } of [...details.assignments, ...report.assignments]) {
    if (names.has(id)) continue;
    const [day] = timeOf(opensAt).split(' ');
    const dated = `${title} ${day}`;
    let name = taken.has(plain(title)) ? dated : title;
    for (let number = 2; taken.has(plain(name)); number++) name = `${dated} (${number})`;
    taken.add(plain(name));
    names.set(id, name);
  }
  return names;
}

/** Has a row for each pupil and assignment. */
export function workCsv(data: ReportData): string {
  const { t, details } = data;
  const names = namesOfAssignments(data);
  const timeOf = timeWriter(details.timeZone);
  const grid = workGridOf(data);
  const columns: Column<WorkCell>[] = [
    ...pupilColumns(data),
    [COLUMNS.assignment, ({ assignment }) => names.get(assignment.id)],
    [COLUMNS.opened, ({ assignment }) => timeOf(assignment.opensAt)],
    [COLUMNS.due, ({ assignment }) => timeOf(assignment.dueAt)],
    [COLUMNS.status, ({ status }) => t(WORK.statuses[status])],
    [COLUMNS.score, (cell) => scoreCell(scoreOf(cell))],
    [COLUMNS.right, ({ work }) => work?.counting.right],
    [COLUMNS.asked, ({ work }) => work?.counting.asked],
    [COLUMNS.seconds, ({ work }) => work && Math.round(work.counting.workedMs / 1000)],
    [COLUMNS.attempts, ({ work }) => work?.attemptCount ?? 0],
    [COLUMNS.played, ({ work }) => timeOf(work?.counting.playedAt)],
  ];
  if (data.isInCourse) columns.push([IN_COURSE.live, ({ work }) => work && !!work.counting.isLive]);
  return sheetOf(grid.pupils.flatMap(grid.rowOf), columns, t);
}

export function questionsCsv(questions: QuestionReport[], t: Translator): string {
  function promptOf({ question }: QuestionReport) {
    const prompt = readable(question.prompt);
    return hasOwnNumbers(question) ? t(REPORT_FILES.example, { prompt }) : prompt;
  }
  const wrongAnswerColumns = (at: number): Column<QuestionReport>[] => [
    [
      COLUMNS.wrongAnswer.with({ number: at + 1 }),
      ({ wrongAnswers }) => wrongAnswers[at] && readable(wrongAnswers[at].said),
    ],
    [COLUMNS.timesGiven.with({ number: at + 1 }), ({ wrongAnswers }) => wrongAnswers[at]?.count],
  ];
  const columns: Column<QuestionReport>[] = [
    [QUESTIONS.question, promptOf],
    [COLUMNS.topic, ({ question }) => nameOfTopic(question.topic, t)],
    [COLUMNS.asked, ({ asked }) => asked],
    [QUESTIONS.missed, missesOf],
    [COLUMNS.percentMissed, (tally) => percent(missesOf(tally) / tally.asked)],
    [COLUMNS.timeOuts, ({ timeOuts }) => timeOuts],
    [QUESTIONS.answer, ({ question }) => readable(question.answer)],
    ...[...Array(REPORT_LIMITS.wrongAnswers).keys()].flatMap(wrongAnswerColumns),
  ];
  return sheetOf(questions, columns, t);
}

/** Has a row for each pupil, topic and week. Its last columns are about all of those weeks. */
export function progressCsv(data: ReportData): string {
  const { t } = data;
  const order = topicsOf(data);
  const rows = progressByPupil(data).flatMap(({ pupil, topics }) =>
    [...topics]
      .sort((a, b) => order.indexOf(a.topic) - order.indexOf(b.topic))
      .flatMap((progress) => progress.weeks.map((week) => ({ ...progress, pupil, week }))),
  );
  const columns: Column<(typeof rows)[number]>[] = [
    ...pupilColumns(data),
    [COLUMNS.topic, ({ topic }) => nameOfTopic(topic, t)],
    [COLUMNS.week, ({ week }) => week.monday],
    [COLUMNS.right, ({ week }) => week.right],
    [COLUMNS.asked, ({ week }) => week.asked],
    [COLUMNS.percentRight, ({ week }) => percentRight(week)],
    [COLUMNS.lately, ({ lately }) => percentRight(lately)],
    [COLUMNS.before, ({ before }) => percentRight(before)],
    [COLUMNS.status, ({ verdict }) => t(PROGRESS.verdicts[verdict])],
  ];
  return sheetOf(rows, columns, t);
}

export function gradesCsv(data: ReportData): string {
  const { t } = data;
  const { list } = data.details;
  const { assignments, graded } = gradesOf(data);
  const names = namesOfAssignments(data);
  const titles = assignments.map(({ id }) => names.get(id)!);
  function cellsOf({ name, cells, platformId = '' }: ClassPupil): string[] {
    if (list) return list.columns.map((_, at) => cells[at] ?? '');
    return data.isInCourse ? [name, platformId] : [name];
  }
  const pupils = graded.map(({ pupil, scores }) => ({
    cells: cellsOf(pupil),
    grades: scores.map(scoreCell),
  }));
  return csvForGradebook(listOf(data), titles, pupils, t);
}
