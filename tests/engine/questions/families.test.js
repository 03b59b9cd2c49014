import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GRAPH_FAMILIES } from '../../../src/engine/questions/catalogue.ts';
import { createDeck } from '../../../src/engine/questions/deck.ts';
import { drawQuestion } from '../../../src/engine/questions/draw.ts';
import { generate } from '../../../src/engine/questions/generate.ts';
import { markResponse } from '../../../src/engine/questions/marking/response.ts';
import { plainText } from '../../../src/engine/questions/prose.ts';
import { Random } from '../../../src/engine/random.ts';
import { ENGLISH } from '../../../src/engine/translator.ts';
import { calculate, cluesIn, GRID, SECOND_OPINION } from '../../helpers/second-opinion.js';

const isRight = (key, response) =>
  markResponse({ id: '', key }, response, ENGLISH).correct === true;

function samples(family, count) {
  const random = Random.seeded('samples', family.name);
  return Array.from({ length: count }, () => generate(family, random, ENGLISH));
}

function confirmDragged({ key }, holds) {
  assert.ok(isRight(key, key.example), 'the example is right');
  assert.ok(
    !isRight(
      key,
      key.handles.map(({ start }) => start),
    ),
    'it does not start right',
  );
  const anchors = key.handles.length === 1 ? [[]] : [[key.example[0]], [[1, 1]], [[0, -3]]];
  for (const placing of anchors.flatMap((anchor) => GRID.map((point) => [...anchor, point]))) {
    const isLine = String(placing[0]) !== String(placing[1]);
    assert.equal(isRight(key, placing), isLine && holds(placing), JSON.stringify(placing));
  }
}

function confirmSums(working) {
  const sums = working.flat().flatMap(({ maths }) => (maths?.split('=').length > 1 ? [maths] : []));
  for (const sum of sums) {
    const sides = sum.split('=').filter((side) => !/[a-z]/.test(side));
    assert.ok(new Set(sides.map((side) => calculate(side) + 0)).size <= 1, sum);
  }
}

for (const family of GRAPH_FAMILIES) {
  test(`${family.name}: a second route confirms each answer, and the working adds up`, () => {
    for (const question of samples(family, 60)) {
      const opinion = SECOND_OPINION[family.name](cluesIn(question));
      const words = [question.prompt, question.answer, ...question.working]
        .map(plainText)
        .join(' ');
      if (question.key.kind === 'drag') confirmDragged(question, opinion);
      else assert.ok(isRight(question.key, opinion), `${words}: ${opinion}`);
      confirmSums(question.working);
      assert.ok(question.working.length);
      assert.doesNotMatch(words, /undefined|NaN|[{}`]|\+ -|- -|\b1x|-0\b|\d\.\d/);
      assert.ok(!words.match(/\d+/g)?.some((digits) => digits > 60), `small numbers: ${words}`);
    }
  });
}

test('every topic has typed and dragged questions at every level', () => {
  const kinds = GRAPH_FAMILIES.map((family) => {
    const [{ topic, level, key }] = samples(family, 1);
    return `${topic} ${level} ${key.kind === 'drag'}`;
  });
  assert.equal(new Set(kinds).size, 3 * 3 * 2);
  assert.ok(GRAPH_FAMILIES.length >= 27);
});

test('two questions have the same id exactly when they look the same', () => {
  for (const family of GRAPH_FAMILIES) {
    const questions = samples(family, 200);
    const distinct = (pick) => new Set(questions.map((each) => JSON.stringify(pick(each)))).size;
    const both = distinct(({ id, prompt, figure }) => [id, prompt, figure]);
    assert.equal(
      distinct(({ id }) => id),
      both,
      family.name,
    );
    assert.equal(
      distinct(({ prompt, figure }) => [prompt, figure]),
      both,
      family.name,
    );
  }
});

test('a deck uses every family of a level before it uses one twice', () => {
  const deck = createDeck(
    GRAPH_FAMILIES.map(({ name }) => name),
    'deck',
  );
  const basic = GRAPH_FAMILIES.filter(({ level }) => level === 'basic').map(({ name }) => name);
  const drawn = basic.map(() =>
    drawQuestion({ deck, level: 'basic', t: ENGLISH }).id.replace(/-\w+$/, ''),
  );
  assert.deepEqual(drawn.sort(), basic.sort());
});

test('a small family is used up before anything repeats, and never runs dry', () => {
  const deck = createDeck(['quadrant'], 'deck');
  const ids = Array.from(
    { length: 30 },
    () => drawQuestion({ deck, level: 'hardest', t: ENGLISH }).id,
  );
  assert.equal(new Set(ids.slice(0, 8)).size, 8);
  assert.ok(ids.every((id, at) => id !== ids[at - 1]));
});
