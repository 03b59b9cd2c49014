import * as v from 'valibot';
import { PUPIL_CODE_LENGTH } from '../../../protocol/classes/codes.js';
import { CLASS_LIMITS } from '../../../protocol/classes/records.js';
import { refuse } from '../../refusal.js';
import { extraTime, list, text, whole } from '../../schemas/common.js';
import { countRows } from '../../store/count-rows.js';
import type { Queries, Tables } from '../../store/database.js';
import { newCode } from '../../tokens.js';
import { cellsWith, matchList, newPupil, NO_CELLS, NO_EXTRA_TIME, pupilRowsOf } from '../pupils.js';
import { deleteRooms } from '../room-rows.js';
import { id, name, pupilIds } from './fields.js';
import type { ClassContext, Handlers } from './handler.js';

const MOST_COLUMNS = 20;
const cells = list(text(300), MOST_COLUMNS);
const layout = v.strictObject({
  columns: cells,
  idColumns: list(whole(0, MOST_COLUMNS - 1), MOST_COLUMNS),
  platform: v.optional(v.picklist(['brightspace', 'canvas'])),
});

/** Those of the ids that are this class's. Someone may have been deleted in another tab. */
async function pupilsAmong(transaction: Queries, classId: string, ids: string[]) {
  return (await pupilRowsOf(transaction, classId)).filter(({ id }) => ids.includes(id));
}

const waitingAmong = async (transaction: Queries, classId: string, ids: string[]) =>
  (await pupilsAmong(transaction, classId, ids)).filter((pupil) => pupil.is_waiting);

const pupilWithId = async (transaction: Queries, classId: string, id: string) =>
  (await pupilsAmong(transaction, classId, [id]))[0] ?? refuse('noPupil');

const update = (transaction: Queries, id: string, changes: Partial<Tables['pupils']>) =>
  transaction.updateTable('pupils').set(changes).where('id', '=', id).execute();

const remove = (transaction: Queries, id: string) =>
  transaction.deleteFrom('pupils').where('id', '=', id).execute();

async function checkClassSize(transaction: Queries, classId: string): Promise<void> {
  const pupils = transaction.selectFrom('pupils').where('class', '=', classId);
  if ((await countRows(pupils.where('is_waiting', '=', 0))) > CLASS_LIMITS.pupils)
    refuse('manyPupils', { max: CLASS_LIMITS.pupils });
}

/**
 * Whether the live room must go with these pupils, as it holds their names and answers too. It is
 * never closed in the middle of the others' game.
 */
async function areInLiveRoom({ classes, schoolClass }: ClassContext, ids: string[]) {
  const { room } = (await classes.liveRoomOf(schoolClass.id)) ?? {};
  if (!room || !ids.some((id) => room.byKey.has(id))) return false;
  return room.playing.length ? refuse('liveUnderWay') : true;
}

type Names =
  | 'addPupils'
  | 'changePupil'
  | 'approvePupils'
  | 'turnDownPupils'
  | 'resetCodes'
  | 'mergePupils'
  | 'deletePupils';

