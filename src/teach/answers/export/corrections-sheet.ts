// The record of changes to marks, as a CSV file. It has a row for each score that a change moved.
import type { Prose } from '../../../engine/questions/prose.js';
import type { Translator } from '../../../engine/translator.js';
import type { CorrectionRecord } from '../../../protocol/classes/answers.js';
import type { AnswerKey } from '../../../protocol/classes/corrections.js';
import type { ClassDetails } from '../../../protocol/classes/records.js';
import { readable } from '../../../ui/question/readable.js';
import { wholeKeyOf } from '../whole-key.js';
import { timeWriter } from '../../../runtime/classes/times.js';
import { scoreCell, sheetOf, type Column } from './sheet.js';
import { DATA_COLUMNS as COLUMNS, DATA_EXPORT } from './wording.js';

type Row = CorrectionRecord & { score?: CorrectionRecord['scores'][number] };

const textOf = (parts?: Prose) => parts && readable(parts);

function rowsOf(record: CorrectionRecord, pupilId?: string): Row[] {
  const rows = record.scores.map((score) => ({ ...record, score }));
  if (pupilId) return rows.filter(({ score }) => score.pupilId === pupilId);
  return rows.length ? rows : [record];
}

/** For one pupil, it has only the changes to their scores, and says nothing of anyone else. */
export function correctionsSheet(
  records: CorrectionRecord[],
  { timeZone, pupils, assignments }: ClassDetails,
  t: Translator,
  pupilId?: string,
): string {
  const timeOf = timeWriter(timeZone);
  const keyText = (key?: AnswerKey) => key && readable(wholeKeyOf(key, t));
  const classWide: Column<Row>[] = [
    [COLUMNS.gained, ({ gained }) => gained],
    [COLUMNS.lost, ({ lost }) => lost],
  ];
  const columns: Column<Row>[] = [
    [COLUMNS.changed, ({ madeAt }) => timeOf(madeAt)],
    [COLUMNS.question, ({ question }) => textOf(question?.prompt)],
    [COLUMNS.change, ({ correction }) => t(DATA_EXPORT.changes[correction.type])],
    [
      COLUMNS.oldKey,
      ({ correction, question }) => (correction.type === 'key' ? keyText(question) : null),
    ],
    [COLUMNS.newKey, ({ correction }) => (correction.type === 'key' ? keyText(correction) : null)],
    [
      COLUMNS.pupilsAnswer,
      ({ correction }) => (correction.type === 'key' ? null : textOf(correction.said)),
    ],
    ...(pupilId ? [] : classWide),
    [COLUMNS.pupil, ({ score }) => pupils.find(({ id }) => id === score?.pupilId)?.name],
    [
      COLUMNS.assignment,
      ({ score }) => assignments.find(({ id }) => id === score?.assignmentId)?.title,
    ],
    [COLUMNS.scoreBefore, ({ score }) => score && scoreCell(score.before)],
    [COLUMNS.scoreAfter, ({ score }) => score && scoreCell(score.after)],
  ];
  const rows = records.flatMap((record) => rowsOf(record, pupilId));
  return sheetOf(rows, columns, t);
}
