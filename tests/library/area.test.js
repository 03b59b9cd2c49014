import assert from 'node:assert/strict';
import { areaOf, checkDrawnTopic, whole } from './figures.js';

const measureArea = ({ outlines }) => whole(areaOf(outlines[0]));

checkDrawnTopic('area', {
  'rectangle-area': measureArea,
  'area-to-side': (seen) => {
    assert.equal(measureArea(seen), seen.numbers[0]);
    return whole(seen.size('x'));
  },
  'triangle-area': measureArea,
  parallelogram: measureArea,
  'l-shape-area': measureArea,
  'trapezium-area': measureArea,
  'circle-area': ({ outlines: [circle], alt, told: [given] }) => {
    // A circle is drawn in straight pieces, which hold a little less than it does.
    const timesPi = whole(areaOf(circle) / Math.PI, 2e-3);
    assert.equal(Math.sqrt(timesPi) * (alt.includes('right across') ? 2 : 1), given);
    return [timesPi];
  },
});
