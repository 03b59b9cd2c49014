import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { GRACE_MS, ServiceClock } from '../../src/server/clock.ts';
import { openStore } from '../../src/server/store/open-store.ts';
import { newFolder } from '../helpers/rooms.js';

/** The clock's own timer does not fire in these tests, as it would not in a flood of messages. */
async function clockIn(context) {
  let now = 0;
  const { store } = await openStore({ data: newFolder() });
  context.mock.method(performance, 'now', () => now);
  context.mock.method(Date, 'now', () => 1e12 + now);
  context.mock.method(globalThis, 'setTimeout', () => undefined);
  const clock = new ServiceClock(store, () => {});
  context.after(() => store.close());
  await clock.beat();
  async function pass(ms) {
    now += ms;
    clock.keepUp();
    await setImmediate();
  }
  return { clock, pass, began: clock.now() };
}

test('a busy process is no outage', async (context) => {
  const { clock, pass, began } = await clockIn(context);
  const { process } = clock;
  for (let message = 0; message < 100; message++) await pass(100);
  assert.deepEqual([clock.isRunning, clock.process], [true, process]);
  assert.equal(clock.now() - began, 10_000);
});

test('a process that stood still is one, and its time is not counted', async (context) => {
  const { clock, pass, began } = await clockIn(context);
  await pass(1000);
  await pass(60_000);
  assert.equal(clock.now() - began, 1001);
});

test('after a failed write, even a short stop is known to have cost its pupils time', async (context) => {
  const { clock, pass } = await clockIn(context);
  context.mock.method(console, 'error', () => {});
  const before = clock.process;
  clock.interrupt(new Error('The disk is full.'));
  await pass(700);
  assert.equal(await clock.wake(), false);
  await clock.beat();
  assert.equal(clock.isRunning, true);
  assert.equal(clock.timeLostWith(before), 700);
  for (let second = 0; second < 90; second++) await pass(1000);
  assert.equal(clock.timeLostWith(before), 700 + GRACE_MS);
});
