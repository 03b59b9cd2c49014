// Times on a class's own clocks.
import { Temporal } from 'temporal-polyfill';
import type { WallTime } from '../../protocol/classes/records.js';
import { quote } from '../../engine/settings.js';
import { refuse } from '../refusal.js';

export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

const zoned = (ms: number, timeZone: string) =>
  Temporal.Instant.fromEpochMilliseconds(ms).toZonedDateTimeISO(timeZone);

/** Gives the zone's name as it is properly spelt. An offset such as `+01:00` is no zone to a browser. */
export function readTimeZone(timeZone: string): string {
  try {
    if (/^[a-z][\w/+-]*$/i.test(timeZone)) return zoned(0, timeZone).timeZoneId;
  } catch {
    // It is refused below.
  }
  return refuse('badTimeZone', { timeZone: quote(timeZone) });
}

/**
 * When the clocks go back a time comes twice, and `which` picks one. A time that they skip is
 * refused, as it is not clear what was meant.
 */
export function instantOf(time: WallTime, timeZone: string, which: 'earlier' | 'later'): number {
  let wall: Temporal.PlainDateTime;
  try {
    wall = Temporal.PlainDateTime.from(time);
  } catch {
    refuse('malformed', { reason: quote(time) });
  }
  const moment = wall.toZonedDateTime(timeZone, { disambiguation: which });
  if (!moment.toPlainDateTime().equals(wall))
    refuse('skippedTime', { time: wall.toPlainTime().toString({ smallestUnit: 'minute' }) });
  return moment.epochMilliseconds;
}

export const wallTimeOf = (ms: number, timeZone: string): WallTime =>
  zoned(ms, timeZone).toPlainDateTime().toString({ smallestUnit: 'minute' });

/**
 * Makes a function that gives the Monday of a moment's week, such as `2030-01-28`. It remembers the
 * weeks that it has met, as a year's answers fall in few.
 */
export function weekFinder(timeZone: string): (ms: number) => string {
  const weeks: { from: number; until: number; monday: string }[] = [];
  return (ms) => {
    const known = weeks.find(({ from, until }) => from <= ms && ms < until);
    if (known) return known.monday;
    const day = zoned(ms, timeZone).toPlainDate();
    const monday = day.subtract({ days: day.dayOfWeek - 1 });
    const startOf = (date: Temporal.PlainDate) => date.toZonedDateTime(timeZone).epochMilliseconds;
    const until = startOf(monday.add({ weeks: 1 }));
    weeks.push({ from: startOf(monday), until, monday: monday.toString() });
    return monday.toString();
  };
}
