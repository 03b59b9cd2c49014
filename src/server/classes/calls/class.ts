import * as v from 'valibot';
import type { OwnerCalls } from '../../../protocol/classes/calls.js';
import { refuse } from '../../refusal.js';
import { text, token } from '../../schemas/common.js';
import { countRows } from '../../store/count-rows.js';
import type { Queries } from '../../store/database.js';
import { keyOf } from '../../tokens.js';
import { assignmentsOf } from '../assignments.js';
import { readTimeZone } from '../calendar.js';
import { deletionTimeOf } from '../classes.js';
import { pictureOf } from '../pictures.js';
import { listOf, pupilsOf } from '../pupils.js';
import { findDoor } from '../room-rows.js';
import { stopSharing } from '../teachers.js';
import { name } from './fields.js';
import type { ClassContext, Handlers } from './handler.js';

/** By assignment. */
async function countFinishers(queries: Queries, classId: string): Promise<Map<string, number>> {
  const rows = await queries
    .selectFrom('attempts')
    .select(({ fn }) => ['assignment', fn.count<number>('pupil').distinct().as('count')])
    .where('class', '=', classId)
    .where('is_finished', '=', 1)
    .groupBy('assignment')
    .execute();
  return new Map(rows.map(({ assignment, count }) => [assignment, count]));
}

type Names = 'readClass' | 'changeClass' | 'leaveClass' | 'readPicture';

export const CLASS_HANDLERS: Handlers<Names, ClassContext> = {
  readClass: {
    fields: {},
    async run({ classId }, { queries, schoolClass, isOwner }) {
      const list = listOf(schoolClass);
      const finishers = await countFinishers(queries, classId);
      const teachers = queries.selectFrom('class_teachers').where('class', '=', classId);
      return {
        id: classId,
        name: schoolClass.name,
        isOwner,
        deletedAt: deletionTimeOf(schoolClass),
        timeZone: schoolClass.time_zone,
        takesRequests: !!schoolClass.takes_requests,
        isShared: schoolClass.share_key !== null,
        colleagueCount: await countRows(teachers.where('is_owner', '=', 0)),
        list,
        pupils: await pupilsOf(queries, classId, list),
        assignments: (await assignmentsOf(queries, schoolClass)).map((assignment) => ({
          ...assignment,
          finishedCount: finishers.get(assignment.id) ?? 0,
        })),
        live: await findDoor(queries, classId),
        now: Date.now(),
      };
    },
  },
  changeClass: {
    fields: {
      name: v.optional(name),
      timeZone: v.optional(text(100)),
      takesRequests: v.optional(v.boolean()),
    },
    async run({ classId, name, timeZone, takesRequests }, { queries, account }) {
      if (account && (name !== undefined || takesRequests !== undefined)) refuse('notInCourse');
      const changes = {
        name,
        time_zone: timeZone === undefined ? undefined : readTimeZone(timeZone),
        takes_requests: takesRequests === undefined ? undefined : Number(takesRequests),
        used_at: Date.now(),
      };
      await queries.updateTable('classes').set(changes).where('id', '=', classId).execute();
      return {};
    },
  },
  leaveClass: {
    fields: {},
    async run({ classId }, { classes, teacher, isOwner }) {
      if (isOwner) refuse('isOwner');
      await classes.change(classId, (transaction) =>
        transaction
          .deleteFrom('class_teachers')
          .where('class', '=', classId)
          .where('teacher', '=', teacher.id)
          .execute(),
      );
      return {};
    },
  },
  readPicture: {
    fields: { name: text(40) },
    run: async ({ classId, name }, { queries }) => ({
      picture: (await pictureOf(queries, classId, name)) ?? refuse('noPicture'),
    }),
  },
};

export const OWNER_HANDLERS: Handlers<keyof OwnerCalls, ClassContext> = {
  shareClass: {
    fields: { share: token },
    async run({ classId, share }, { queries }) {
      const key = keyOf(share);
      const others = queries.selectFrom('classes').where('id', '!=', classId);
      if (await countRows(others.where('share_key', '=', key))) refuse('stale');
      await queries
        .updateTable('classes')
        .set({ share_key: key })
        .where('id', '=', classId)
        .execute();
      return {};
    },
  },
  stopSharing: {
    fields: {},
    async run({ classId }, { classes }) {
      await classes.change(classId, (transaction) => stopSharing(transaction, classId));
      return {};
    },
  },
  deleteClass: {
    fields: {},
    async run({ classId }, { classes }) {
      await classes.delete(classId);
      return {};
    },
  },
};
