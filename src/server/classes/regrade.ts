// Makes stored marks follow a teacher's corrections. Nothing else ever changes a mark.
import type { Question } from '../../engine/questions/question.js';
import { countRight } from '../../engine/questions/record.js';
import { tallyOf } from '../../engine/sprint/tally.js';
import type { Correction } from '../../protocol/classes/corrections.js';
import type { Queries, Tables } from '../store/database.js';
import { chunksOf } from '../store/sql-rows.js';
import { fromQuestionOfAnswer } from './question-of-answer.js';

export async function correctionsOf(queries: Queries, classId: string): Promise<Correction[]> {
  const rows = await queries
    .selectFrom('corrections')
    .select('correction')
    .where('class', '=', classId)
    .orderBy('number')
    .execute();
  return rows.map(({ correction }) => JSON.parse(correction));
}

/** A query for answers, each with its question. `markIn` reads its rows. */
export const answersWithQuestions = (queries: Queries) =>
  queries
    .selectFrom('class_answers')
    .select(['attempt', 'number', 'is_correct', 'is_repeat', 'ms', 'response', 'said'])
    .select(fromQuestionOfAnswer('question').as('question'));

type AnswerRow = Awaited<ReturnType<ReturnType<typeof answersWithQuestions>['execute']>>[number];

export const markIn = (row: AnswerRow) => ({
  question: JSON.parse(row.question) as Question,
  response: JSON.parse(row.response),
  said: row.said === null ? undefined : JSON.parse(row.said),
  correct: !!row.is_correct,
  isRepeat: !!row.is_repeat,
  ms: row.ms,
});

/** An attempt, and the score that it had before. */
export interface Rescored {
  attempt: Tables['attempts'];
  before: number | null;
}

/**
 * Works these attempts' scores out from their stored verdicts. Homework that ended at its goal keeps
 * its score, as the pupil was told to stop and can do no more about it.
 */
export async function rescore(transaction: Queries, ids: string[]) {
  const rescored: Rescored[] = [];
  for (const chunk of chunksOf(ids)) {
    const attempts = await transaction
      .selectFrom('attempts')
      .innerJoin('assignments', 'assignments.id', 'attempts.assignment')
      .selectAll('attempts')
      .select('assignments.rules')
      .where('attempts.id', 'in', chunk)
      .execute();
    for (const { rules, ...attempt } of attempts) {
      const { id, goal, out_of: outOf, score: before } = attempt;
      const answers = answersWithQuestions(transaction).where('attempt', '=', id);
      const marks = (await answers.orderBy('number').execute()).map(markIn);
      const { progress, firstRight } = tallyOf(marks, 1);
      const isHomework = rules !== null && !attempt.is_live;
      const hasEndedAtGoal = !!goal && isHomework && !!attempt.is_finished && before === 1;
      let score = before;
      if (goal && !hasEndedAtGoal) score = Math.min(1, progress / goal);
      else if (outOf) score = firstRight / outOf;
      const changes = { score, right_count: countRight(marks) };
      await transaction.updateTable('attempts').set(changes).where('id', '=', id).execute();
      rescored.push({ attempt: { ...attempt, ...changes }, before });
    }
  }
  return rescored;
}
