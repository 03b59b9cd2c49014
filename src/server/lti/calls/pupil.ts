import type { PupilLaunchCalls } from '../../../protocol/lti/calls.js';
import { assignmentIn, homeworkWithId } from '../../classes/assignments.js';
import type { Handlers, PupilContext } from '../../classes/calls/handler.js';
import { attemptsOf, withAttempts } from '../../classes/pupil-work.js';
import { refuse } from '../../refusal.js';
import { activityWithId } from '../course/activities.js';
import { doorForPupils } from '../course/live.js';
import { gradesOf } from '../grades/standing.js';

export const PUPIL_LAUNCH_HANDLERS: Handlers<keyof PupilLaunchCalls, PupilContext> = {
  readOwnActivity: {
    fields: {},
    async run(_, { queries, classes, schoolClass, pupil, activityId }) {
      const { name: className, time_zone: timeZone } = schoolClass;
      const activity = (await activityWithId(queries, activityId!)) ?? refuse('launchOver');
      const row = await homeworkWithId(queries, schoolClass.id, activity.id);
      const attempts = attemptsOf(queries, pupil.id).where('assignment', '=', activity.id);
      const assignment = row && withAttempts(assignmentIn(row, timeZone), await attempts.execute());
      // This is read after the attempts, so that it is never older than the score beside it.
      const [grade] = await gradesOf(queries, activity.id, pupil.id);
      return {
        className,
        name: pupil.name,
        timeZone,
        now: Date.now(),
        title: activity.title,
        assignment,
        live: await doorForPupils(classes, activity),
        grade: grade && { score: grade.score, state: grade.state },
      };
    },
  },
};