export const ROSTER_HANDLERS: Handlers<Names, ClassContext> = {
  addPupils: {
    isUpload: true,
    fields: { list: v.optional(layout), pupils: list(v.strictObject({ name, cells }), 5000) },
    async run({ classId, list, pupils: lines }, { classes }) {
      if (lines.length > CLASS_LIMITS.pupils) refuse('manyPupils', { max: CLASS_LIMITS.pupils });
      return classes.change(classId, async (transaction) => {
        // Anyone can ask to join under any name, so a list never vouches for those who wait.
        const pupils = (await pupilRowsOf(transaction, classId)).filter((row) => !row.is_waiting);
        const matches = matchList(lines, list, pupils);
        for (const [at, line] of lines.entries()) {
          const pupil = matches[at] ?? newPupil(classId, line.name);
          const cells = cellsWith(pupil, line, list);
          if (matches[at]) await update(transaction, pupil.id, { cells });
          else
            await transaction
              .insertInto('pupils')
              .values({ ...pupil, cells })
              .execute();
        }
        await checkClassSize(transaction, classId);
        const schoolClass = transaction.updateTable('classes').where('id', '=', classId);
        if (list) await schoolClass.set({ list: JSON.stringify(list) }).execute();
        const known = matches.filter(Boolean).length;
        return { added: lines.length - known, known };
      });
    },
  },
  changePupil: {
    fields: { pupilId: id, name: v.optional(name), extraTime: v.optional(extraTime) },
    run: ({ classId, pupilId, name, extraTime }, { classes }) =>
      classes.change(classId, async (transaction) => {
        const pupil = await pupilWithId(transaction, classId, pupilId);
        await update(transaction, pupilId, {
          name: name ?? pupil.name,
          extra_time: extraTime ? JSON.stringify(extraTime) : pupil.extra_time,
        });
        return {};
      }),
  },
  approvePupils: {
    fields: { pupilIds },
    run: ({ classId, pupilIds }, { classes }) =>
      classes.change(classId, async (transaction) => {
        const waiting = await waitingAmong(transaction, classId, pupilIds);
        for (const { id } of waiting) await update(transaction, id, { is_waiting: 0 });
        await checkClassSize(transaction, classId);
        return { count: waiting.length };
      }),
  },
  turnDownPupils: {
    fields: { pupilIds },
    run: ({ classId, pupilIds }, { classes }) =>
      classes.erase(classId, async (transaction) => {
        const waiting = await waitingAmong(transaction, classId, pupilIds);
        for (const { id } of waiting) await remove(transaction, id);
        return { count: waiting.length };
      }),
  },
  resetCodes: {
    fields: { pupilIds },
    run: ({ classId, pupilIds }, { classes }) =>
      classes.change(classId, async (transaction) => {
        for (const { id } of await pupilsAmong(transaction, classId, pupilIds))
          await update(transaction, id, { code: newCode(PUPIL_CODE_LENGTH) });
        return {};
      }),
  },
  mergePupils: {
    fields: { keptId: id, otherId: id },
    async run({ classId, keptId, otherId }, context) {
      const closesLiveRoom = await areInLiveRoom(context, [otherId]);
      await context.classes.erase(classId, async (transaction) => {
        const kept = await pupilWithId(transaction, classId, keptId);
        const other = await pupilWithId(transaction, classId, otherId);
        if (keptId === otherId || kept.is_waiting) refuse('noPupil');
        if (closesLiveRoom) await deleteRooms(transaction, classId, 'live');
        const attempts = transaction.updateTable('attempts').where('pupil', '=', otherId);
        await attempts.set({ pupil: keptId }).execute();
        await remove(transaction, otherId);
        await update(transaction, keptId, {
          code: other.is_waiting ? other.code : kept.code,
          added_at: Math.min(kept.added_at, other.added_at),
          cells: kept.cells === NO_CELLS ? other.cells : kept.cells,
          extra_time: kept.extra_time === NO_EXTRA_TIME ? other.extra_time : kept.extra_time,
        });
      });
      return {};
    },
  },
  deletePupils: {
    fields: { pupilIds },
    async run({ classId, pupilIds }, context) {
      const closesLiveRoom = await areInLiveRoom(context, pupilIds);
      await context.classes.erase(classId, async (transaction) => {
        if (closesLiveRoom) await deleteRooms(transaction, classId, 'live');
        for (const { id } of await pupilsAmong(transaction, classId, pupilIds)) {
          const attempts = transaction.selectFrom('attempts').select('id').where('pupil', '=', id);
          await deleteRooms(
            transaction,
            classId,
            (await attempts.execute()).map(({ id }) => id),
          );
          await remove(transaction, id);
        }
      });
      return {};
    },
  },
};
