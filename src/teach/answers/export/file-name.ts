import type { ClassDetails } from '../../../protocol/classes/records.js';
import { timeWriter } from '../../../runtime/classes/times.js';

/** Such as `7B-Ana-Silva-2030-01-31`, with no sign that a file system might refuse. */
export function fileNameOf({ name, timeZone, now }: ClassDetails, subject = ''): string {
  const [day] = timeWriter(timeZone)(now).split(' ');
  return `${name} ${subject} ${day}`.match(/[\p{L}\p{M}\p{N}]+/gu)!.join('-');
}
