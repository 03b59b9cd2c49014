import assert from 'node:assert/strict';
import { areaOf, checkDrawnTopic, onlyNumber, sum, whole } from './figures.js';

const upTo = (count) => Array.from({ length: count }, (_, at) => at);

const cubesIn = ([length, width, height]) =>
  upTo(length).flatMap((x) => upTo(width).flatMap((y) => upTo(height).map((z) => [x, y, z])));

/** Adds up thin discs, and gives the volume as a multiple of π. */
function sliced(height, radiusAt) {
  const slices = 500;
  const discs = upTo(slices).map((at) => radiusAt((at + 0.5) / slices) ** 2);
  return whole((sum(discs) * height) / slices);
}

const solvers = {
  'count-cubes': ({ told, parts }) => {
    const [length, width, height] = told;
    // A grid has one more line each way than it has cells, and each line has two ends.
    const cells = parts
      .filter(({ is }) => is === 'grid')
      .map(({ points }) => points.length / 2 - 2);
    assert.deepEqual(cells, [length + height, width + height, length + width]);
    return cubesIn(told).length;
  },
  'cuboid-volume': ({ told }) => cubesIn(told).length,
  'cuboid-height': ({ told, numbers: [volume], size }) => {
    assert.equal(cubesIn([...told, whole(size('x'))]).length, volume);
    return onlyNumber((height) => told[0] * told[1] * height === volume);
  },
  'prism-volume': ({ outlines: [end], told: [length] }) =>
    whole(sum(upTo(length).map(() => areaOf(end)))),
  'surface-area': ({ told }) => {
    const facesShown = (cube) =>
      sum(cube.map((at, axis) => Number(at === 0) + Number(at === told[axis] - 1)));
    return sum(cubesIn(told).map(facesShown));
  },
  'cylinder-volume': ({ told: [across, height] }) => [sliced(height, () => across / 2)],
  'cone-volume': ({ told: [radius, height] }) => [sliced(height, (share) => radius * share)],
};

checkDrawnTopic('volume', solvers, { solids: Object.keys(solvers) });
