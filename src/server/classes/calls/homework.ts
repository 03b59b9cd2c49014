// Setting a class work: homework, and live games.
import * as v from 'valibot';
import type { HomeworkTerms } from '../../../protocol/classes/records.js';
import { refuse } from '../../refusal.js';
import { token } from '../../schemas/common.js';
import { GAME_TO_PLAY } from '../../schemas/messages.js';
import { countRows } from '../../store/count-rows.js';
import { shortKeyOf } from '../../tokens.js';
import { checkRoomForAssignment, homeworkWithId, type HomeworkRules } from '../assignments.js';
import { deleteUnusedBanks, keepBank } from '../banks.js';
import { instantOf, wallTimeOf } from '../calendar.js';
import { openLiveRoom, planHomework, titleOf } from '../games.js';
import { deleteRooms } from '../room-rows.js';
import { ATTEMPT_TERMS, id, TASK, title, wallTime } from './fields.js';
import type { ClassContext, Handlers } from './handler.js';

const TERMS = { opens: v.optional(wallTime), due: wallTime, ...ATTEMPT_TERMS };

/** A time that comes twice is read in the pupils' favour. With no opening time, it opens at `usual`. */
function timesOf({ opens, due }: HomeworkTerms, timeZone: string, usual: number) {
  const isUsual = !opens || opens === wallTimeOf(usual, timeZone);
  const opensAt = isUsual ? usual : instantOf(opens, timeZone, 'earlier');
  const dueAt = instantOf(due!, timeZone, 'later');
  return dueAt > opensAt ? { opens_at: opensAt, due_at: dueAt } : refuse('dueTooSoon');
}

/** Whether it was played in the live room, which holds its results too, and so must go with it. */
async function isInLiveRoom({ queries, classes, schoolClass }: ClassContext, assignmentId: string) {
  const { room } = (await classes.liveRoomOf(schoolClass.id)) ?? {};
  if (!room) return false;
  const playedSince = queries
    .selectFrom('assignments')
    .where('class', '=', schoolClass.id)
    .where('rules', 'is', null)
    .where('opens_at', '>=', room.created.openedAt!);
  if (!(await countRows(playedSince.where('id', '=', assignmentId)))) return false;
  return room.playing.length ? refuse('liveUnderWay') : true;
}

type Names = 'setHomework' | 'changeHomework' | 'deleteAssignment' | 'playLive';

export const HOMEWORK_HANDLERS: Handlers<Names, ClassContext> = {
  setHomework: {
    isUpload: true,
    fields: {
      requestId: token,
      game: GAME_TO_PLAY,
      ...TERMS,
      ...TASK,
    },
    async run(input, context) {
      const { classId, requestId, game, attempts, counts, takesLateWork } = input;
      const times = timesOf(input, context.schoolClass.time_zone, Date.now());
      const { task, setUp } = await planHomework(context.classes, game, input);
      const rules: HomeworkRules = { attempts, counts, takesLateWork, ...task };
      const assignmentId = shortKeyOf(`${classId} ${requestId}`);
      await context.classes.holding('classes', classId, async (transaction) => {
        if (await homeworkWithId(transaction, classId, assignmentId)) return;
        await checkRoomForAssignment(transaction, classId);
        await transaction
          .insertInto('assignments')
          .values({
            id: assignmentId,
            class: classId,
            title: titleOf(game),
            game: game.game,
            ...times,
            rules: JSON.stringify(rules),
            set_up: JSON.stringify(setUp),
            bank: game.bank ? await keepBank(transaction, classId, game.bank) : null,
          })
          .execute();
      });
      return { assignmentId };
    },
  },
  changeHomework: {
    fields: { assignmentId: id, title, ...TERMS },
    run: (input, { classes, schoolClass }) =>
      classes.change(input.classId, async (transaction) => {
        const { classId, assignmentId, title, attempts, counts, takesLateWork } = input;
        const old =
          (await homeworkWithId(transaction, classId, assignmentId)) ?? refuse('noAssignment');
        const rules: HomeworkRules = { ...JSON.parse(old.rules!), attempts, counts, takesLateWork };
        const opensAt = input.opens ? old.opens_at : Math.min(old.opens_at, Date.now());
        const times = timesOf(input, schoolClass.time_zone, opensAt);
        await transaction
          .updateTable('assignments')
          .set({ title: title || old.title, rules: JSON.stringify(rules), ...times })
          .where('id', '=', assignmentId)
          .execute();
        return {};
      }),
  },
  deleteAssignment: {
    fields: { assignmentId: id },
    async run({ classId, assignmentId }, context) {
      const closesLiveRoom = await isInLiveRoom(context, assignmentId);
      await context.classes.erase(classId, async (transaction) => {
        if (closesLiveRoom) await deleteRooms(transaction, classId, 'live');
        const attempts = await transaction
          .selectFrom('attempts')
          .select('id')
          .where('class', '=', classId)
          .where('assignment', '=', assignmentId)
          .execute();
        await deleteRooms(
          transaction,
          classId,
          attempts.map(({ id }) => id),
        );
        const assignments = transaction.deleteFrom('assignments').where('class', '=', classId);
        await assignments.where('id', '=', assignmentId).execute();
        await deleteUnusedBanks(transaction, classId);
      });
      return {};
    },
  },
  playLive: {
    isUpload: true,
    fields: { game: GAME_TO_PLAY },
    run: ({ classId, game }, { classes }) => openLiveRoom(classes, game, { id: classId }),
  },
};
