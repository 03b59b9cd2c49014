// The CSV files of pupils' work: one with a row for each attempt, and one with a row for each answer.
import type { Bank, Key, Response } from '../../../engine/questions/question.js';
import { pointText } from '../../../engine/questions/placing.js';
import { topicName } from '../../../engine/questions/wording/topics.js';
import type { Translator } from '../../../engine/translator.js';
import type {
  AnsweredAttempt,
  GivenAnswer,
  PupilAnswers,
} from '../../../protocol/classes/answers.js';
import type { ClassDetails } from '../../../protocol/classes/records.js';
import { readable } from '../../../ui/question/readable.js';
import { IN_COURSE } from '../../course/wording.js';
import { wholeKeyOf } from '../whole-key.js';
import { timeWriter } from '../../../runtime/classes/times.js';
import { scoreCell, sheetOf, type Column } from './sheet.js';
import { DATA_COLUMNS as COLUMNS } from './wording.js';

interface AttemptRow {
  /** Indexes into the class's pupils and assignments. */
  pupil: number;
  assignment: number;
  /** From 1, among the pupil's attempts at the assignment. */
  number: number;
  attempt: AnsweredAttempt;
  questions: Bank;
}

interface AnswerRow extends AttemptRow {
  answer: GivenAnswer;
  question: Bank[number];
}

/** `work` is in the order of the class's pupils. */
export function attemptRowsOf(work: PupilAnswers[], { assignments }: ClassDetails): AttemptRow[] {
  return work.flatMap(({ attempts, questions }, pupil) =>
    assignments.flatMap(({ id }, assignment) =>
      attempts
        .filter(({ assignmentId }) => assignmentId === id)
        .map((attempt, at) => ({ pupil, assignment, number: at + 1, attempt, questions })),
    ),
  );
}

/** Two pupils may have one name, and two assignments one title, so each has its number too. */
const namingColumns = ({ pupils, assignments }: ClassDetails): Column<AttemptRow>[] => [
  [COLUMNS.pupilNumber, ({ pupil }) => pupil + 1],
  [COLUMNS.pupil, ({ pupil }) => pupils[pupil]!.name],
  [COLUMNS.assignmentNumber, ({ assignment }) => assignment + 1],
  [COLUMNS.assignment, ({ assignment }) => assignments[assignment]!.title],
  [COLUMNS.attempt, ({ number }) => number],
];

export function attemptsSheet(
  rows: AttemptRow[],
  details: ClassDetails,
  t: Translator,
  isInCourse?: boolean,
): string {
  const timeOf = timeWriter(details.timeZone);
  const columns: Column<AttemptRow>[] = [
    ...namingColumns(details),
    [COLUMNS.counts, ({ attempt }) => attempt.counts],
    [COLUMNS.started, ({ attempt }) => timeOf(attempt.startedAt)],
    [COLUMNS.lastPlayed, ({ attempt }) => timeOf(attempt.playedAt)],
    [COLUMNS.seconds, ({ attempt }) => Math.round(attempt.workedMs / 1000)],
    [COLUMNS.isFinished, ({ attempt }) => attempt.isFinished],
    [COLUMNS.isLate, ({ attempt }) => attempt.isLate],
    [COLUMNS.score, ({ attempt }) => scoreCell(attempt.score)],
    [COLUMNS.right, ({ attempt }) => attempt.right],
    [COLUMNS.asked, ({ attempt }) => attempt.asked],
  ];
  if (isInCourse) columns.push([IN_COURSE.live, ({ attempt }) => !!attempt.isLive]);
  return sheetOf(rows, columns, t);
}

function choicesOf(key: Key): string {
  if (key.kind === 'gaps') return key.gaps.flatMap((gap) => choicesOf(gap) || []).join('; ');
  return key.kind === 'choice' ? key.choices.map(readable).join(' | ') : '';
}

const responseText = (response: Response | null) =>
  Array.isArray(response)
    ? response.map((part) => (Array.isArray(part) ? pointText(part) : part)).join('; ')
    : response;

export function answersSheet(attempts: AttemptRow[], details: ClassDetails, t: Translator): string {
  const timeOf = timeWriter(details.timeZone);
  const columns: Column<AnswerRow>[] = [
    ...namingColumns(details),
    [COLUMNS.answered, ({ answer }) => timeOf(answer.answeredAt)],
    [COLUMNS.seconds, ({ answer }) => Math.round(answer.ms / 100) / 10],
    [COLUMNS.topic, ({ question }) => topicName(question.topic, t)],
    [COLUMNS.question, ({ question }) => readable(question.prompt)],
    [COLUMNS.choices, ({ question }) => choicesOf(question.key)],
    [COLUMNS.given, ({ answer }) => responseText(answer.response)],
    [COLUMNS.said, ({ answer }) => answer.said && readable(answer.said)],
    [COLUMNS.isCorrect, ({ answer }) => answer.isCorrect],
    [COLUMNS.rightAnswer, ({ question }) => readable(wholeKeyOf(question, t))],
    [COLUMNS.isAccepted, ({ answer }) => answer.isAccepted],
    [COLUMNS.isTimedOut, ({ answer }) => answer.response === null],
    [COLUMNS.isRepeat, ({ answer }) => answer.isRepeat],
  ];
  const rows = attempts.flatMap((row) =>
    row.attempt.answers.map((answer) => ({
      ...row,
      answer,
      question: row.questions[answer.question]!,
    })),
  );
  return sheetOf(rows, columns, t);
}
