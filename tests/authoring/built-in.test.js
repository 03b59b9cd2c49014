// Searching, ticking and copying the built-in topics, with no page.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { copyOf, findCopy, findUnedited, withCopies } from '../../src/authoring/built-in/copies.ts';
import { findFamilies, rankStrands } from '../../src/authoring/built-in/search.ts';
import { familiesOf, STRANDS, TOPICS } from '../../src/authoring/built-in/strands.ts';
import { tickedIn, withTicks } from '../../src/authoring/built-in/ticks.ts';
import { EMPTY_QUESTION_SET } from '../../src/authoring/draft.ts';
import { withQuestion } from '../../src/authoring/save-question.ts';
import { formOf } from '../../src/banks/editing.ts';
import { signatureOf } from '../../src/banks/likeness.ts';
import {
  CATALOGUE,
  FAMILIES,
  familyNamed,
  isInLibrary,
} from '../../src/engine/questions/catalogue.ts';
import { agesOf, titleOf } from '../../src/engine/questions/contents.ts';
import { topicName } from '../../src/engine/questions/wording/topics.ts';
import { ENGLISH } from '../../src/engine/translator.ts';
import spanish from '../../src/i18n/es/teachers.ts';
import { createTranslator } from '../../src/i18n/translator.ts';
import { describeOutline } from '../../src/teach/library/saved-game.ts';

const SPANISH = createTranslator({ tag: 'es', translations: [spanish] });

const topicsFound = (words, t = ENGLISH, age) => [...findFamilies({ words, age }, t).keys()];

test('every topic is in one strand', () => {
  assert.deepEqual([...TOPICS].sort(), Object.keys(CATALOGUE).sort());
});

test('a search forgives case, accents and plurals, and knows other names for a topic', () => {
  for (const [words, topic, t] of [
    ['tables', 'times-tables'],
    ['HCF', 'factors-and-primes'],
    ['gcd', 'factors-and-primes'],
    ['circle', 'area'],
    ['Circles', 'perimeter'],
    ['mean', 'averages'],
    ['  midpoint ', 'coordinates'],
    ['%', 'percentages'],
    ['pitagoras', 'pythagoras'],
    ['pitagoras', 'pythagoras', SPANISH],
    ['ÁNGULOS', 'angles', SPANISH],
    ['circulo', 'area', SPANISH],
  ])
    assert.ok(topicsFound(words, t).includes(topic), `${words} finds ${topic}`);
  for (const words of ['volcano', 'fractions volcano', '(['])
    assert.deepEqual(topicsFound(words), []);
});

test('a family is found by its title, and its neighbours are not', () => {
  for (const t of [ENGLISH, SPANISH]) {
    for (const family of FAMILIES) {
      const found = findFamilies({ words: titleOf(family, t) }, t);
      assert.ok(found.get(family.topic)?.includes(family), family.name);
    }
  }
  assert.deepEqual(findFamilies({ words: 'parallelogram' }, ENGLISH).get('coordinates'), [
    familyNamed('parallelogram-corner'),
  ]);
});

test('a topic that is searched for by name comes before those that only mention it', () => {
  assert.ok(topicsFound('fractions').includes('powers'));
  assert.equal(rankStrands({ words: 'fractions' }, ENGLISH)[0].topics[0], 'fractions');
  assert.equal(rankStrands({ words: 'ratio' }, ENGLISH)[0].topics[0], 'ratio');
  assert.deepEqual(rankStrands({ words: '' }, ENGLISH), STRANDS);
});

test('an age leaves the topics that are for it, both ends included', () => {
  const [from, to] = agesOf('lines');
  const hasLines = (age) => topicsFound('', ENGLISH, age).includes('lines');
  assert.deepEqual([from - 1, from, to, to + 1].map(hasLines), [false, true, true, false]);
  assert.deepEqual(topicsFound('midpoint', ENGLISH, 9), []);
  assert.equal(topicsFound('').length, TOPICS.length);
});

test('the first tick is the only one, and the setting is as short as it can be', () => {
  const [first, ...others] = familiesOf('fractions');
  const one = withTicks({ pace: 'sprint' }, [first], true);
  assert.deepEqual(one, { pace: 'sprint', topics: first.name });
  const whole = withTicks(one, others, true);
  assert.equal(whole.topics, 'fractions');
  assert.deepEqual(tickedIn(withTicks(whole, [first], false)), others);
  assert.deepEqual(withTicks(whole, [first, ...others], false), { pace: 'sprint' });
  assert.deepEqual(withTicks({ topics: 'volcanoes' }, [first], true), { topics: first.name });
});

test('a game’s summary names its topics', () => {
  const summaryOf = (topics) =>
    describeOutline({ game: 'quiz-ladder-board', settings: { topics } }, undefined, ENGLISH)[1];
  assert.equal(summaryOf(), 'Built-in maths: coordinates, functions and lines');
  assert.equal(
    summaryOf('fractions, midpoint'),
    'Built-in maths: Cartesian coordinates (1 of 12), Fractions',
  );
  assert.match(summaryOf(TOPICS.slice(0, 7).join()), /Times tables, Arithmetic and 2 more$/);
});

test('every family of the library can be copied, in both languages, and no two copies are alike', async () => {
  for (const t of [ENGLISH, SPANISH]) {
    const seen = new Map();
    for (const family of FAMILIES.filter(isInLibrary)) {
      const copy = await copyOf(family, t);
      assert.ok(copy?.template, family.name);
      assert.deepEqual([copy.topic, copy.level], [topicName(family.topic, t), family.level]);
      assert.equal(seen.get(signatureOf(copy)), undefined, family.name);
      seen.set(signatureOf(copy), family.name);
    }
  }
});

test('a copy is known again after it has been edited', async () => {
  const read = () => copyOf(familyNamed('multiply-facts'), ENGLISH);
  const copied = withCopies(EMPTY_QUESTION_SET, [await read()]);
  const [question] = copied.questions;
  assert.equal(findUnedited(copied, await read()), question);

  const form = { ...formOf(question), prompt: 'Work out [[a]] lots of [[b]].' };
  const edited = withQuestion(copied, { id: question.id, form }, ENGLISH);
  assert.equal(findUnedited(edited, await read()), undefined);
  assert.equal(findCopy(edited, await read()), edited.questions[0]);
  assert.equal(findCopy({ ...edited, questions: [] }, await read()), undefined);
});
