// Setting a class work: homework, and live games.
import * as v from 'valibot';
import { createTranslator } from '../../../i18n/translator.js';
import { ENGLISH } from '../../../engine/translator.js';
import { titleOfGame } from '../../../games/names.js';
import type { GameToPlay } from '../../../protocol/classes/calls.js';
import { CLASS_LIMITS, type HomeworkTerms } from '../../../protocol/classes/records.js';
import { refuse } from '../../refusal.js';
import { ROOM_FORMAT } from '../../room/entries.js';
import { tidyName } from '../../room/names.js';
import { token, whole } from '../../schemas/common.js';
import { GAME_TO_PLAY } from '../../schemas/messages.js';
import { countRows } from '../../store/count-rows.js';
import type { Queries } from '../../store/database.js';
import { shortKeyOf } from '../../tokens.js';
import { homeworkWithId, type HomeworkRules, type HomeworkSetUp } from '../assignments.js';
import { instantOf, wallTimeOf } from '../calendar.js';
import { optionsFor, taskFor } from '../homework-options.js';
import { ROOM_KEYS } from '../room-access.js';
import { addRoom, deleteRooms } from '../room-rows.js';
import { id, title } from './fields.js';
import type { ClassContext, Handlers } from './handler.js';

const wallTime = v.pipe(v.string(), v.regex(/^2\d{3}-\d\d-\d\dT\d\d:\d\d$/));
const TERMS = {
  opens: v.optional(wallTime),
  due: wallTime,
  attempts: whole(1, CLASS_LIMITS.attempts),
  counts: v.picklist(['best', 'latest', 'first']),
  takesLateWork: v.boolean(),
};

/** A time that comes twice is read in the pupils' favour. With no opening time, it opens at `usual`. */
function timesOf({ opens, due }: HomeworkTerms, timeZone: string, usual: number) {
  const isUsual = !opens || opens === wallTimeOf(usual, timeZone);
  const opensAt = isUsual ? usual : instantOf(opens, timeZone, 'earlier');
  const dueAt = instantOf(due!, timeZone, 'later');
  return dueAt > opensAt ? { opens_at: opensAt, due_at: dueAt } : refuse('dueTooSoon');
}

const titleOf = ({ title = '', game, language }: GameToPlay) =>
  tidyName(title) || titleOfGame(game, language ? createTranslator(language) : ENGLISH);

const checkGame = (game: GameToPlay, kind: 'table' | 'class', { service }: ClassContext) =>
  service.threads.uploads.run('checkGame', [{ ...game, kind }, service.limits], game.bank?.length);

async function checkRoomForMore(transaction: Queries, classId: string): Promise<void> {
  const assignments = transaction.selectFrom('assignments').where('class', '=', classId);
  if ((await countRows(assignments)) >= CLASS_LIMITS.assignments)
    refuse('manyAssignments', { max: CLASS_LIMITS.assignments });
}

/** Keeps the class's own copy of some questions, once however often they are set, and gives its id. */
async function keepBank(transaction: Queries, classId: string, bank: string): Promise<string> {
  const packed = bank.replace(/[^\w-]/g, '');
  const id = shortKeyOf(packed);
  await transaction
    .insertInto('banks')
    .values({ class: classId, id, packed })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return id;
}

async function deleteUnusedBanks(transaction: Queries, classId: string): Promise<void> {
  const inUse = transaction
    .selectFrom('assignments')
    .select('bank')
    .where('class', '=', classId)
    .where('bank', 'is not', null);
  const banks = transaction.deleteFrom('banks').where('class', '=', classId);
  await banks.where('id', 'not in', inUse).execute();
}

/** Whether it was played in the live room, which holds its results too, and so must go with it. */
async function isInLiveRoom({ queries, classes, schoolClass }: ClassContext, assignmentId: string) {
  const { room } = (await classes.liveRoomOf(schoolClass.id)) ?? {};
  if (!room) return false;
  const playedSince = queries
    .selectFrom('assignments')
    .where('class', '=', schoolClass.id)
    .where('due_at', 'is', null)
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
      goal: v.optional(whole(1, CLASS_LIMITS.goal)),
      questions: v.optional(whole(1, CLASS_LIMITS.questions)),
      hasReview: v.boolean(),
    },
    async run(input, context) {
      const { classId, requestId, game, attempts, counts, takesLateWork } = input;
      const times = timesOf(input, context.schoolClass.time_zone, Date.now());
      const { questionCount } = await checkGame(game, 'table', context);
      const task = taskFor(game, input, questionCount);
      const rules: HomeworkRules = { attempts, counts, takesLateWork, ...task };
      const setUp: HomeworkSetUp = { options: optionsFor(game, task), language: game.language };
      const assignmentId = shortKeyOf(`${classId} ${requestId}`);
      await context.classes.holding('classes', classId, async (transaction) => {
        if (await homeworkWithId(transaction, classId, assignmentId)) return;
        await checkRoomForMore(transaction, classId);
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
    async run({ classId, game }, context) {
      const { classes } = context;
      await checkGame(game, 'class', context);
      if ((await classes.liveRoomOf(classId))?.room.playing.length) refuse('liveUnderWay');
      const { bank, ...settings } = game;
      const openedAt = Date.now();
      const created = {
        ...settings,
        format: ROOM_FORMAT,
        kind: 'class' as const,
        key: ROOM_KEYS.teacher,
        openedAt,
        deletedAt: Math.round(openedAt + classes.options.keptMs),
        ofClass: { id: classId },
      };
      return classes.change(classId, async (transaction) => {
        await checkRoomForMore(transaction, classId);
        await deleteRooms(transaction, classId, 'live');
        return addRoom(transaction, { created, bank });
      });
    },
  },
};
