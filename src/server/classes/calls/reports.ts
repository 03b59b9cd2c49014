import * as v from 'valibot';
import { REPORT_LIMITS, type ReportCalls } from '../../../protocol/classes/reports.js';
import { missesOf } from '../../../protocol/classes/tallies.js';
import { list, whole } from '../../schemas/common.js';
import { progressIn } from '../reports/progress.js';
import { questionReportsIn, rankedItemsIn } from '../reports/questions.js';
import { selectScope } from '../reports/selection.js';
import { attemptsIn, workIn } from '../reports/work.js';
import { id } from './fields.js';
import type { ClassContext, Handlers } from './handler.js';

const SCOPE = {
  assignmentId: v.optional(id),
  weeks: v.optional(whole(1, REPORT_LIMITS.weeks)),
};

export const REPORT_HANDLERS: Handlers<keyof ReportCalls, ClassContext> = {
  readReport: {
    fields: SCOPE,
    async run(scope, context) {
      const selection = await selectScope(context, scope);
      const attempts = await attemptsIn(selection);
      const items = await rankedItemsIn(selection);
      const mostMissed = items
        .filter(missesOf)
        .slice(0, REPORT_LIMITS.questions)
        .map(({ item }) => item);
      return {
        assignments: selection.assignments,
        work: workIn(selection.assignments, attempts),
        items,
        questions: await questionReportsIn(selection, mostMissed),
        progress: await progressIn(selection, attempts),
        now: selection.now,
      };
    },
  },

  readQuestionReports: {
    fields: { ...SCOPE, items: list(id, REPORT_LIMITS.questionsACall) },
    async run({ items, ...scope }, context) {
      const selection = await selectScope(context, scope);
      return { questions: await questionReportsIn(selection, [...new Set(items)]) };
    },
  },
};
