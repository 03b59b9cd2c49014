import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as rooms from '../helpers/rooms.js';
import { until } from '../helpers/until.js';

test('in a room, a computer finishes the puzzle in the same step as its rival', async (context) => {
  const { url } = await rooms.serveWith(context);
  const opening = { size: 1, options: { seed: 'rival', computers: 1 } };
  const { teacher, players } = await rooms.openClass(url, rooms.PUZZLE, ['Ana'], opening);
  await rooms.start(teacher, players);
  const [ana] = players;
  await ana.ask(ana.moveOf({ type: 'give-up' }));
  const outcomes = () => ana.snapshot.view.attempts.map(({ outcome }) => outcome);
  await until(() => outcomes()[0]);
  assert.deepEqual(outcomes(), ['gave-up', 'solved']);
});
