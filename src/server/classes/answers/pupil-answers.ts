// One pupil's attempts, answer by answer.
import type { Prose } from '../../../engine/questions/prose.js';
import type { GivenAnswer, PupilAnswers } from '../../../protocol/classes/answers.js';
import { refuse } from '../../refusal.js';
import type { Queries, Tables } from '../../store/database.js';
import { assignmentsOf, attemptIn, countingAttempt } from '../assignments.js';
import { likenessOfAnswer } from '../items.js';
import { fromQuestionOfAnswer } from '../question-of-answer.js';
import { readMarking, type PresentMarking } from './present-marking.js';

interface Wanted {
  classId: string;
  pupilId: string;
  assignmentId?: string;
}

async function readCells(queries: Queries, { classId, pupilId }: Wanted) {
  const pupil = await queries
    .selectFrom('pupils')
    .select('cells')
    .where('class', '=', classId)
    .where('id', '=', pupilId)
    .executeTakeFirst();
  return pupil ? (JSON.parse(pupil.cells) as PupilAnswers['cells']) : refuse('noPupil');
}

const attemptsWanted = (queries: Queries, { classId, pupilId, assignmentId }: Wanted) =>
  queries
    .selectFrom('attempts')
    .where('attempts.class', '=', classId)
    .where('attempts.pupil', '=', pupilId)
    .$if(assignmentId !== undefined, (query) =>
      query.where('attempts.assignment', '=', assignmentId!),
    );

const readAnswerRows = (queries: Queries, wanted: Wanted) =>
  attemptsWanted(queries, wanted)
    .innerJoin('class_answers', 'class_answers.attempt', 'attempts.id')
    .selectAll('class_answers')
    .select(fromQuestionOfAnswer('question').as('asked'))
    .orderBy('class_answers.number')
    .execute();

function answerIn(row: Tables['class_answers'], { question, accepted }: PresentMarking) {
  const said = row.said === null ? undefined : (JSON.parse(row.said) as Prose);
  return {
    response: JSON.parse(row.response) as GivenAnswer['response'],
    said,
    isCorrect: !!row.is_correct,
    isAccepted: !!said && accepted.has(likenessOfAnswer(said, question.key)),
    isRepeat: !!row.is_repeat,
    ms: row.ms,
    answeredAt: row.answered_at,
  };
}

/** Gives the answers by their attempt's id, and each of their questions once. */
async function readAnswers(queries: Queries, wanted: Wanted) {
  const markingOf = await readMarking(queries, wanted.classId);
  const met = new Map<string, PresentMarking & { index: number }>();
  const byAttempt = new Map<string, GivenAnswer[]>();
  for (const row of await readAnswerRows(queries, wanted)) {
    const marking = met.get(row.question) ?? {
      ...markingOf(JSON.parse(row.asked)),
      index: met.size,
    };
    met.set(row.question, marking);
    const answers = byAttempt.get(row.attempt) ?? [];
    byAttempt.set(row.attempt, answers);
    answers.push({ question: marking.index, ...answerIn(row, marking) });
  }
  return { byAttempt, questions: [...met.values()].map(({ question }) => question) };
}

export async function readPupilAnswers(
  queries: Queries,
  schoolClass: Tables['classes'],
  { pupilId, assignmentId }: Omit<Wanted, 'classId'>,
): Promise<PupilAnswers> {
  const wanted = { classId: schoolClass.id, pupilId, assignmentId };
  const cells = await readCells(queries, wanted);
  const assignments = await assignmentsOf(queries, schoolClass);
  if (assignmentId !== undefined && !assignments.some(({ id }) => id === assignmentId))
    refuse('noAssignment');
  const rows = await attemptsWanted(queries, wanted).selectAll().orderBy('started_at').execute();
  const { byAttempt, questions } = await readAnswers(queries, wanted);
  const attempts = assignments.flatMap((assignment) => {
    const own = rows
      .filter((row) => row.assignment === assignment.id)
      .map((row) => attemptIn(row, assignment));
    const counting = countingAttempt(own, assignment);
    return own.map((attempt) => ({
      ...attempt,
      assignmentId: assignment.id,
      counts: attempt === counting,
      answers: byAttempt.get(attempt.id) ?? [],
    }));
  });
  return { attempts, questions, cells };
}
