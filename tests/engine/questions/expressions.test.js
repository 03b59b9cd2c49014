// The marker works expressions out as polynomials. These tests reach its verdicts by another route:
// they never parse, and work out the trees that they print at points, modulo a large prime.
import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { markResponse } from '../../../src/engine/questions/marking/response.ts';
import { ENGLISH } from '../../../src/engine/translator.ts';

const PRIME = 2n ** 61n - 1n;
const POINTS = [
  { a: 913_572_468_013n, b: 271_828_182_845n, x: 577_215_664_901n },
  { a: 161_803_398_874n, b: 314_159_265_358n, x: 141_421_356_237n },
];

const modulo = (value) => ((value % PRIME) + PRIME) % PRIME;

/** Gives a top and a bottom. The bottom is 0 where something is divided by zero. */
function valueAt(tree, point) {
  if (!Array.isArray(tree)) return [point[tree] ?? BigInt(tree), 1n];
  const [sign, left, right] = tree;
  const [p, q] = valueAt(left, point);
  if (sign === '^') return [p ** BigInt(right), q ** BigInt(right)].map(modulo);
  const [r, s] = valueAt(right, point);
  const results = {
    '+': [p * s + r * q, q * s],
    '-': [p * s - r * q, q * s],
    '*': [p * r, q * s],
    '/': [p * s, s && q * r],
  };
  return results[sign].map(modulo);
}

const isDefined = (tree) => POINTS.every((point) => valueAt(tree, point)[1]);

const areEqual = (first, second) =>
  POINTS.every((point) => {
    const [[p, q], [r, s]] = [first, second].map((tree) => valueAt(tree, point));
    return !modulo(p * s - r * q);
  });

const print = (tree) =>
  Array.isArray(tree) ? `(${print(tree[1])}${tree[0]}${print(tree[2])})` : `${tree}`;

function isRight(written, typed, form) {
  const key = { kind: 'expression', written: [written], form };
  const marked = markResponse({ id: 'q-1', prompt: [], key }, typed, ENGLISH);
  assert.equal(marked.reason, undefined, typed);
  return marked.correct;
}

const leaf = fc.constantFrom('a', 'b', 'x', 1, 2, 3);
const treeOf = (depth) =>
  depth
    ? fc.oneof(
        leaf,
        {
          weight: 4,
          arbitrary: fc.tuple(fc.constantFrom(...'++-**/'), treeOf(depth - 1), treeOf(depth - 1)),
        },
        fc.tuple(fc.constant('^'), treeOf(depth - 1), fc.constantFrom(2, 3)),
      )
    : leaf;

/** Each makes two trees from three parts. Some are laws of algebra, and some are pupils' slips. */
// prettier-ignore
const REWRITES = [
  (p, q, r) => [['*', p, ['+', q, r]], ['+', ['*', r, p], ['*', p, q]]],
  (p, q, r) => [['*', p, ['+', q, r]], ['+', ['*', p, q], r]],
  (p, q) => [['^', ['-', p, q], 2], ['+', ['-', ['^', q, 2], ['*', 2, ['*', p, q]]], ['^', p, 2]]],
  (p, q) => [['^', ['+', p, q], 2], ['+', ['^', p, 2], ['^', q, 2]]],
  (p, q, r) => [['+', ['/', p, q], r], ['/', ['+', p, ['*', q, r]], q]],
  (p, q, r) => [['/', p, ['+', q, r]], ['+', ['/', p, q], ['/', p, r]]],
  (p, q, r) => [['-', p, ['-', q, r]], ['-', ['-', p, q], r]],
  (p, q, r) => [['/', ['*', p, r], ['*', r, q]], ['/', p, q]],
  (p, q) => [p, q],
];

test('in any form, an answer is right just when it has the key’s value at every point', () => {
  const seen = { true: 0, false: 0 };
  const holds = (rewrite, ...parts) => {
    const [key, typed] = rewrite(...parts);
    fc.pre(isDefined(key) && isDefined(typed) && print(typed).length <= 200);
    const isEqual = areEqual(key, typed);
    seen[isEqual]++;
    assert.equal(isRight(print(key), print(typed), 'any'), isEqual);
  };
  const property = fc.property(
    fc.constantFrom(...REWRITES),
    treeOf(2),
    treeOf(1),
    treeOf(1),
    holds,
  );
  fc.assert(property, { seed: 17, numRuns: 1000 });
  assert.ok(seen.true > 300 && seen.false > 300, JSON.stringify(seen));
});

