// Times in words. A class's are told by its own clocks, wherever the device that shows them is.
import type { Translator } from '../../engine/translator.js';

/** A class's details and a pupil's work both fit this. With no time zone, the device's is used. */
export interface Calendar {
  timeZone?: string;
  /** With it, a date in the present year is written without the year. */
  now?: number;
}

/** A date is slow to set up and quick to write, and a report writes hundreds. */
const formats = new Map<string, Intl.DateTimeFormat>();

function write(ms: number, t: Translator, options: Intl.DateTimeFormatOptions): string {
  // The English translator has no region, so the browser's says how a date is ordered.
  const isBrowsers = globalThis.navigator?.language.split('-')[0] === t.tag;
  const locale = isBrowsers ? navigator.language : t.tag;
  const key = JSON.stringify([locale, options]);
  if (!formats.has(key)) formats.set(key, new Intl.DateTimeFormat(locale, options));
  return formats.get(key)!.format(ms);
}

function dayOptions(ms: number, { timeZone, now }: Calendar, t: Translator) {
  const yearOf = (time: number) => write(time, t, { timeZone, year: 'numeric' });
  const isThisYear = now !== undefined && yearOf(now) === yearOf(ms);
  const year = isThisYear ? undefined : 'numeric';
  return { timeZone, day: 'numeric', month: 'short', year } as const;
}

/** Such as `4 Mar 2030`. */
export const describeDay = (ms: number, calendar: Calendar, t: Translator) =>
  write(ms, t, dayOptions(ms, calendar, t));

/** Such as `Mon 4 Mar, 16:00`. */
export const describeMoment = (ms: number, calendar: Calendar, t: Translator) =>
  write(ms, t, {
    ...dayOptions(ms, calendar, t),
    weekday: 'short',
    hour: 'numeric',
    minute: '2-digit',
  });

/** Such as `45 sec`, `12 min` or `1 hr 5 min`. */
export function describeDuration(ms: number, t: Translator): string {
  const inUnit = (count: number, unit: string) =>
    count.toLocaleString(t.tag, { style: 'unit', unit });
  const seconds = Math.round(ms / 1000);
  if (seconds < 60) return inUnit(seconds, 'second');
  const minutes = Math.round(seconds / 60);
  if (minutes < 60) return inUnit(minutes, 'minute');
  const hours = inUnit(Math.floor(minutes / 60), 'hour');
  return minutes % 60 ? `${hours} ${inUnit(minutes % 60, 'minute')}` : hours;
}

/** Makes a function that writes a moment as `2030-01-31 09:05:00`, which any spreadsheet can sort. */
export function timeWriter(timeZone: string): (ms?: number) => string {
  const format = new Intl.DateTimeFormat('en', {
    timeZone,
    hourCycle: 'h23',
    year: 'numeric',
    month: '2-digit',
    day: '2-digit',
    hour: '2-digit',
    minute: '2-digit',
    second: '2-digit',
  });
  return (ms) => {
    if (ms === undefined) return '';
    const parts = format.formatToParts(ms).map(({ type, value }) => [type, value]);
    const { year, month, day, hour, minute, second } = Object.fromEntries(parts);
    return `${year}-${month}-${day} ${hour}:${minute}:${second}`;
  };
}
