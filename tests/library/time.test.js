// The solvers leave the carrying of minutes, hours and days to JavaScript's own calendar.
import { checkTopic } from './check-topic.js';
import { onlyNumber } from './search.js';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

const clockAt = (hour, minute = 0) => new Date(Date.UTC(2025, 0, 1, hour, minute));
const readingOf = (clock) => [clock.getUTCHours(), clock.getUTCMinutes()];

checkTopic('time', {
  'to-minutes': ({ numbers: [hours, minutes] }) => (clockAt(hours, minutes) - clockAt(0)) / MINUTE,
  'clock-times': ({ text }) => [
    new Date(`1 January 2025 ${/\d+:\d+ pm/.exec(text)[0]} UTC`).getUTCHours(),
  ],
  'time-between': ({ numbers: [hour, minute, endHour, endMinute] }) =>
    (clockAt(endHour, endMinute) - clockAt(hour, minute)) / MINUTE,
  'finish-time': ({ numbers: [hour, minute, hours, minutes] }) =>
    readingOf(clockAt(hour + hours, minute + minutes)),
  'days-between': ({ text }) => {
    const [today, later] = text.match(/\d+ [A-Z]\w+/g).map((day) => new Date(`${day} 2025 UTC`));
    return (later - today) / DAY;
  },
  'decimal-hours': ({ numbers: [hours] }) =>
    readingOf(
      clockAt(
        0,
        onlyNumber((minutes) => (minutes / 60).toFixed(3) === hours.toFixed(3)),
      ),
    ),
  'time-zones': ({ text, numbers: [leaves, , flight, shift] }) => {
    // The plane lands where clocks show UTC, so it leaves from a zone on the other side of it.
    const zone = `UTC${text.includes('ahead') ? '-' : '+'}${shift}`;
    const takeOff = Date.parse(`1 January 2025 ${leaves}:00 ${zone}`);
    return [new Date(takeOff + flight * 60 * MINUTE).getUTCHours()];
  },
});
