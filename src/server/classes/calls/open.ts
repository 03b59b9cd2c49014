import type { OpenCalls } from '../../../protocol/classes/calls.js';
import { CLASS_LIMITS } from '../../../protocol/classes/records.js';
import { courseOf } from '../../lti/course/courses.js';
import { refuse } from '../../refusal.js';
import { classWithId } from '../access.js';
import { needsPassphrase } from '../passphrase.js';
import { newPupil, pupilRowsOf } from '../pupils.js';
import { classId, name } from './fields.js';
import type { CallContext, Handlers } from './handler.js';

/** A platform's course has no page of its own, so it is answered as a class that does not exist. */
async function findClass(id: string, { queries, caller }: CallContext) {
  const find = async () => ((await courseOf(queries, id)) ? undefined : classWithId(queries, id));
  return (await caller.trySecret(id, find)) ?? refuse('noClass');
}

export const OPEN_HANDLERS: Handlers<keyof OpenCalls, CallContext> = {
  describeServer: {
    fields: {},
    run: async (_, { queries, classes, service }) => ({
      needsPassphrase: await needsPassphrase(queries),
      address: classes.options.address(),
      ...(service.isDownload && { isDownload: true }),
    }),
  },
  findClass: {
    fields: { classId },
    async run({ classId }, context) {
      const { name, takes_requests: takesRequests } = await findClass(classId, context);
      return { name, takesRequests: !!takesRequests };
    },
  },
  askToJoin: {
    fields: { classId, name },
    // The answer is the same whether or not the class has that name, so it gives no name away.
    async run({ classId, name }, context) {
      if (!(await findClass(classId, context)).takes_requests) refuse('noRequests');
      return context.classes.holding('classes', classId, async (transaction) => {
        const waiting = (await pupilRowsOf(transaction, classId)).filter((row) => row.is_waiting);
        if (waiting.length >= CLASS_LIMITS.waitingPupils) refuse('manyWaiting');
        const pupil = { ...newPupil(classId, name), is_waiting: 1 };
        await transaction.insertInto('pupils').values(pupil).execute();
        return { code: pupil.code };
      });
    },
  },
};