const gcd = (a, b) => (b ? gcd(b, a % b) : Math.abs(a));

/** A bracket is the numbers of x and of y in it, which have no common factor. */
const bracket = fc
  .tuple(fc.integer({ min: 1, max: 5 }), fc.integer({ min: -7, max: 7 }))
  .filter(([xs, ys]) => ys && gcd(xs, ys) === 1);

/** Multiplies brackets as lists of numbers, from the highest power of x down. */
const multiplied = (brackets) =>
  brackets.reduce(
    (sofar, [xs, ys]) => [...sofar, 0].map((each, at) => xs * each + ys * (sofar[at - 1] ?? 0)),
    [1],
  );

const powerText = (letter, power) => ['', letter][power] ?? `${letter}^${power}`;
const termsOf = (numbers) =>
  numbers.flatMap((number, at) =>
    number ? `${number}${powerText('x', numbers.length - 1 - at)}${powerText('y', at)}` : [],
  );
const sumText = (terms) => terms.join(' + ').replaceAll('+ -', '- ');
const productText = (lists) => lists.map((numbers) => `(${sumText(termsOf(numbers))})`).join('');

test('a key’s shape is wanted, in any order, and no other shape of the same value', () => {
  const holds = (brackets, turn) => {
    const rotated = (list) => list.map((_, at) => list[(at + turn) % list.length]);
    const terms = termsOf(multiplied(brackets));
    const [expanded, factorised] = [sumText(terms), productText(brackets)];
    const [first, second, ...rest] = brackets;
    const inPart = productText([multiplied([first, second]), ...rest]);
    const uncollected = sumText([...terms, 'x', '-x']);
    const verdicts = (key, form) =>
      [sumText(rotated(terms)), productText(rotated(brackets)), uncollected, `${expanded} + 1`].map(
        (typed) => isRight(key, typed, form),
      );
    assert.deepEqual(verdicts(expanded), [true, false, false, false]);
    assert.deepEqual(verdicts(factorised), [false, true, false, false]);
    assert.deepEqual(verdicts(factorised, 'expanded'), [true, false, false, false]);
    assert.deepEqual(verdicts(expanded, 'any'), [true, true, true, false]);
    assert.equal(isRight(factorised, inPart), false);
  };
  const brackets = fc.array(bracket, { minLength: 2, maxLength: 4 });
  fc.assert(fc.property(brackets, fc.nat(4), holds), { seed: 18, numRuns: 100 });
});

test('surds are equal just when their squares are', () => {
  const small = fc.integer({ min: 1, max: 6 });
  const holds = (a, b, c, under) => {
    const typed = `${c}√${b * b * under}`;
    assert.equal(isRight(`${a}√${under}`, typed, 'any'), a * a * under === c * c * b * b * under);
  };
  fc.assert(fc.property(small, small, small, fc.integer({ min: 2, max: 60 }), holds), {
    seed: 19,
    numRuns: 300,
  });
});

test('any text gets a verdict for any kind, and an expression’s reading gets the same one', () => {
  const keys = [
    { kind: 'expression', written: ['2a + b'] },
    { kind: 'expression', written: ['a(b + 1)'] },
    { kind: 'expression', written: ['1/(a + 1)'] },
    { kind: 'number', expected: '2' },
    { kind: 'quantity', expected: '2', unit: { name: 'm' } },
    { kind: 'date', written: ['2 May 2002'] },
    { kind: 'text', accepted: ['a*'], wildcards: true },
  ];
  const texts = fc.string({
    unit: fc.constantFrom(...'012abmxe+-*/^()|=<,. ½²√£%\\{}'),
    maxLength: 8,
  });
  const holds = (key, text) => {
    const mark = (typed) => markResponse({ id: 'q-1', prompt: ['2a?'], key }, typed, ENGLISH);
    const { correct, said, reason } = mark(text);
    assert.ok(reason || typeof correct === 'boolean');
    if (key.kind === 'expression' && !reason) assert.equal(mark(said[0].maths).correct, correct);
  };
  fc.assert(fc.property(fc.constantFrom(...keys), texts, holds), { seed: 20, numRuns: 10_000 });
});
