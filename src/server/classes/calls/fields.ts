// The schemas of fields that several calls have.
import * as v from 'valibot';
import { LONGEST_TITLE } from '../../../engine/settings.js';
import { CLASS_LIMITS } from '../../../protocol/classes/records.js';
import { tidyName } from '../../room/names.js';
import { list, text, visibleName } from '../../schemas/common.js';

export const id = v.pipe(v.string(), v.regex(/^[\w-]{1,100}$/));
export const pupilIds = list(id, CLASS_LIMITS.pupils + CLASS_LIMITS.waitingPupils);
export const name = visibleName(CLASS_LIMITS.name);
export const title = v.pipe(text(LONGEST_TITLE), v.transform(tidyName));

/** A person may have typed it, so one of the wrong shape is only a class that is not there. */
export const classId = v.pipe(
  text(100),
  v.transform((typed) => typed.replace(/\W/g, '')),
);
