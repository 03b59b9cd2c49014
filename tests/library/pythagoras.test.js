import assert from 'node:assert/strict';
import { areaOf, assertClose, checkDrawnTopic, lengthOf, sum, whole } from './figures.js';

const measureX = ({ size }) => whole(size('x'));

const middleOf = ({ points }, axis) => sum(points.map((point) => point[axis])) / points.length;

checkDrawnTopic(
  'pythagoras',
  {
    'three-squares': ({ outlines, labelled, told }) => {
      const areaRound = (text) => {
        const { x, y } = labelled(String(text)).at;
        const holdsIt = (each) =>
          Math.hypot(middleOf(each, 'x') - x, middleOf(each, 'y') - y) < 0.01;
        return areaOf(outlines.find(holdsIt));
      };
      for (const area of told) assertClose(areaRound(area), area);
      return whole(areaRound('x'));
    },
    hypotenuse: measureX,
    'shorter-side': measureX,
    'right-angle-test': ({ numbers: [a, b, c] }) => {
      assert.ok(a <= b && b < c && c < a + b);
      const squareOn = Math.hypot(a, b);
      if (Math.abs(squareOn - c) < 1e-9) return 'A right angle';
      return c > squareOn ? 'Obtuse' : 'Acute';
    },
    'point-distance': ({ outlines: [line], told }) => {
      assert.deepEqual(
        line.points.flatMap(({ x, y }) => [x, y]),
        told,
      );
      return whole(lengthOf(line));
    },
    'isosceles-area': ({ outlines: [triangle] }) => whole(areaOf(triangle)),
    'cuboid-diagonal': ({ told: [length, width, height] }) =>
      whole(Math.hypot(Math.hypot(length, width), height)),
  },
  { solids: ['cuboid-diagonal'] },
);
