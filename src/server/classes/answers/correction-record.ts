// The record of a class's corrections: what each one changed, and from what.
import type { Bank } from '../../../engine/questions/question.js';
import type { CorrectionRecord } from '../../../protocol/classes/answers.js';
import type { Correction } from '../../../protocol/classes/corrections.js';
import { withCorrectedKey } from '../../room/corrected.js';
import type { Queries } from '../../store/database.js';

/** Gives each corrected question as it was first answered, by its id. */
async function readOriginals(queries: Queries, classId: string) {
  const corrected = queries.selectFrom('corrections').select('item').where('class', '=', classId);
  const firstAnswers = queries
    .selectFrom('class_answers')
    .select(({ fn }) => ['question as id', fn.min('answered_at').as('answered_at')])
    .where('class', '=', classId)
    .where('item', 'in', corrected)
    .groupBy('question');
  const rows = await queries
    .selectFrom(firstAnswers.as('first'))
    .innerJoin('class_questions', 'class_questions.id', 'first.id')
    .select('class_questions.question')
    .where('class_questions.class', '=', classId)
    .orderBy('first.answered_at', 'desc')
    .execute();
  const questions = rows.map(({ question }) => JSON.parse(question) as Bank[number]);
  // Of two with the same id, a map keeps the last.
  return new Map(questions.map((question) => [question.id, question]));
}

/** Gives the changes of score by the number of the correction that made them. */
async function readScoreChanges(queries: Queries, classId: string) {
  const rows = await queries
    .selectFrom('attempts')
    .innerJoin('score_changes', 'score_changes.attempt', 'attempts.id')
    .select([
      'correction',
      'pupil as pupilId',
      'assignment as assignmentId',
      'score_before as before',
      'score_after as after',
    ])
    .where('attempts.class', '=', classId)
    .orderBy('started_at')
    .execute();
  const byCorrection = new Map<number, CorrectionRecord['scores']>();
  for (const { correction, ...change } of rows)
    byCorrection.set(correction, [...(byCorrection.get(correction) ?? []), change]);
  return byCorrection;
}

export async function readCorrectionRecord(
  queries: Queries,
  classId: string,
): Promise<CorrectionRecord[]> {
  const rows = await queries
    .selectFrom('corrections')
    .selectAll()
    .where('class', '=', classId)
    .orderBy('number')
    .execute();
  if (!rows.length) return [];
  const questions = await readOriginals(queries, classId);
  const scoreChanges = await readScoreChanges(queries, classId);
  const records: CorrectionRecord[] = [];
  for (const { number, made_at: madeAt, gained, lost, ...row } of rows) {
    const correction = JSON.parse(row.correction) as Correction;
    const scores = scoreChanges.get(number) ?? [];
    const record: CorrectionRecord = { madeAt, correction, gained, lost, scores };
    records.push(record);
    const before = questions.get(correction.questionId);
    if (!before) continue;
    const { prompt, key, answer, working } = before;
    record.question = { prompt, key, answer, working };
    questions.set(before.id, withCorrectedKey(before, [correction]));
  }
  return records;
}
