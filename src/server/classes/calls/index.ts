// Hands each call to its handler, once the caller has shown that they may make it.
import * as v from 'valibot';
import type { Calls } from '../../../protocol/calls.js';
import type { InClass } from '../../../protocol/classes/calls.js';
import { readPupilToken } from '../../../protocol/classes/codes.js';
import type { Caller } from '../../callers.js';
import { refuse } from '../../refusal.js';
import { checked, parseJson, token as tokenSchema } from '../../schemas/common.js';
import type { Service } from '../../service.js';
import { classOfTeacher, classWithId, identifyPupil, identifyTeacher, noteUse } from '../access.js';
import { ANSWER_HANDLERS } from './answers.js';
import { CLASS_HANDLERS, OWNER_HANDLERS } from './class.js';
import { CORRECTION_HANDLERS } from './corrections.js';
import { DESK_HANDLERS, NEWCOMER_HANDLERS } from './desk.js';
import { classId } from './fields.js';
import type { CallContext, ClassContext, PupilContext, TeacherContext } from './handler.js';
import { HOMEWORK_HANDLERS } from './homework.js';
import { LIBRARY_HANDLERS } from './library.js';
import { OPEN_HANDLERS } from './open.js';
import { ROSTER_HANDLERS } from './pupils.js';
import { REPORT_HANDLERS } from './reports.js';
import { WORK_HANDLERS } from './work.js';

/** Every call, by who may make it. */
export const HANDLERS = {
  anyone: OPEN_HANDLERS,
  newcomer: NEWCOMER_HANDLERS,
  teacher: { ...DESK_HANDLERS, ...LIBRARY_HANDLERS },
  teacherOfClass: {
    ...CLASS_HANDLERS,
    ...ROSTER_HANDLERS,
    ...HOMEWORK_HANDLERS,
    ...CORRECTION_HANDLERS,
    ...REPORT_HANDLERS,
    ...ANSWER_HANDLERS,
  },
  owner: OWNER_HANDLERS,
  pupil: WORK_HANDLERS,
};

type Role = keyof typeof HANDLERS;

/** A handler, once it is no longer known which. */
interface AnyHandler {
  fields: v.ObjectEntries;
  isUpload?: boolean;
  run(input: unknown, context: CallContext): Promise<object>;
}

const CALLS = new Map(
  Object.entries(HANDLERS).flatMap(([role, handlers]) =>
    Object.entries(handlers).map(
      ([name, handler]) => [name, { role: role as Role, handler: handler as AnyHandler }] as const,
    ),
  ),
);

export const isCall = (name: string): name is keyof Calls => CALLS.has(name);

async function asTeacher(context: CallContext): Promise<TeacherContext> {
  const { queries, token, caller } = context;
  const teacher = (await identifyTeacher(queries, token, caller)) ?? refuse('wrongLink');
  await noteUse(queries, 'teachers', teacher);
  return { ...context, teacher };
}

/** Another teacher's class is answered just as one that does not exist. */
async function inClass(context: TeacherContext, data: unknown): Promise<ClassContext> {
  const { queries, teacher } = context;
  const input = checked<InClass>(v.object({ classId }), data);
  const { is_owner: isOwner, ...schoolClass } =
    (await classOfTeacher(queries, teacher.id, input.classId)) ?? refuse('noClass');
  await noteUse(queries, 'classes', schoolClass);
  return { ...context, schoolClass, isOwner: !!isOwner };
}

async function asPupil(context: CallContext): Promise<PupilContext> {
  const { queries, token, caller } = context;
  const pupil = (await identifyPupil(queries, token, caller)) ?? refuse('wrongCode');
  const schoolClass = (await classWithId(queries, pupil.class)) ?? refuse('wrongCode');
  if (!pupil.is_waiting) await noteUse(queries, 'classes', schoolClass);
  return { ...context, pupil, schoolClass };
}

async function authorise(role: Role, context: CallContext, data: unknown): Promise<CallContext> {
  if (role === 'anyone') return context;
  if (role === 'pupil') return asPupil(context);
  if (role === 'newcomer') {
    const isUsable = v.is(tokenSchema, context.token) && !readPupilToken(context.token);
    return isUsable ? context : refuse('wrongLink');
  }
  const ofTeacher = await asTeacher(context);
  if (role === 'teacher') return ofTeacher;
  const ofClass = await inClass(ofTeacher, data);
  return role === 'owner' && !ofClass.isOwner ? refuse('notOwner') : ofClass;
}

interface Call {
  name: keyof Calls;
  token: string;
  body: Uint8Array;
  caller: Caller;
}

export async function handleCall({ name, token, body, caller }: Call, service: Service) {
  const { limits, classes = refuse('noClasses') } = service;
  const { role, handler } = CALLS.get(name)!;
  if (!handler.isUpload && body.length > limits.messageBytes)
    refuse('malformed', { reason: `${body.length} > ${limits.messageBytes}` });
  const data = parseJson(body);
  const { queries } = classes;
  const context = await authorise(role, { queries, classes, service, caller, token }, data);
  if (handler.isUpload && !caller.bytes.spend(body.length)) refuse('tooFast');
  const isAboutClass = role === 'teacherOfClass' || role === 'owner';
  const fields = isAboutClass ? { ...handler.fields, classId } : handler.fields;
  return handler.run(checked(v.strictObject(fields), data), context);
}
