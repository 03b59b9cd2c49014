import assert from 'node:assert/strict';
import { test } from 'node:test';
import { topicsOf } from '../../src/components/class-dashboard/ranking.ts';
import { ENGLISH } from '../../src/engine/translator.ts';

test('a teacher’s own topic and the built-in one of the same name are counted together', () => {
  const topics = [
    { topic: 'fractions', right: 1, asked: 2 },
    { topic: 'Rivers', right: 3, asked: 3 },
    { topic: 'Fractions', right: 2, asked: 5 },
  ];
  assert.deepEqual(topicsOf([{ topics }], ENGLISH), [
    { topic: 'fractions', right: 3, asked: 7 },
    { topic: 'Rivers', right: 3, asked: 3 },
  ]);
});
