import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createTranslator } from '../../src/i18n/translator.ts';
import { describeDay, describeDuration, describeMoment } from '../../src/runtime/classes/times.ts';

const t = createTranslator({ tag: 'en-GB', translations: [] });

test('a time is told by the class’s clocks, with its year only if that is not this one', () => {
  const now = Date.parse('2030-12-31T23:30Z');
  assert.equal(describeDay(now, { timeZone: 'Europe/Madrid' }, t), '1 Jan 2031');
  assert.equal(describeDay(now, { timeZone: 'Europe/London', now }, t), '31 Dec');
  const summer = Date.parse('2030-07-01T14:00Z');
  assert.match(describeMoment(summer, { timeZone: 'Europe/Madrid', now }, t), /1 Jul 2030, 16:00$/);
});

test('a duration is rounded to a unit that suits it', () => {
  const described = [44.6, 59.7, 750, 3590, 3900].map((seconds) =>
    describeDuration(seconds * 1000, t),
  );
  assert.deepEqual(described, ['45 secs', '1 min', '13 mins', '1 hr', '1 hr 5 mins']);
});
