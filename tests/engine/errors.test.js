import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inspect } from 'node:util';
import { badSetting } from '../../src/engine/settings.ts';

test('a console prints an error’s message and code, and not the phrase behind them', () => {
  const printed = inspect(badSetting('goal', 'many', 'a number'));
  assert.match(printed, /“goal” cannot be “many”.*code: 'bad-setting'/s);
  assert.doesNotMatch(printed, /phrase:/);
});
