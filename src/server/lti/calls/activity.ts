// The calls of a teacher who has opened an activity.
import * as v from 'valibot';
import type { ActivityCalls } from '../../../protocol/lti/calls.js';
import { homeworkWithId } from '../../classes/assignments.js';
import type { CourseContext, Handlers } from '../../classes/calls/handler.js';
import { openLiveRoom } from '../../classes/games.js';
import { refuse } from '../../refusal.js';
import { count } from '../../schemas/common.js';
import { GAME_TO_PLAY } from '../../schemas/messages.js';
import type { Queries } from '../../store/database.js';
import {
  activityWithId,
  contentOf,
  setContent,
  setRules,
  updateActivity,
} from '../course/activities.js';
import { askForRoster } from '../course/roster-reader.js';
import { retryGrades } from '../grades/outbox.js';
import { gradesOf } from '../grades/standing.js';
import { ACTIVITY_GAME, ACTIVITY_TERMS, contentFrom, rulesFrom } from './content.js';

const activityOf = async (queries: Queries, { session }: CourseContext) =>
  (await activityWithId(queries, session.activity!)) ?? refuse('launchOver');

const noteLive = ({ queries, session }: CourseContext) =>
  updateActivity(queries, session.activity!, { live_at: Date.now() });

export const ACTIVITY_HANDLERS: Handlers<keyof ActivityCalls, CourseContext> = {
  saveActivity: {
    isUpload: true,
    fields: { version: count, play: v.optional(ACTIVITY_GAME), ...ACTIVITY_TERMS },
    async run({ version, play, ...terms }, context) {
      const { classes, schoolClass } = context;
      const content = play && (await contentFrom(play, terms, context));
      await classes.change(schoolClass.id, async (transaction) => {
        const activity = await activityOf(transaction, context);
        if (activity.version !== version) refuse('savedElsewhere');
        if (content) return setContent(transaction, activity, content);
        const { rules } =
          (await homeworkWithId(transaction, schoolClass.id, activity.id)) ?? refuse('noGame');
        await setRules(transaction, activity, rulesFrom(terms, JSON.parse(rules!), context));
      });
      return {};
    },
  },
  readActivityQuestions: {
    fields: {},
    async run(_, context) {
      const activity = await activityOf(context.queries, context);
      const { bank, draft } = (await contentOf(context.classes, activity)) ?? refuse('noGame');
      return { bank, draft };
    },
  },
  playActivityLive: {
    isUpload: true,
    fields: { game: GAME_TO_PLAY },
    async run({ game }, context) {
      const { id, class: classId, settings } = await activityOf(context.queries, context);
      if (!settings) refuse('noGame');
      const door = await openLiveRoom(context.classes, game, { id: classId, activity: id });
      await noteLive(context);
      return door;
    },
  },
  keepLive: {
    fields: {},
    async run(_, context) {
      await noteLive(context);
      return {};
    },
  },
  resendGrades: {
    fields: {},
    async run(_, context) {
      const { queries, lti } = context;
      const { id, line_items: canMakeColumn } = await activityOf(queries, context);
      const grades = await gradesOf(queries, id);
      const hasLostColumn = grades.some(({ problem }) => problem?.why === 'gone');
      // The column is then looked for again, and made if it has really gone.
      if (hasLostColumn && canMakeColumn) await updateActivity(queries, id, { line_item: null });
      await retryGrades(queries, { activity: id });
      lti.startDue();
      return {};
    },
  },
  refreshRoster: {
    fields: {},
    async run(_, { queries, schoolClass, lti }) {
      await askForRoster(queries, { class: schoolClass.id });
      lti.startDue();
      return {};
    },
  },
};
