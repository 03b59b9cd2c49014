import assert from 'node:assert/strict';
import { assertClose, checkDrawnTopic, distance, lengthOf, sum, whole } from './figures.js';

/** A curve is drawn in straight pieces, which fall a little short of it. */
const CURVED = 1e-3;

const walkRound = ({ outlines }) => whole(lengthOf(outlines[0]));

checkDrawnTopic('perimeter', {
  'rectangle-perimeter': walkRound,
  'regular-perimeter': (seen) => {
    assert.equal(seen.outlines[0].points.length, seen.told[0]);
    return walkRound(seen);
  },
  'perimeter-to-side': (seen) => {
    assert.equal(walkRound(seen), seen.numbers[0]);
    return whole(seen.size('x'));
  },
  'l-shape-perimeter': walkRound,
  circumference: ({ outlines: [circle], alt, told: [given], numbers: [pi] }) => {
    const across = whole(lengthOf(circle) / Math.PI, CURVED);
    assert.equal(across, alt.includes('right across') ? given : given + given);
    return (across * pi).toFixed(2);
  },
  'arc-length': ({ outlines: [sector] }) => [
    whole(lengthOf({ points: sector.points.slice(1) }) / Math.PI, CURVED),
  ],
  'arch-perimeter': ({ outlines: [straight, curve], numbers: [top, bottom] }) => {
    assertClose(1 + distance(straight.points[0], curve.points.at(-1)), 1);
    return whole(sum([lengthOf(straight), (lengthOf(curve) / Math.PI) * (top / bottom)]), CURVED);
  },
});
