import type * as v from 'valibot';
import type { Calls, InputOf, OutputOf } from '../../../protocol/calls.js';
import type { Caller } from '../../callers.js';
import type { Lti } from '../../lti/lti.js';
import type { Service } from '../../service.js';
import type { Queries, Tables } from '../../store/database.js';
import type { Classes } from '../classes.js';

/** What every call is handled with. */
export interface CallContext {
  queries: Queries;
  classes: Classes;
  service: Service;
  caller: Caller;
  token: string;
}

export interface TeacherContext extends CallContext {
  teacher: Tables['teachers'];
  /** They came by a platform's launch. */
  account?: Tables['lti_accounts'];
}

/** The teacher is known to have this class. */
export interface ClassContext extends TeacherContext {
  schoolClass: Tables['classes'];
  isOwner: boolean;
}

/** The teacher came by a launch from this class's course. */
export interface CourseContext extends ClassContext {
  lti: Lti;
  session: Tables['lti_sessions'];
  account: Tables['lti_accounts'];
}

export interface PupilContext extends CallContext {
  schoolClass: Tables['classes'];
  pupil: Tables['pupils'];
  /** They came by a platform's launch of this activity. */
  activityId?: string;
}

export interface Handler<Name extends keyof Calls, Context> {
  /** The schema of each field of the input. A class's calls leave out `classId`. */
  fields: v.ObjectEntries;
  /** It may hold a teacher's questions, and so be far larger than any other. */
  isUpload?: boolean;
  run(input: InputOf<Name>, context: Context): Promise<OutputOf<Name>>;
}

export type Handlers<Names extends keyof Calls, Context> = {
  [Name in Names]: Handler<Name, Context>;
};
