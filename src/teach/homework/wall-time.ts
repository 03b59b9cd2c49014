// Times as a class's own clocks show them, whatever time zone this device is in.
import type { WallTime } from '../../protocol/classes/records.js';
import { timeWriter } from '../../runtime/classes/times.js';

const DAY_MS = 86_400_000;

export const isWallTime = (text: string) => /^[12]\d{3}-\d\d-\d\dT\d\d:\d\d$/.test(text);

export const wallTimeOf = (ms: number, timeZone: string): WallTime =>
  timeWriter(timeZone)(ms).replace(' ', 'T').slice(0, 'yyyy-mm-ddThh:mm'.length);

/** Gives a time of day, such as `16:00`, so many days on. A change of the clocks does not move it. */
export function daysAfter(start: WallTime, days: number, timeOfDay: string): WallTime {
  const [date] = start.split('T');
  const [later] = new Date(Date.parse(date!) + days * DAY_MS).toISOString().split('T');
  return `${later}T${timeOfDay}`;
}

/** Such as `America/New York`. */
export const nameOfZone = (timeZone: string) => timeZone.replaceAll('_', ' ');
