import * as v from 'valibot';
import type { AnswerCalls } from '../../../protocol/classes/answers.js';
import { readCorrectionRecord } from '../answers/correction-record.js';
import { readPupilAnswers } from '../answers/pupil-answers.js';
import { readQuestionAnswers } from '../answers/question-answers.js';
import { id } from './fields.js';
import type { ClassContext, Handlers } from './handler.js';

export const ANSWER_HANDLERS: Handlers<keyof AnswerCalls, ClassContext> = {
  readPupilAnswers: {
    fields: { pupilId: id, assignmentId: v.optional(id) },
    run: (input, { queries, schoolClass }) => readPupilAnswers(queries, schoolClass, input),
  },
  readQuestionAnswers: {
    fields: { item: id },
    run: ({ item }, { queries, schoolClass }) => readQuestionAnswers(queries, schoolClass.id, item),
  },
  readCorrections: {
    fields: {},
    run: async (_, { queries, schoolClass }) => ({
      corrections: await readCorrectionRecord(queries, schoolClass.id),
    }),
  },
};
