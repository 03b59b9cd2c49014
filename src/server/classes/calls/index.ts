// Hands each call to its handler, once the caller has shown that they may make it.
import * as v from 'valibot';
import type { Calls } from '../../../protocol/calls.js';
import type { Caller } from '../../callers.js';
import { ACTIVITY_HANDLERS } from '../../lti/calls/activity.js';
import { LAUNCH_HANDLERS } from '../../lti/calls/launch.js';
import { PICKING_HANDLERS } from '../../lti/calls/picking.js';
import { PUPIL_LAUNCH_HANDLERS } from '../../lti/calls/pupil.js';
import { refuse } from '../../refusal.js';
import { checked, parseJson } from '../../schemas/common.js';
import type { Service } from '../../service.js';
import { ANSWER_HANDLERS } from './answers.js';
import { authorise, type Role } from './authorise.js';
import { CLASS_HANDLERS, OWNER_HANDLERS } from './class.js';
import { CORRECTION_HANDLERS } from './corrections.js';
import { DESK_HANDLERS, NEWCOMER_HANDLERS } from './desk.js';
import { classId } from './fields.js';
import type { CallContext } from './handler.js';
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
  launchedTeacher: LAUNCH_HANDLERS,
  pickingTeacher: PICKING_HANDLERS,
  teacherOfActivity: ACTIVITY_HANDLERS,
  launchedPupil: PUPIL_LAUNCH_HANDLERS,
} satisfies Record<Role, object>;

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
  const context = await authorise(
    { name, role, data },
    { queries, classes, service, caller, token },
  );
  if (handler.isUpload && !caller.bytes.spend(body.length)) refuse('tooFast');
  const isAboutClass = role === 'teacherOfClass' || role === 'owner';
  const fields = isAboutClass ? { ...handler.fields, classId } : handler.fields;
  return handler.run(checked(v.strictObject(fields), data), context);
}
