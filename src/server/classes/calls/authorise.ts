// Finds out who is making a call, and refuses it unless it is theirs to make.
import * as v from 'valibot';
import type { Calls } from '../../../protocol/calls.js';
import type { InClass } from '../../../protocol/classes/calls.js';
import { readPupilToken } from '../../../protocol/classes/codes.js';
import { isLaunchToken, sessionWith } from '../../lti/sessions.js';
import { refuse } from '../../refusal.js';
import { checked, token as tokenSchema } from '../../schemas/common.js';
import { classOfTeacher, classWithId, identifyPupil, identifyTeacher, noteUse } from '../access.js';
import { ANSWER_HANDLERS } from './answers.js';
import { classId } from './fields.js';
import type {
  CallContext,
  ClassContext,
  CourseContext,
  PupilContext,
  TeacherContext,
} from './handler.js';
import { REPORT_HANDLERS } from './reports.js';

export type Role =
  | 'anyone'
  | 'newcomer'
  | 'teacher'
  | 'teacherOfClass'
  | 'owner'
  | 'pupil'
  | 'launchedTeacher'
  | 'pickingTeacher'
  | 'teacherOfActivity'
  | 'launchedPupil';

export interface Asked {
  name: keyof Calls;
  role: Role;
  data: unknown;
}

/** The calls about a class that an activity's teacher can make. The platform does the rest. */
const CALLS_ABOUT_COURSE = new Set([
  ...Object.keys({ ...REPORT_HANDLERS, ...ANSWER_HANDLERS }),
  'readClass',
  'changeClass',
  'readPicture',
  'correct',
  'changePupil',
  'deletePupils',
]);

const classIdIn = (data: unknown) => checked<InClass>(v.object({ classId }), data).classId;

async function asTeacher(context: CallContext): Promise<TeacherContext> {
  const { queries, token, caller } = context;
  const teacher = (await identifyTeacher(queries, token, caller)) ?? refuse('wrongLink');
  await noteUse(queries, 'teachers', teacher);
  return { ...context, teacher };
}

/** Another teacher's class is answered just as one that does not exist. */
async function inClass(context: TeacherContext, data: unknown): Promise<ClassContext> {
  const { queries, teacher } = context;
  const { is_owner: isOwner, ...schoolClass } =
    (await classOfTeacher(queries, teacher.id, classIdIn(data))) ?? refuse('noClass');
  await noteUse(queries, 'classes', schoolClass);
  return { ...context, schoolClass, isOwner: !!isOwner };
}

async function asPupil(context: CallContext): Promise<PupilContext> {
  const { queries, token, caller } = context;
  const why = isLaunchToken(token) ? 'launchOver' : 'wrongCode';
  const { activityId, ...pupil } = (await identifyPupil(queries, token, caller)) ?? refuse(why);
  const schoolClass = (await classWithId(queries, pupil.class)) ?? refuse(why);
  if (!pupil.is_waiting) await noteUse(queries, 'classes', schoolClass);
  return { ...context, pupil, schoolClass, activityId };
}

async function inCourse(context: CallContext): Promise<CourseContext> {
  const { queries, token, service } = context;
  const session = (await sessionWith(queries, token)) ?? refuse('launchOver');
  const accounts = queries.selectFrom('lti_accounts').selectAll().where('id', '=', session.account);
  const account = (await accounts.executeTakeFirst()) ?? refuse('launchOver');
  const teachers = queries.selectFrom('teachers').selectAll().where('id', '=', account.teacher);
  const teacher = (await teachers.executeTakeFirst()) ?? refuse('launchOver');
  const schoolClass = (await classWithId(queries, session.class)) ?? refuse('launchOver');
  await noteUse(queries, 'teachers', teacher);
  return { ...context, lti: service.lti!, session, account, teacher, schoolClass, isOwner: false };
}

/** A launch opens one course, and never the other classes of a library that it is linked to. */
async function authoriseLaunch({ name, role, data }: Asked, context: CallContext) {
  if (!context.service.lti) refuse('ltiOff');
  if (isLaunchToken(context.token, 'pupil')) {
    const ofPupil = await asPupil(context);
    return role === 'launchedPupil' || name === 'startAttempt' ? ofPupil : refuse('notInCourse');
  }
  const ofCourse = await inCourse(context);
  const { activity, picking } = ofCourse.session;
  const allowed: Partial<Record<Role, unknown>> = {
    teacher: name !== 'replaceLink',
    launchedTeacher: true,
    pickingTeacher: picking,
    teacherOfActivity: activity,
    teacherOfClass: activity && CALLS_ABOUT_COURSE.has(name),
  };
  if (!allowed[role]) refuse('notInCourse');
  if (role === 'teacherOfClass' && classIdIn(data) !== ofCourse.schoolClass.id) refuse('noClass');
  return ofCourse;
}

export async function authorise(asked: Asked, context: CallContext): Promise<CallContext> {
  const { role, data } = asked;
  if (role === 'anyone') return context;
  if (isLaunchToken(context.token)) return authoriseLaunch(asked, context);
  if (role === 'pupil') return asPupil(context);
  if (role === 'newcomer') {
    const isUsable = v.is(tokenSchema, context.token) && !readPupilToken(context.token);
    return isUsable ? context : refuse('wrongLink');
  }
  if (role === 'teacher') return asTeacher(context);
  if (role !== 'teacherOfClass' && role !== 'owner') refuse('launchOver');
  const ofClass = await inClass(await asTeacher(context), data);
  return role === 'owner' && !ofClass.isOwner ? refuse('notOwner') : ofClass;
}
