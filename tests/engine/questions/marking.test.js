import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { markAnswer } from '../../../src/engine/index.ts';
import { readAnswer } from '../../../src/engine/questions/marking/mark.ts';
import { markResponse } from '../../../src/engine/questions/marking/response.ts';
import { ENGLISH } from '../../../src/engine/translator.ts';

// prettier-ignore
const CASES = [
  [{ kind: 'number', expected: '-7/4' }, {
    correct: ['-7/4', '−1.75', '-1,75', '7/-4', '-14/8', '-1 3/4', '-1¾', 'm = -7/4', '-(7÷4)', ' -1.750 ', '－７／４', '⁻1.75', '-१.७५'],
    wrong: ['7/4', '-1.7', '-1.7500000000000000001', '-4/7', 'x', 'undefined'],
    unreadable: ['', '  ', '-', '7/', '7/0', '1..75', '(7', '7)', 'seven', '(1, 2)', '1,750', '9^9^9', '7 4'],
  }],
  [{ kind: 'number', expected: '2,500,000' }, { correct: ['2500000', '2 500 000', '2.5e6', '2.5 x 10^6', '2000000 + 500000'] }],
  [{ kind: 'number', expected: '1/3' }, { correct: ['2/6', '⅓'], wrong: ['0.33', '0.3333333333333333'] }],
  [{ kind: 'number', expected: '0.3' }, { correct: ['0.1 + 0.2', '.3', '3/10'] }],
  [{ kind: 'number', expected: '0' }, { correct: ['-0', '0/5', '0.0'], wrong: ['undefined'] }],
  [{ kind: 'number', expected: '6', asPoint: '(0, 6)' }, { correct: ['6', 'c=6', '(0,6)'], wrong: ['(6, 0)'] }],
  [{ kind: 'point', expected: '(-5, 1/2)' }, {
    correct: ['(-5,1/2)', '-5, 0.5', '[-5; 0,5]', '(−5 | ½)', 'x=-5, y=.5', 'y = 1/2 and x = -5', 'P(-5, 2/4)'],
    wrong: ['(1/2, -5)', '(5, 1/2)', '(-5, x)'],
    unreadable: ['-5', '(-5,)', '(-5, 1, 2)', '-5,0,5', 'x=1, x=2'],
  }],
  [{ kind: 'line', expected: 'y = (1/2)x - 4' }, {
    correct: ['y=1/2x-4', 'y = x/2 - 4', 'Y=0.5X−4', 'x - 2y = 8', '2y-x+8=0', 'y+3=(x-2)/2', 'f(x) = ½x - 4', '-4 + 0,5x = y', 'y=(x-8)/2'],
    wrong: ['y = 2x - 4', 'y = 1/(2x) - 4', 'y = x²/2 - 4', 'y < x/2 - 4', '0 = 0', 'y = y', 'xy = 1'],
    unreadable: ['x/2 - 4', 'y =', '= x', 'y = x = 4', 'y = mx + c', 'y = x/0', 'y = x2'],
  }],
  [{ kind: 'line', expected: 'x = -6' }, { correct: ['x+6=0', '-2x = 12', 'x + 0y = -6'], wrong: ['y = -6'] }],
  [{ kind: 'line', expected: 'y = 4x + 8', form: 'y=mx+c' }, {
    correct: ['y = 4x + 8', 'y=8+4x', '4x + 8 = y'],
    wrong: ['2y = 8x + 16', 'y - 4x = 8', 'y = 4(x + 2)', 'y = (8x + 16)/2', 'y = 4x + 4 + 4'],
  }],
];

for (const [key, verdicts] of CASES) {
  for (const [verdict, texts] of Object.entries(verdicts)) {
    test(`for ${key.expected}${key.form ? ' in a named form' : ''}, what is ${verdict}`, () => {
      for (const text of texts) assert.equal(markAnswer(key, text).verdict, verdict, text);
    });
  }
}

test('1/2x is shown as half of x', () => {
  assert.equal(readAnswer('line', 'y=1/2x+3', ENGLISH).readAs, 'y = (1/2)x + 3');
  assert.equal(readAnswer('line', 'y=1/(2x)', ENGLISH).readAs, 'y = 1/(2x)');
});

test('text is never run as code', () => {
  const key = { kind: 'number', expected: '1' };
  for (const text of [
    'globalThis.ran=1',
    'Math.abs(1)',
    '`${1}`',
    '1;1',
    'constructor',
    '0x1e0+',
  ]) {
    assert.equal(markAnswer(key, text).verdict, 'unreadable', text);
  }
  assert.equal(globalThis.ran, undefined);
});

test('a very long answer is refused with its limit', () => {
  assert.match(readAnswer('number', '('.repeat(100_000), ENGLISH).reason, /200 characters/);
});

test('any text gets a verdict, and the reading shown gets the same one', () => {
  const texts = fc.string({ unit: fc.constantFrom(...'0123xy+-*/^()|=,. ½²−'), maxLength: 9 });
  const holds = ([key], lead, text) => {
    const { verdict, readAs, reason } = markAnswer(key, lead + text);
    if (verdict === 'unreadable') assert.ok(reason);
    else assert.equal(markAnswer(key, readAs).verdict, verdict, readAs);
  };
  const property = fc.property(fc.constantFrom(...CASES), fc.constantFrom('', 'y='), texts, holds);
  fc.assert(property, { seed: 4, numRuns: 5000 });
});

test('any multiple of a line is that line, and a shifted one is not', () => {
  const small = fc.integer({ min: -9, max: 9 });
  const holds = (a, b, c, k) => {
    fc.pre(!!k && !!(a || b));
    const key = { kind: 'line', expected: `${a}x + ${b}y = ${c}` };
    assert.equal(markAnswer(key, `${k * b}y = ${k * c} - ${k * a}x`).verdict, 'correct');
    assert.equal(markAnswer(key, `${k * b}y = ${k * c + 1} - ${k * a}x`).verdict, 'wrong');
  };
  fc.assert(fc.property(small, small, small, small, holds), { seed: 5 });
});

test('a placing off the grid, or two points in one place, is no attempt', () => {
  const key = { kind: 'drag', handles: [{}, {}], condition: { is: 'direction', along: [1, 0] } };
  const placings = ['[[1,1],[1,1]]', '[[1,1],[7,1]]', '[[1,1],[1.5,1]]', '[[1,1]]', '[1,2]', '"1"'];
  for (const placing of placings) {
    assert.ok(markResponse({ key }, JSON.parse(placing), ENGLISH).reason, placing);
  }
});
