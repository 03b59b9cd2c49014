import assert from 'node:assert/strict';
import { assertClose, checkDrawnTopic, distance, onlyNumber, sum, whole } from './figures.js';

/** The angle that is measured must be the one that the words lead to. */
function agreed({ size }, fits) {
  assert.equal(whole(size('x')), onlyNumber(fits));
  return whole(size('x'));
}

const addingUpTo = (total) => (seen) => agreed(seen, (x) => sum(seen.told) + x === total);

checkDrawnTopic('angles', {
  'angles-on-a-line': addingUpTo(180),
  'angles-at-a-point': addingUpTo(360),
  'triangle-angles': addingUpTo(180),
  'isosceles-angles': (seen) => {
    const [given] = seen.told;
    const [left, right] = seen.parts.filter(({ is }) => is === 'equal');
    assertClose(distance(left.from, left.to), distance(right.from, right.to));
    const third = (x) => (seen.alt.includes('The top angle') ? x : given);
    return agreed(seen, (x) => given + x + third(x) === 180);
  },
  'parallel-angles': (seen) => {
    // Each step round a crossing swaps an angle for its supplement.
    const steps = ['Angle x is above', 'on the right.'].filter((words) => seen.alt.includes(words));
    return agreed(seen, (x) => (steps.length % 2 ? 180 - x : x) === seen.told[0]);
  },
  'polygon-sides': ({ text, numbers: [given] }) => {
    const inside = text.includes('interior') ? given : 180 - given;
    return onlyNumber((sides) => sides * inside === (sides - 2) * 180);
  },
  'angle-equations': (seen) => {
    const [times, known] = seen.told;
    assertClose(seen.size(`${times}x`), times * seen.size('x'));
    return agreed(seen, (x) => times * x + x + known === 180);
  },
});
