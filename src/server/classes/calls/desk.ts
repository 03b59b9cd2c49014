import * as v from 'valibot';
import type { NewcomerCalls } from '../../../protocol/classes/calls.js';
import { CLASS_LIMITS } from '../../../protocol/classes/records.js';
import { refuse } from '../../refusal.js';
import { text, token } from '../../schemas/common.js';
import { countRows } from '../../store/count-rows.js';
import type { Queries } from '../../store/database.js';
import { keyOf } from '../../tokens.js';
import { readTimeZone } from '../calendar.js';
import { deletionTimeOf, insertClass } from '../classes.js';
import { byName } from '../pupils.js';
import { checkPassphrase } from '../passphrase.js';
import { classesOfTeachers, enrolTeacher, replaceLink } from '../teachers.js';
import { name } from './fields.js';
import type { CallContext, Handlers, TeacherContext } from './handler.js';
import { gamesOf, setsOf } from './library.js';

/** Gives a class to the teacher whose token it is, unless they have it already. */
async function addTeacher(transaction: Queries, classId: string, token: string, isOwner: boolean) {
  const { id: teacher } = await enrolTeacher(transaction, token);
  await transaction
    .insertInto('class_teachers')
    .values({ class: classId, teacher, is_owner: Number(isOwner) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const links = transaction.selectFrom('class_teachers');
  const { classesATeacher, colleagues } = CLASS_LIMITS;
  if ((await countRows(links.where('teacher', '=', teacher))) > classesATeacher)
    refuse('manyClasses', { max: classesATeacher });
  if ((await countRows(links.where('class', '=', classId))) > colleagues + 1)
    refuse('manyColleagues', { max: colleagues });
}

export const NEWCOMER_HANDLERS: Handlers<keyof NewcomerCalls, CallContext> = {
  createClass: {
    fields: { name, timeZone: text(100), passphrase: v.optional(text(200)) },
    async run({ name, timeZone, passphrase = '' }, { queries, service, caller, token }) {
      const zone = readTimeZone(timeZone);
      await checkPassphrase(queries, passphrase, caller);
      if (!caller.rooms.spend()) await caller.slowDown();
      return queries.transaction().execute(async (transaction) => {
        const schoolClass = { name, time_zone: zone, takes_requests: 1 };
        const id = await insertClass(transaction, schoolClass, service.limits);
        await addTeacher(transaction, id, token, true);
        return { classId: id };
      });
    },
  },
  acceptShare: {
    fields: { share: text(200) },
    async run({ share }, { queries, classes, caller, token }) {
      const key = keyOf(share);
      const find = (queries: Queries) =>
        queries.selectFrom('classes').select('id').where('share_key', '=', key).executeTakeFirst();
      const { id } = (await caller.trySecret(key, () => find(queries))) ?? refuse('wrongShare');
      await classes.holding('classes', id, async (transaction) => {
        // Sharing may have been stopped meanwhile.
        if (!(await find(transaction))) refuse('wrongShare');
        await addTeacher(transaction, id, token, false);
      });
      return { classId: id };
    },
  },
};

export const DESK_HANDLERS: Handlers<'readDesk' | 'replaceLink', TeacherContext> = {
  readDesk: {
    fields: {},
    async run(_, { queries, teacher, account }) {
      const games = await gamesOf(queries, teacher.id);
      const library = { games, sets: await setsOf(queries, teacher.id), now: Date.now() };
      if (account) return { ...library, classes: [], owner: account.id };
      const rows = await classesOfTeachers(queries).where('teacher', '=', teacher.id).execute();
      const classes = rows.sort(byName).map((row) => ({
        id: row.id,
        name: row.name,
        isOwner: !!row.is_owner,
        pupilCount: row.pupilCount,
        waitingCount: row.waitingCount,
        deletedAt: deletionTimeOf(row),
      }));
      return { ...library, classes };
    },
  },
  replaceLink: {
    fields: { token },
    async run({ token }, { classes, teacher }) {
      await replaceLink(classes, teacher.id, token);
      return {};
    },
  },
};
