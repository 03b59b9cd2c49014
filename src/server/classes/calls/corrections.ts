import * as v from 'valibot';
import type { Bank } from '../../../engine/questions/question.js';
import { familyOf } from '../../../engine/questions/catalogue.js';
import { isDealt } from '../../../engine/questions/ids.js';
import type { Correction, CorrectionEffect } from '../../../protocol/classes/corrections.js';
import { CLASS_LIMITS } from '../../../protocol/classes/records.js';
import { checkQuestions } from '../../check-opening.js';
import type { Limits } from '../../limits.js';
import { queueGrades } from '../../lti/grades/outbox.js';
import { refuse } from '../../refusal.js';
import { verdictAfter, withCorrectedKey } from '../../room/corrected.js';
import { prose } from '../../schemas/bank.js';
import { text } from '../../schemas/common.js';
import type { Queries } from '../../store/database.js';
import { itemOf } from '../items.js';
import { answersWithQuestions, correctionsOf, markIn, rescore } from '../regrade.js';
import type { ClassContext, Handlers } from './handler.js';

const questionId = text(100);
const CORRECTION = v.variant('type', [
  // The key is checked as a part of its question.
  v.strictObject({
    type: v.literal('key'),
    questionId,
    key: v.unknown(),
    answer: v.unknown(),
    working: v.unknown(),
  }),
  v.strictObject({ type: v.picklist(['accept', 'withdraw']), questionId, said: prose }),
]);

/** It is thrown to undo a trial's transaction. */
class Trial extends Error {
  constructor(readonly effect: CorrectionEffect) {
    super();
  }
}

/** `asked` are the forms in which the class has had the question. The key must fit one of them. */
function checkNewKey(asked: Bank, correction: Correction & { type: 'key' }, limits: Limits): void {
  const question = asked[0]!;
  if (familyOf(question)) refuse('builtInKey');
  if (isDealt(question)) refuse('dealtKey');
  const { key, answer, working } = correction;
  checkQuestions([{ ...question, key, answer, working }], limits);
  if (asked.every((each) => withCorrectedKey(each, [correction]) === each)) refuse('otherKind');
}

async function makeCorrection(
  transaction: Queries,
  classId: string,
  correction: Correction,
  limits: Limits,
): Promise<CorrectionEffect> {
  const item = itemOf({ id: correction.questionId });
  const rows = await answersWithQuestions(transaction)
    .where('class', '=', classId)
    .where('item', '=', item)
    .execute();
  const answers = rows
    .map((row) => ({ ...markIn(row), attempt: row.attempt, number: row.number }))
    .filter(({ question }) => question.id === correction.questionId);
  const asked = answers.map(({ question }) => question);
  if (!asked.length) refuse('noQuestion');
  if (correction.type === 'key') checkNewKey(asked, correction, limits);
  const earlier = await correctionsOf(transaction, classId);
  const number = earlier.length;
  if (number >= CLASS_LIMITS.corrections)
    refuse('manyCorrections', { max: CLASS_LIMITS.corrections });

  const all = [...earlier, correction];
  const changed = answers.filter((answer) => verdictAfter(all, number, answer) !== answer.correct);
  for (const answer of changed)
    await transaction
      .updateTable('class_answers')
      .set({ is_correct: Number(!answer.correct) })
      .where('attempt', '=', answer.attempt)
      .where('number', '=', answer.number)
      .execute();
  const lost = changed.filter(({ correct }) => correct).length;
  const counts = { gained: changed.length - lost, lost };
  const record = { class: classId, number, item, made_at: Date.now(), ...counts };
  await transaction
    .insertInto('corrections')
    .values({ ...record, correction: JSON.stringify(correction) })
    .execute();

  const attemptIds = [...new Set(changed.map(({ attempt }) => attempt))];
  const scores: CorrectionEffect['scores'] = [];
  for (const { attempt, before } of await rescore(transaction, attemptIds)) {
    const { id, pupil: pupilId, assignment: assignmentId, score: after } = attempt;
    if (after === before) continue;
    await queueGrades(transaction, { 'attempts.id': id });
    scores.push({ pupilId, assignmentId, before, after });
    await transaction
      .insertInto('score_changes')
      .values({ attempt: id, correction: number, score_before: before, score_after: after })
      .execute();
  }
  return { ...counts, scores };
}

/** A set that is saved meanwhile is left as the teacher saved it. */
async function correctSets(correction: Correction, { queries, service, teacher }: ClassContext) {
  const item = itemOf({ id: correction.questionId });
  const sets = queries.selectFrom('question_sets').where('teacher', '=', teacher.id);
  for (const { id, items } of await sets.select(['id', 'items']).execute()) {
    if (!items.includes(item)) continue;
    const set = await sets.select(['bank', 'version']).where('id', '=', id).executeTakeFirst();
    if (!set) continue;
    const bank = await service.threads.uploads.run('correctSet', [set.bank, [correction]]);
    await queries
      .updateTable('question_sets')
      .set({ bank, version: set.version + 1, saved_at: Date.now() })
      .where('teacher', '=', teacher.id)
      .where('id', '=', id)
      .where('version', '=', set.version)
      .execute();
  }
}

export const CORRECTION_HANDLERS: Handlers<'correct', ClassContext> = {
  correct: {
    fields: { correction: CORRECTION, isTrial: v.optional(v.boolean()) },
    async run({ classId, correction, isTrial }, context) {
      const { classes, service } = context;
      try {
        const effect = await classes.change(classId, async (transaction) => {
          const made = await makeCorrection(transaction, classId, correction, service.limits);
          if (isTrial) throw new Trial(made);
          return made;
        });
        if (correction.type === 'key') await correctSets(correction, context);
        return effect;
      } catch (error) {
        if (error instanceof Trial) return error.effect;
        throw error;
      }
    },
  },
};
