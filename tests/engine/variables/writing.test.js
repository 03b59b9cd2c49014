import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Dealing } from '../../../src/engine/questions/variables/dealing.ts';
import { evaluate } from '../../../src/engine/questions/variables/evaluate.ts';
import { fill } from '../../../src/engine/questions/variables/fill.ts';
import { parseFormula } from '../../../src/engine/questions/variables/formula.ts';
import { parseVariables } from '../../../src/engine/questions/variables/statements.ts';

function filled(text, notation = 'text', variables = '') {
  const dealing = new Dealing(parseVariables(variables), () => 0);
  return fill(text, notation, (formula) => evaluate(parseFormula(formula), dealing));
}

function check(notation, cases) {
  for (const [text, wanted] of Object.entries(cases))
    assert.equal(filled(text, notation), wanted, text);
}

const values = (cases) =>
  check('text', Object.fromEntries(Object.entries(cases).map(([key, v]) => [`[[${key}]]`, v])));

test('arithmetic is exact, and follows the usual order', () => {
  values({
    '0.1 + 0.2': '0.3',
    '1.1 * 1.1': '1.21',
    '1/3 + 1/6': '0.5',
    '2/6': '1/3',
    '1/1024': '1/1024',
    '10^-7': '0.0000001',
    '2^64': '18446744073709551616',
    '-2^2': '-4',
    '2^3^2': '512',
    '12/2/3': '2',
    '2(3 + 4)(1 + 1)': '28',
    '7 × 6 ÷ 3 − 2²': '10',
    '-7 % 3': '2',
    '1.05^200': '17292.58',
    '1 < 2 < 2': 'false',
    'not 1 = 2 and 2 ≥ 2': 'true',
  });
});

test('roots and angles are exact where they can be', () => {
  values({
    'sqrt(2.25)': '1.5',
    '√(10^40)': '100000000000000000000',
    'whole(sqrt(10^20 + 1))': 'false',
    'sqrt(2)': '1.41',
    'sqrt(2) * sqrt(8)': '4',
    'sqrt(2)^2 = 2': 'true',
    'cbrt(-27)': '-3',
    '(8/27)^(2/3)': '4/9',
    'sin(30)': '0.5',
    'cos(90)': '0',
    'sin(-210)': '0.5',
    'tan(135)': '-1',
    'sin(1)': '0.0175',
    'acos(-0.5)': '120',
    'log(1000)': '3',
  });
});

test('rounding, factors and the ways of writing a number', () => {
  values({
    'round(2.5)': '3',
    'round(-2.5)': '-3',
    'round(1.005, 2)': '1.01',
    'round(1250, -2)': '1300',
    'fixed(-0.001, 2)': '0.00',
    'sigfigs(0.09996, 3)': '0.100',
    'sigfigs(45678, 2)': '46000',
    'floor(-0.5)': '-1',
    'hcf(12, 18, 27)': '3',
    'lcm(4, 6)': '12',
    'factors(12)': '1, 2, 3, 4, 6, 12',
    'primefactors(360)': '2^3 × 3^2 × 5',
    'prime(1) or prime(91) or not prime(97)': 'false',
    'smallest(2, 9, 4, 7)': '7',
    'fraction(0.75) + 1': '7/4',
    'mixed(-7/4)': '-1 3/4',
    'standard(0.00032)': '3.2 × 10⁻⁴',
    'grouped(1234567.5)': '1\u202f234\u202f567.5',
    'digits(5, 2)': '05',
    'if(1 > 2, 1/0, "safe")': 'safe',
  });
});

test('algebra is tidied', () => {
  check('text', {
    'y = [[1]]x + [[-3]]': 'y = x - 3',
    'y = [[-1]]x - [[-3]]': 'y = -x + 3',
    'Solve [[0]]x² + [[-1]]x + [[0]] = [[0]].': 'Solve -x = 0.',
    'y = [[0]]x': 'y = 0',
    'x/[[3]] + [[-2]] = -[[0]]': 'x/3 - 2 = 0',
    'f(x + [[0]]) = (x + [[0]])(x + [[2]])': 'f(x) = x(x + 2)',
    'x ± [[-3]], sin [[-30]]°, ∛[[-8]]': 'x ± (-3), sin (-30)°, ∛(-8)',
    'Expand -[[-2]](x + [[-1]])': 'Expand 2(x - 1)',
    '[[2/3]]x^[[1]]': '(2/3)x',
    '[[0]]x^[[2]] + [[5]]': '5',
    '3x × [[-2]]y': '3x × (-2y)',
    '[[1]][["n"]] − [[2]] + [[-1]]': 'n − 2 − 1',
  });
  check('maths', { 'pq - [[-1]]m^[[-2]]': 'pq + m^(-2)' });
  check('tex', {
    '\\alpha - [[-1/3]]x^[[12]]': '\\alpha + \\frac{1}{3}x^{12}',
    'x^{[[1]]} \\le[[-2]]': 'x \\le-2',
    '\\frac[[10]][[21]]': '\\frac{10}{21}',
    '[[-1/3]]^2': '\\left(-\\frac{1}{3}\\right)^2',
    '\\sin [[0]] + x': '\\sin 0 + x',
  });
});

test('arithmetic keeps its terms, and units and words keep their ones', () => {
  check('text', {
    '[[-5]] + [[-3]] - [[0]] × [[-1]]': '-5 + (-3) - 0 × (-1)',
    '[[-3]]² ÷ [[1/3]]': '(-3)² ÷ (1/3)',
    'Add [[1]]m, [[1]]cm and [[1]]g on the [[1]]st': 'Add 1m, 1cm and 1g on the 1st',
    'It was a [[3]]-[[0]] win, on a [[1]]x[[4]] grid': 'It was a 3-0 win, on a 1x4 grid',
    'From [[-3]]°C to ([[-1]], [[0]])': 'From -3°C to (-1, 0)',
    '£[[2.5*1]], [[3]] € or [[0.5+1]] €': '£2.50, 3 € or 1.50 €',
    '[[text(1)]]x': '1x',
  });
});

test('tidying never changes what an expression is worth', () => {
  const number = fc.constantFrom('-2', '-1', '0', '1', '3', '1/3', '-2/3', '0.5');
  const shape = fc.constantFrom(
    '#',
    '#x',
    '#x^2',
    '#^2',
    '#(x + #)',
    '(#x - #)',
    'x',
    '# × #',
    'x × #x',
    'x × -#',
    '#/4',
    '#x/5',
  );
  const term = fc.tuple(fc.constantFrom(' + ', ' - ', '+', '-'), shape);
  const worth = (text) =>
    filled(`[[fraction(${text.replace(/x(?=[(x])/g, 'x*')})]]`, 'text', 'x = 7');
  fc.assert(
    fc.property(
      fc.array(term, { minLength: 1, maxLength: 4 }),
      fc.infiniteStream(number),
      fc.constantFrom('text', 'maths'),
      (terms, numbers, notation) => {
        const shapes = terms
          .flat()
          .join('')
          .replace(/^ ?\+ ?/, '')
          .trim();
        const text = shapes.replace(/#/g, () => `[[${numbers.next().value}]]`);
        const tidied = filled(text, notation);
        assert.equal(
          worth(tidied),
          worth(text.replaceAll('[[', '(').replaceAll(']]', ')')),
          tidied,
        );
        assert.doesNotMatch(tidied, /[-+] ?-|(^|[^\d/.])[01]x(?!\/)/);
      },
    ),
    { seed: 20, numRuns: 3000 },
  );
});
