// Stores a class's work, in the transaction that stores its room's move.
import { queueGrades } from '../lti/grades/outbox.js';
import type { AttemptWork, ClassWork, WorkAnswer } from '../room/class-work.js';
import { verdictAfter } from '../room/corrected.js';
import type { Queries, Tables } from '../store/database.js';
import { chunksOf } from '../store/sql-rows.js';
import { keepQuestion } from './kept-questions.js';
import { correctionsOf, rescore } from './regrade.js';

/** The room of finished homework stays this long, so that its last screen survives a reload. */
const FINISHED_ROOM_MS = 3_600_000;

/** Adds a live game and its new attempts. A pupil who has just been deleted gets none. */
async function beginLiveAttempts(transaction: Queries, work: ClassWork): Promise<void> {
  const { classId, liveGame, activity, attempts } = work;
  const now = Date.now();
  if (!activity)
    await transaction
      .insertInto('assignments')
      .values({ ...liveGame!, class: classId, opens_at: now })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  const pupilIds = attempts.map(({ pupil }) => pupil!);
  const pupils = transaction.selectFrom('pupils').select('id').where('id', 'in', pupilIds);
  const present = new Set((await pupils.execute()).map(({ id }) => id));
  const rows = attempts
    .filter(({ pupil }) => present.has(pupil!))
    .map(({ id, pupil }) => ({
      ...newAttempt({ id, class: classId, assignment: activity ?? liveGame!.id, pupil: pupil! }),
      is_live: Number(!!activity),
    }));
  for (const chunk of chunksOf(rows))
    await transaction
      .insertInto('attempts')
      .values(chunk)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
}

export const newAttempt = (
  ids: Pick<Tables['attempts'], 'id' | 'class' | 'assignment' | 'pupil'>,
): Tables['attempts'] => ({
  ...ids,
  score: null,
  goal: null,
  out_of: null,
  right_count: 0,
  asked_count: 0,
  worked_ms: 0,
  started_at: Date.now(),
  played_at: Date.now(),
  is_finished: 0,
  is_live: 0,
});

/** Says whether the attempt is there, and was still being played. */
async function updateAttempt(transaction: Queries, attempt: AttemptWork): Promise<boolean> {
  const { numUpdatedRows } = await transaction
    .updateTable('attempts')
    .set({
      score: attempt.score,
      goal: attempt.goal ?? null,
      out_of: attempt.outOf ?? null,
      right_count: attempt.right,
      asked_count: attempt.asked,
      worked_ms: attempt.workedMs,
      played_at: attempt.playedAt,
      is_finished: Number(attempt.isFinished),
    })
    .where('id', '=', attempt.id)
    .where('is_finished', '=', 0)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

const rowOf = (classId: string, attempt: string, answer: WorkAnswer) => ({
  attempt,
  number: answer.number,
  class: classId,
  is_correct: Number(answer.correct),
  is_repeat: Number(!!answer.isRepeat),
  ms: answer.ms,
  answered_at: answer.answeredAt,
  response: JSON.stringify(answer.response),
  said: answer.said ? JSON.stringify(answer.said) : null,
});

/** Gives all the class's corrections, but only if the room has yet to hear of some. */
async function correctionsIfBehind(transaction: Queries, { classId, correctionCount }: ClassWork) {
  const unheard = await transaction
    .selectFrom('corrections')
    .select('number')
    .where('class', '=', classId)
    .where('number', '=', correctionCount)
    .executeTakeFirst();
  return unheard && correctionsOf(transaction, classId);
}

export async function recordWork(transaction: Queries, room: string, work: ClassWork) {
  const { classId, correctionCount, liveGame } = work;
  if (liveGame) await beginLiveAttempts(transaction, work);
  const corrections = await correctionsIfBehind(transaction, work);
  for (const attempt of work.attempts) {
    if (!(await updateAttempt(transaction, attempt))) continue;
    for (const answer of attempt.answers) {
      const correct = corrections
        ? verdictAfter(corrections, correctionCount, answer)
        : answer.correct;
      const asked = await keepQuestion(transaction, work, answer);
      const row = { ...rowOf(classId, attempt.id, { ...answer, correct }), ...asked };
      await transaction.insertInto('class_answers').values(row).execute();
    }
    // Once a teacher has changed verdicts, the class's own are the ones that a score is made from.
    if ((corrections || work.isCorrected) && attempt.asked)
      await rescore(transaction, [attempt.id]);
    if (attempt.isFinished) await queueGrades(transaction, { 'attempts.id': attempt.id });
    if (attempt.isFinished && !liveGame)
      await transaction
        .updateTable('rooms')
        .set({ deleted_at: Date.now() + FINISHED_ROOM_MS })
        .where('code', '=', room)
        .execute();
  }
}
