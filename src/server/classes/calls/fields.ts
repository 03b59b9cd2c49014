// The schemas of fields that several calls have.
import * as v from 'valibot';
import { LONGEST_TITLE } from '../../../engine/settings.js';
import { CLASS_LIMITS } from '../../../protocol/classes/records.js';
import { tidyName } from '../../room/names.js';
import { list, text, visibleName, whole } from '../../schemas/common.js';

export const id = v.pipe(v.string(), v.regex(/^[\w-]{1,100}$/));
export const pupilIds = list(id, CLASS_LIMITS.pupils + CLASS_LIMITS.waitingPupils);
export const name = visibleName(CLASS_LIMITS.name);
export const title = v.pipe(text(LONGEST_TITLE), v.transform(tidyName));

/** A person may have typed it, so one of the wrong shape is only a class that is not there. */
export const classId = v.pipe(
  text(100),
  v.transform((typed) => typed.replace(/\W/g, '')),
);

const MOST_SETTINGS = 50;

export const settings = v.pipe(v.record(text(40), text(20_000)), v.maxEntries(MOST_SETTINGS));
export const wallTime = v.pipe(v.string(), v.regex(/^2\d{3}-\d\d-\d\dT\d\d:\d\d$/));

export const ATTEMPT_TERMS = {
  attempts: whole(1, CLASS_LIMITS.attempts),
  counts: v.picklist(['best', 'latest', 'first']),
  takesLateWork: v.boolean(),
};

export const TASK = {
  goal: v.optional(whole(1, CLASS_LIMITS.goal)),
  questions: v.optional(whole(1, CLASS_LIMITS.questions)),
  hasReview: v.boolean(),
};
