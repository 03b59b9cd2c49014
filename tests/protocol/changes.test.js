import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { copy } from '../../src/engine/copy.ts';
import { applyChanges, takeChanges } from '../../src/protocol/changes.ts';

/** There are few keys and values, so that one view often has the shape of the one before. */
const { view } = fc.letrec((tie) => ({
  view: fc.dictionary(fc.constantFrom('a', 'b', 'length', '0'), tie('value')),
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(0, 1, '', 'x', false, null, undefined),
    fc.array(tie('value'), { maxLength: 3 }),
    tie('view'),
  ),
}));

test('whatever the views, the changes bring a device’s copy to each of them', () => {
  fc.assert(
    fc.property(fc.array(view, { minLength: 2, maxLength: 8 }), ([first, ...later]) => {
      const [server, device] = [copy(first), copy(first)];
      for (const latest of later) {
        applyChanges(device, copy(takeChanges(server, latest) ?? {}));
        assert.deepEqual(device, copy(latest));
        assert.equal(takeChanges(server, latest), undefined);
      }
    }),
    { seed: 15, numRuns: 500 },
  );
});

test('only what differs is sent, though the view is changed in place', () => {
  const latest = { tiles: [1, 2, 3], seats: [{ name: 'Ana' }], question: { prompt: '?' } };
  const known = {};
  takeChanges(known, latest);
  latest.tiles[1] = 9;
  latest.seats.push({ name: 'Ben' });
  delete latest.question;
  assert.deepEqual(takeChanges(known, latest), {
    tiles: { 1: 9 },
    seats: { length: 2, 1: [{ name: 'Ben' }] },
    question: [],
  });
});

test('a key called __proto__ changes no other object, at either end', () => {
  const hostile = JSON.parse('{"__proto__": {"isPolluted": true}}');
  takeChanges({}, hostile);
  applyChanges({}, hostile);
  assert.equal({}.isPolluted, undefined);
});
