import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readBank } from '../../../src/banks/index.ts';
import { DiagramFault } from '../../../src/engine/questions/diagram/faults.ts';
import { parseDiagram } from '../../../src/engine/questions/diagram/parse.ts';
import { STATEMENTS } from '../../../src/engine/questions/diagram/statements.ts';
import { Random } from '../../../src/engine/random.ts';
import { crosses, overlap, segmentsOf } from '../../../src/ui/question/diagram/boxes.ts';
import { layOut } from '../../../src/ui/question/diagram/layout.ts';
import { sweepOf } from '../../../src/ui/question/diagram/marks.ts';

const POINTS = 'point A 0 0; point B 4 0; point C 4 3; point D 0 3; point O 2 1; point M 1 1';
const TRIANGLE = `${POINTS}; shape A B C`;

const read = (diagram, variables = 'w = 4') =>
  readBank([
    { prompt: 'Find x.', variables, kind: 'number', answer: '[[w]]', diagram, alt: 'It is [[w]].' },
    { prompt: 'What is 1 + 1?', answer: '2' },
  ]);

async function dealt(diagram, variables) {
  const { questions, skipped } = await read(diagram, variables);
  assert.deepEqual(skipped, []);
  return questions[0].prompt.at(-1);
}

const rounded = ({ x, y }) => [x, y].map((each) => Math.round(each * 100) / 100 + 0);

test('a position is dealt as a short decimal, and a label as any text is', async () => {
  const diagram = `point A -[[w]] [[1/3]]
    point B [[sqrt(2)]] -[[w + 1]]; line A B; label A B "[[w + 2]]x + [[w]]"; label A "[[1/3]]"`;
  assert.deepEqual(await dealt(diagram, 'w = -1'), {
    tag: 'diagram',
    attributes: {
      shapes: 'point A 1 0.333333; point B 1.41421 0; line A B; label A B "x - 1"; label A "1/3"',
    },
    children: [' It is -1.'],
  });
});

test('a word can choose what is marked, and cannot end a label or add a statement', async () => {
  const { attributes } = await dealt(
    `${TRIANGLE}; label [[side]] "[[word]]"; angle A B C "[[if(w > 9, "x", "")]]"`,
    'w = 4; side = "B C"; word = "a; dot A"',
  );
  assert.deepEqual(parseDiagram(attributes.shapes).slice(1), [
    { is: 'side-label', from: { x: 4, y: 0 }, to: { x: 4, y: 3 }, text: 'a; dot A' },
  ]);
  const { skipped } = await read(`${TRIANGLE}; dot [[word]]`, 'w = 4; word = "A; dot B"');
  assert.match(skipped[0].reason, /^“dot \[\[word\]\]” in the diagram cannot be read/);
});

test('a statement that cannot be read is named as its teacher wrote it', async () => {
  const reasons = {
    'square A [[w]]': /^“square A \[\[w\]\]” .* Start it with one of: point, shape,/,
    'circle O -[[w]]': /^“circle O -\[\[w\]\]” .* like this: circle O 5$/,
    'label A B 4 cm': /^“label A B 4 cm” .* like this: label A B "5 cm"/,
    'label A B "4 cm': /cannot be read/,
    'dashed dot A': /cannot be read/,
    'dot A B': /cannot be read/,
    'regular A B 41': /cannot be read/,
    'point Z 1e+99 0': /cannot be read/,
    'line A Z': /^“line A Z” .* uses the point “Z”/,
    'angle A A B': /in different places/,
    [`label A "${'a'.repeat(41)}"`]: /over 40 characters/,
    ['dot A;'.repeat(100)]: /too long/,
  };
  for (const [statement, reason] of Object.entries(reasons))
    assert.match((await read(`${TRIANGLE}\n${statement}`)).skipped[0]?.reason ?? '', reason);
  assert.match((await read('point A 0 0; dot A')).skipped[0].reason, /draws nothing/);
});

test('every example that a teacher is shown can be read and laid out', () => {
  for (const { example } of STATEMENTS.values())
    assert.ok(layOut(parseDiagram(`${TRIANGLE}; ${example}`)).strokes.length, example);
});

test('points are placed by direction and by halves, and arcs go anticlockwise', () => {
  const [line, arc, square] = parseDiagram(
    `Point A 1 1; point B 2 from A at 30; point M between A B; line A B M
    dashed arc A 2 1 270 0; point C 3 1; blank regular A C 4`,
  );
  assert.deepEqual(line.points.map(rounded).flat(), [1, 1, 2.73, 2, 1.87, 1.5]);
  assert.deepEqual([arc.points[0], arc.points.at(-1)].map(rounded).flat(), [1, 0, 3, 1]);
  assert.deepEqual(square.points.map(rounded).flat(), [1, 1, 3, 1, 3, 3, 1, 3]);
  assert.deepEqual([arc.style, square.style], ['dashed', 'blank']);
});

test('an angle is the smaller one, whichever arm is named first, unless it is reflex', () => {
  const [, ...angles] = parseDiagram(`${TRIANGLE}; angle B A D; angle D A B; reflex-angle B A D`);
  const sweeps = angles.map(sweepOf).map(({ start, turn }) => `${start} + ${turn}`);
  assert.deepEqual(sweeps, ['0 + 90', '0 + 90', '90 + 270']);
});

test('labels keep clear of the lines and of each other, and sides are labelled outside', () => {
  const { strokes, labels } = layOut(
    parseDiagram(`${TRIANGLE}; label A B "4 cm"; label B A "again"; label B C "3 cm"; equal B C
      label A C "5 cm"; angle B A C "37°"; angle A C B "x"; label A "A"; label C "C"`),
  );
  const segments = strokes.flatMap(({ points, isClosed }) => segmentsOf(points, isClosed));
  for (const label of labels) {
    assert.ok(!segments.some((segment) => crosses(segment, label.box)), label.text);
    assert.ok(!labels.some((other) => other !== label && overlap(other.box, label.box)));
  }
  const [a, b] = strokes[0].points;
  const placeOf = (text) => labels.find((label) => label.text === text).at;
  assert.ok(placeOf('4 cm').y < a.y && placeOf('3 cm').x > b.x && placeOf('37°').y > a.y);
});

test('whatever a save holds is refused, or is laid out at a size that can be drawn', () => {
  const random = Random.seeded('diagrams', 'test');
  const odd = ['0', '-1', '1e-320', '1e+9', '360', 'A', 'O', '"', '""', '[[', ';', 'constructor'];
  const examples = [...STATEMENTS.values()].flatMap(({ example }) => example.split('; '));
  const spoil = (word) => (random.int(0, 5) ? word : random.pick(odd));
  let drawn = 0;
  for (let count = 0; count < 3000; count++) {
    const statements = [1, 2].map(() => random.pick(examples).split(' ').map(spoil).join(' '));
    const shapes = [POINTS, ...statements].join('; ');
    try {
      const { bounds } = layOut(parseDiagram(shapes));
      assert.ok(Math.max(...Object.values(bounds).map(Math.abs)) < 2000, shapes);
      drawn++;
    } catch (error) {
      if (!(error instanceof DiagramFault)) throw error;
    }
  }
  assert.ok(drawn > 300, `${drawn} were drawn.`);
});
