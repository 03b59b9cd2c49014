// The calls that any teacher's launch can make.
import * as v from 'valibot';
import type { LaunchCalls } from '../../../protocol/lti/calls.js';
import type { TeacherActivity } from '../../../protocol/lti/records.js';
import { identifyTeacher } from '../../classes/access.js';
import { readTimeZone } from '../../classes/calendar.js';
import type { CourseContext, Handlers } from '../../classes/calls/handler.js';
import { refuse } from '../../refusal.js';
import { text } from '../../schemas/common.js';
import { linkAccount } from '../course/accounts.js';
import { activityWithId } from '../course/activities.js';
import { courseOf, updateCourse, type Course } from '../course/courses.js';
import { activityUnderWay, liveDoorOf } from '../course/live.js';
import { rosterOf } from '../course/roster-reader.js';
import { gradesOf } from '../grades/standing.js';

/** A device may name a zone that this server does not know, which must not keep its teacher out. */
function knownZone(timeZone = ''): string | undefined {
  try {
    return readTimeZone(timeZone);
  } catch {
    return undefined;
  }
}

async function adoptTimeZone({ queries, schoolClass }: CourseContext, timeZone: string) {
  const { id } = schoolClass;
  await queries.updateTable('classes').set({ time_zone: timeZone }).where('id', '=', id).execute();
  await updateCourse(queries, id, { has_time_zone: 1 });
}

async function describeActivity(
  { queries, classes }: CourseContext,
  course: Course,
  id: string,
): Promise<TeacherActivity> {
  const activity = (await activityWithId(queries, id)) ?? refuse('launchOver');
  const underWay = await activityUnderWay(classes, course.class);
  const other = underWay && underWay !== id ? await activityWithId(queries, underWay) : undefined;
  const setUp = activity.settings && {
    assignmentId: id,
    settings: JSON.parse(activity.settings),
    isGraded: !!activity.is_graded,
    questionCount: activity.question_count,
    variety: activity.variety ?? undefined,
  };
  return {
    title: activity.title,
    version: activity.version,
    setUp: setUp || undefined,
    grades: await gradesOf(queries, id),
    roster: rosterOf(course),
    live: await liveDoorOf(classes, activity),
    liveElsewhere: other?.title,
  };
}

export const LAUNCH_HANDLERS: Handlers<keyof LaunchCalls, CourseContext> = {
  readLaunch: {
    fields: { timeZone: v.optional(text(100)) },
    async run({ timeZone }, context) {
      const { queries, schoolClass, session, account } = context;
      const course = (await courseOf(queries, schoolClass.id)) ?? refuse('launchOver');
      const newZone = course.has_time_zone ? undefined : knownZone(timeZone);
      if (newZone) await adoptTimeZone(context, newZone);
      return {
        classId: schoolClass.id,
        className: schoolClass.name,
        timeZone: newZone ?? schoolClass.time_zone,
        isLibraryLinked: !!account.is_linked,
        activity: session.activity
          ? await describeActivity(context, course, session.activity)
          : undefined,
        now: Date.now(),
      };
    },
  },
  linkLibrary: {
    fields: { token: text(200) },
    async run({ token }, { queries, classes, caller, account }) {
      const { id } = (await identifyTeacher(queries, token, caller)) ?? refuse('wrongLink');
      await classes.holding('teachers', id, (transaction) => linkAccount(transaction, account, id));
      return {};
    },
  },
};
