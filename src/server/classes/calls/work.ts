// A pupil's own calls.
import { gameOf } from '../../../games/index.js';
import type { PupilCalls } from '../../../protocol/classes/calls.js';
import { isBeforeTheirTime, ownAmong, type Assignment } from '../../../protocol/classes/records.js';
import { refuse } from '../../refusal.js';
import { ROOM_FORMAT, type RoomCreated } from '../../room/entries.js';
import type { Tables } from '../../store/database.js';
import { newId } from '../../tokens.js';
import { assignmentIn, assignmentsOf, homeworkWithId, type HomeworkSetUp } from '../assignments.js';
import { attemptsOf, nextAt, withAttempts } from '../pupil-work.js';
import { newAttempt } from '../record-work.js';
import { reviewFor } from '../review.js';
import { ROOM_KEYS } from '../room-access.js';
import { addRoom, findDoor } from '../room-rows.js';
import { id } from './fields.js';
import type { Handlers, PupilContext } from './handler.js';

/** Unfinished homework keeps its room for as long as the class keeps the homework. */
const NEVER = Number.MAX_SAFE_INTEGER;

/** A later attempt is a new game, even where a deal was given, as its solution has been shown. */
async function roomFor(row: Tables['assignments'], isAgain: boolean): Promise<RoomCreated> {
  const { options, language } = JSON.parse(row.set_up!) as HomeworkSetUp;
  const { optionsToPlayAgain } = await gameOf(row.game).load.serverRules();
  return {
    format: ROOM_FORMAT,
    game: row.game,
    kind: 'table',
    size: 1,
    options: { ...((isAgain && optionsToPlayAgain?.(options)) || options) },
    language,
    key: ROOM_KEYS.teacher,
    openedAt: Date.now(),
    deletedAt: NEVER,
  };
}

export const WORK_HANDLERS: Handlers<keyof PupilCalls, PupilContext> = {
  readWork: {
    fields: {},
    async run(_, { queries, schoolClass, pupil }) {
      const now = Date.now();
      const heading = {
        className: schoolClass.name,
        name: pupil.name,
        timeZone: schoolClass.time_zone,
        now,
      };
      if (pupil.is_waiting) return { ...heading, isWaiting: true, assignments: [] };
      const rows = await attemptsOf(queries, pupil.id).execute();
      const isSet = (each: Assignment) =>
        each.homework && each.opensAt <= now && !isBeforeTheirTime(each, pupil.added_at);
      const assignments = (await assignmentsOf(queries, schoolClass))
        .map((assignment) => withAttempts(assignment, rows))
        .filter((assignment) => assignment.attempts.length || isSet(assignment));
      const live = await findDoor(queries, schoolClass.id);
      return { ...heading, isWaiting: false, assignments, live };
    },
  },
  startAttempt: {
    fields: { assignmentId: id },
    async run({ assignmentId }, { classes, schoolClass, pupil, activityId }) {
      if (pupil.is_waiting) refuse('notApproved');
      // The platform may be hiding the course's other activities from them.
      if (activityId && activityId !== assignmentId) refuse('noAssignment');
      const classId = schoolClass.id;
      return classes.holding('classes', classId, async (transaction) => {
        const row =
          (await homeworkWithId(transaction, classId, assignmentId)) ?? refuse('noAssignment');
        const assignment = assignmentIn(row, schoolClass.time_zone);
        const rows = attemptsOf(transaction, pupil.id).where('assignment', '=', assignmentId);
        const attempts = ownAmong(withAttempts(assignment, await rows.execute()).attempts);
        const next = nextAt(assignment, attempts);
        if (next === 'resume') {
          const { id } = attempts.find(({ isFinished }) => !isFinished)!;
          return (await findDoor(transaction, classId, id)) ?? refuse('unavailable');
        }
        if (next !== 'start') refuse(next);

        const attempt = newId();
        const ids = { id: attempt, class: classId, assignment: assignmentId, pupil: pupil.id };
        await transaction.insertInto('attempts').values(newAttempt(ids)).execute();
        const review = assignment.homework!.hasReview
          ? await reviewFor(transaction, schoolClass, pupil.id)
          : undefined;
        const ofClass = {
          id: classId,
          attempt,
          activity: activityId,
          bank: row.bank ?? undefined,
          review,
        };
        const created = { ...(await roomFor(row, attempts.length > 0)), ofClass };
        return addRoom(transaction, { created });
      });
    },
  },
};
