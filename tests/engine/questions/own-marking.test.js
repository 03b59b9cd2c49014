import assert from 'node:assert/strict';
import { test } from 'node:test';
import { markResponse } from '../../../src/engine/questions/marking/response.ts';
import { plainText } from '../../../src/engine/questions/prose.ts';
import { pose } from '../../../src/engine/questions/question.ts';
import { ENGLISH } from '../../../src/engine/translator.ts';
import { bankFrom } from '../../helpers/banks.js';

const questionOf = (answer, fields) => bankFrom([{ prompt: 'What is it?', answer, ...fields }])[0];

function verdictOn(question, typed) {
  const marked = markResponse(question, typed, ENGLISH);
  if ('reason' in marked) return 'none';
  return marked.correct ? 'right' : 'wrong';
}

/** Each has the key, its kind, what is right, wrong and no attempt, and any other fields. */
// prettier-ignore
const CASES = [
  ['4,000,000', 'number', { right: ['4000000', '4 000 000', '4.000.000', '4’000’000', '40,00,000', '4 × 10^6', '4e6', '٤٠٠٠٠٠٠'], wrong: ['400,000', '4'], none: ['2000*2000', '4 million'] }],
  ['2750', 'number', { right: ['2,750', '2 750', '2750.0', '2,750.00', '২৭৫০', '๒๗๕๐', 'n = 2750', '2750.'], wrong: ['2.750', '2,751', '2,75'], none: ['2700+50', '5500/2', '5500÷2', '', '2750 m'] }],
  ['2.718', 'number', { right: ['2,718', '2.7180'], wrong: ['2718'] }],
  ['2.5', 'number', { right: ['2,5', '2½', '2 1/2', '5/2', '10/4', '(5/2)'], wrong: ['21/2', '-2.5'], none: ['2,500', '2+1/2', '1.25/0.5', '5÷2'] }],
  ['-3/8', 'number', { right: ['−0.375', '-(3/8)', '3/-8', '-⅜'], wrong: ['3/8'] }],
  ['0', 'number', { right: ['0', '-0', '0.00'], none: ['5-5', '0/5'] }],
  ['1¾', 'number', { right: ['1.75', '7/4', '1 3/4'], wrong: ['13/4'] }],
  ['\\(2\\frac{1}{3}\\)', 'number', { right: ['7/3', '2⅓'], wrong: ['2/3'] }],
  ['$\\tfrac58$', 'number', { right: ['5/8'] }],
  ['72', 'number', { right: ['72'], wrong: ['8', '9'], none: ['8*9', '9 x 8', '8×9', '70+2', '6^2*2'] }, { prompt: 'What is 8 × 9?' }],
  ['2/3', 'number', { right: ['2/3', '4/6'], none: ['10/15', '10 / 15'] }, { prompt: 'Cancel \\(\\frac{10}{15}\\).' }],
  ['2/3', 'number', { right: ['2/3'], wrong: ['3/5'] }, { prompt: 'Which is larger, 2/3 or 3/5?' }],
  ['0.5', 'number', { right: ['1/2'] }, { prompt: 'Solve t - 1/2 = 0.' }],
  ['3 1/2', 'number', { right: ['3½'], none: ['7/2'] }, { prompt: 'Write 7/2 as a mixed number.' }],
  ['6/9', 'number', { right: ['6/9'], none: ['2/3'] }, { prompt: 'Write 2/3 in ninths.' }],
  ['2.72 ± 0.005', 'number', { right: ['2.72'], wrong: ['2.7'], none: ['2.71828'] }, { prompt: 'Round 2.71828.' }],
  ['2/3', 'number', { right: ['2/3', '⅔'], wrong: ['4/6', '3/4'] }, { form: 'simplest' }],
  ['3/2', 'number', { right: ['3/2', '1 1/2'], wrong: ['1.5', '1 2/4', '6/4'] }, { form: 'simplest' }],
  ['2/5', 'number', { right: ['4/10'], wrong: ['0.4'] }, { form: 'fraction' }],
  ['0.4', 'number', { right: ['.40', '0,4'], wrong: ['2/5', '4 × 10^-1'] }, { form: 'decimal' }],
  ['4.5 × 10⁻³', 'number', { right: ['4.5x10^-3', '4,5 * 10^(-3)', '4.5e-3', '4.50 X 10^-3'], wrong: ['0.0045', '45 × 10^-4', '4.5 × 10^3'] }],
  ['\\(1 \\times 10^{6}\\)', 'number', { right: ['10^6', '1×10⁶'], wrong: ['1000000'] }],
  ['4.5 x 10^3', 'number', { right: ['4500', '45 x 10^2'] }, { form: 'any' }],
  ['1e-5', 'number', { right: ['0.00001'] }],
  ['4500', 'number', { right: ['4,500'], none: ['4.5 × 10³'] }, { prompt: 'Write 4.5 x 10^3 in full.' }],
  ['y = -7', 'number', { right: ['-7', 'y=-7', '-7 = y', 'Y = −7'], wrong: ['x = -7', '7'], none: ['3y = -21', 'y + 7 = 0'] }, { prompt: 'Solve 3y = -21.' }],
  ['t = 1/2', 'number', { right: ['0.5', 't = 0.5'] }],
  ['(1,2)', 'point', { right: ['(1, 2)'] }],
  ['\\((-1, 4)\\)', 'point', { right: ['-1;4'] }],
  ['x = 3', 'line', { right: ['x - 3 = 0'], none: ['3'] }, { prompt: 'Name the vertical line through (3, 1).' }],
  ['y = 3x + 1', 'line', { right: ['y = 1 + 3x'], none: ['2y = 6x + 2'] }, { prompt: 'Give another equation for 2y = 6x + 2.' }],
  ['x = (y - 1)/4', 'expression', { right: ['(y-1)/4', 'x = y/4 - 1/4'], wrong: ['4x = y - 1', 'y = 1 + 4x'] }, { prompt: 'Make x the subject of y = 4x + 1.' }],
  ['y = 3x + 6', 'expression', { right: ['y = 6 + 3x'], wrong: ['y = 3(2 + x)'] }, { prompt: 'Expand y = 3(x + 2).' }],
  ['(2, 6)', 'point', { right: ['(2, 6)'], none: ['((1+3)/2, 6)'] }],
  ['3/5', 'number', { right: ['3/5'], none: ['0.6', '.6', '0.600', '+0,6'] }, { prompt: 'As a fraction - 0.60' }],
  ['-1/3', 'number', { right: ['-1/3'], none: ['-3/9', '-(3/9)'] }, { prompt: 'Cancel −³⁄₉.' }],
  ['1..6', 'number', { right: ['1', '6'], wrong: ['7'] }, { prompt: 'Pick a number from 1 to 6.' }],
  ['\\(\\frac{-2}{5}\\)', 'number', { right: ['-2/5', '-0.4'] }],
  ['\\(x^\\frac{1}{3}\\)', 'expression', { right: ['x^(1/3)'], wrong: ['x/3'] }],
  ['8ad', 'expression', { right: ['8da'], wrong: ['8'] }],
  ['4 kg', 'quantity', { right: ['4.1', '3.95 kg'], wrong: ['4.2'] }, { tolerance: 0.1 }],
  ['045°', 'quantity', { right: ['045', '45°'] }],
  ['7 m/s', 'quantity', { right: ['7 ms⁻¹'], wrong: ['7 ms'] }],
  ['2 Nm', 'quantity', { right: ['2 N m', '2 newton metres'], wrong: ['2 nm'] }],
  ['0.5 M', 'quantity', { right: ['0.5'], wrong: ['0.5 m'] }],
  ['10,000 BC', 'date', { right: ['10000 BC'] }],
  ['x = 1 or x = 4', 'text', { right: ['x=4 or x=1'], wrong: ['x = 1'] }],
  ['-cos x', 'text', { right: ['− cos x'], wrong: ['cos x'] }],
  ['cos²x', 'text', { right: ['cos^2x'], wrong: ['cos 2x'] }],
  ['(n + 1)!', 'text', { wrong: ['(n+1)', 'n+1'] }],
  ['\\(\\Delta H\\)', 'text', { right: ['ΔH'] }],
  ['\\(\\ln x\\)', 'text', { right: ['ln x'] }],
  ['kg/m³', 'text', { right: ['kg/m3'], wrong: ['gk/m^3'] }],
  ['So am I!', 'text', { right: ['so am I', '‘So am I’.'] }],

  ['35 mm', 'quantity', { right: ['35', '35mm', '35 MM', '35.0 millimetres', '35 milímetros'], wrong: ['3.5 cm', '35 m', '35 Mm', '35 mm²', '36 mm', '35 apples'], none: ['30 + 5', '30 mm + 5 mm', 'mm'] }],
  ['35 mm | 3.5 cm', 'quantity', { right: ['35', '3.5cm', '35 mm'], wrong: ['3.5', '35 cm', '0.035 m'] }],
  ['18 m²', 'quantity', { right: ['18', '18m2', '18 m^2', '18 square metres', '18 metros cuadrados'], wrong: ['18 m', '18 m³'] }],
  ['9.8 ± 0.1 m/s²', 'quantity', { right: ['9.75', '9.81 m/s^2', '9.8 m s⁻²', '9.8 metres per second squared'], wrong: ['10', '9.8 m/s'] }],
  ['3 × 10⁸ m/s', 'quantity', { right: ['3x10^8', '3e8 m/s'], wrong: ['300000000'] }],
  ['6 kg m/s', 'quantity', { right: ['6', '6 kg·m s⁻¹'], wrong: ['6 kg'] }],
  ['5 MW', 'quantity', { right: ['5 megawatts', '5 mw'], wrong: ['5 mW'] }],
  ['250 ml', 'quantity', { right: ['250 mL', '250 ML', '250 millilitres'], wrong: ['250 l'] }],
  ['12.5%', 'quantity', { right: ['12.5', '12,5 %', '12½%', '12.5 per cent'], wrong: ['0.125', '12.5°'] }],
  ['$1,200.50', 'quantity', { right: ['1200.5', '$1200.50', '1,200.50 dollars'], wrong: ['£1200.50', '1200'] }],
  ['4,20 €', 'quantity', { right: ['4.2', '€4.20', '4,20 euros'], wrong: ['420'] }],
  ['£2', 'quantity', { right: ['2 pounds'], wrong: ['2 lb', '200p'] }],
  ['\\(45^\\circ\\)', 'quantity', { right: ['45', '45°', '45º', '45 degrees'], wrong: ['45 rad', '45°C'] }],
  ['-5 °C', 'quantity', { right: ['-5', '−5°C', '-5 C', '-5 degrees', '-5℃'], wrong: ['-5 °F', '5'] }],
  ['7m', 'quantity', { right: ['7'] }, { prompt: 'A rope of 3m is tied to one of 4m. How long are they?' }],
  ['7m', 'expression', { right: ['7m', 'm*7'], wrong: ['7'], none: ['3m+4m'] }, { prompt: 'Simplify 3m + 4m.' }],
  ['6 sides', 'quantity', { right: ['6', '6 side'], wrong: ['6 edges'] }, { kind: 'quantity' }],

  ['3a + 12b', 'expression', { right: ['12b+3a', '3*a + b*12', '12B + 3A', '(3a+12b)'], wrong: ['3(a+4b)', 'a+2a+12b', '3a+12b+0', '3a+3*4b', '15ab', '3a+12', '6a/2+12b'], none: ['3a+', '3a + b12'] }],
  ['x² - 2xy + y²', 'expression', { right: ['y^2+x^2-2yx', 'x**2 - 2x y + y^(2)'], wrong: ['(x-y)^2', 'x*x-2xy+y^2', 'x^2-xy-xy+y^2', 'x^2-(2xy-y^2)'] }],
  ['6x(x - 2)', 'expression', { right: ['(x-2)*6x', '-6x(2-x)', '6(x-2)x'], wrong: ['3x(2x-4)', '6(x^2-2x)', '2*3x(x-2)', '6x^2-12x', '12x(x/2-1)'] }],
  ['(2n + 1)²', 'expression', { right: ['(1+2n)(2n+1)', '(-2n-1)^2'], wrong: ['4n^2+4n+1', '1(4n^2+4n+1)', '(n+n+1)^2'] }],
  ['(a-1)(a+1)(a+2)', 'expression', { right: ['(a+2)(1+a)(a-1)'], wrong: ['(a^2-1)(a+2)'] }],
  ['2(2k + 6)', 'expression', { right: ['2(6+2k)', '4(k+3)'] }],
  ['(x + 3)^2 - 5', 'expression', { right: ['-5+(3+x)²'], wrong: ['x^2+6x+4', '(x+3)^2-2-3'] }],
  ['\\(\\frac{x+1}{x-2}\\)', 'expression', { right: ['(1+x)/(x-2)'], wrong: ['(2x+2)/(2x-4)', 'x+1/x-2', '(x^2-1)/((x-1)(x-2))'], none: ['(x+1)/(x-x)'] }],
  ['(p + 4)/2', 'expression', { right: ['(4+p)/2', 'p/2+2', '0.5p + 2'], wrong: ['(2p+8)/4'] }],
  ['5xy', 'expression', { right: ['5yx'] }],
  ['x^-2', 'expression', { right: ['1/x²'], wrong: ['x/x^3'] }],
  ['3⁴', 'expression', { right: ['3^4', '3**4'], wrong: ['34', '81', '9^2', '3*3*3*3'] }],
  ['2² × 5', 'expression', { right: ['5*2^2', '2^2 x 5'], wrong: ['20', '4*5'] }],
  ['2 x 2 x 7', 'expression', { right: ['7×2×2', '2^2*7'], wrong: ['4*7'], none: ['28'] }, { prompt: 'Give 28 in prime factors.' }],
  ['2ⁿ', 'expression', { right: ['2^n'], wrong: ['2n', 'n^2'] }],
  ['3√2', 'expression', { right: ['3sqrt(2)', '3 sqrt 2', '√2*3'], wrong: ['√18', '4.24', '6/√2'] }],
  ['A = πr²', 'expression', { right: ['pi r^2', 'a = r²π', 'πr^2 = A'], wrong: ['2πr', 'C = πr²'] }],
  ['R - r', 'expression', { right: ['-r + R'], wrong: ['r - R'] }, { kind: 'expression' }],
  ['n ≥ 5', 'expression', { right: ['n>=5', '5 <= n'], wrong: ['n > 5', 'n ≤ 5', '5'] }],
  ['4x + 8', 'expression', { right: ['4(x+2)', '2x+2x+8'], wrong: ['4x+2'] }, { form: 'any' }],
  ['x^2 - 9', 'expression', { right: ['(x-3)(x+3)'], wrong: ['x^2-9', '1(x^2-9)'] }, { form: 'factorised' }],
  ['pq', 'expression', { right: ['qp'] }, { prompt: 'Simplify p × q.' }],
  ['5c - 10', 'expression', { right: ['-10+5c'], wrong: ['5(-2+c)'], none: ['5(c - 2)', '5*(c-2)'] }, { prompt: 'Expand \\(5(c-2)\\).' }],
  ['x + 1', 'expression', { none: ['(x+y+z+1)^90', '9^9^9', `${'(('.repeat(15)}x${'+1)^4)^y'.repeat(15)}`, '((x+1)^40)^40', '√99999999999'], wrong: ['alert(1)', 'this'] }],

  ['14 July 1789', 'date', { right: ['July 14th, 1789', 'the 14th of july 1789.', '14/7/1789', '7-14-1789', '1789-07-14', '14 de julio de 1789', '14 juillet 1789', '14. Juli 1789', 'Tuesday 14 Jul 1789', '1789年7月14日'], wrong: ['14 June 1789', '1789', 'July 1789', '14 July 1798'], none: ['Bastille Day', '14/7/89', '31 June 1789', '14 jui 1789'] }],
  ['1776-07-04', 'date', { right: ['4 July 1776', 'Jul. 4, 1776'], wrong: ['7 April 1776'], none: ['4/7/1776', '07/04/1776'] }],
  ['April 1912', 'date', { right: ['apr 1912', '4/1912', 'abril de 1912'], wrong: ['May 1912', '1912'], none: ['15 April 1912'] }],
  ['5 November', 'date', { right: ['Nov 5th'], wrong: ['6 November'], none: ['5 November 1605'] }],
  ['753 BC', 'date', { right: ['753BC', '753 B.C.E.', '753 a. C.'], wrong: ['753', 'AD 753'] }],
  ['AD 43', 'date', { right: ['43', '43 CE', '43 A.D.'], wrong: ['43 BC'] }],
  ['11-Nov-18', 'date', { right: ['11 November 1918'], wrong: ['11 November 1919'] }],

  ['Apollo 11', 'text', { right: ['apollo11', ' APOLLO  11! ', 'Apollo ११'], wrong: ['Apollo 1 1', 'Apollo 12'] }],
  ['J. R. R. Tolkien', 'text', { right: ['JRR Tolkien', 'J.R.R. Tolkien', 'j r r tolkien', 'J.R.R.Tolkien'], wrong: ['Tolkien'] }],
  ['Mt Everest', 'text', { right: ['Mt. Everest', 'mt.everest', '“Mt Everest”'], wrong: ['MtEverest'] }],
  ['EE. UU.', 'text', { right: ['EEUU', 'ee. uu.'] }],
  ['Cl-', 'text', { right: ['Cl⁻'], wrong: ['Cl'] }],
  ['pre-', 'text', { right: ['pre', '[pre]'] }],
  ['x = ±5', 'text', { right: ['±5'], wrong: ['5'] }],
  ['CO₃²⁻', 'text', { right: ['CO3 2-', 'co3^2-'], wrong: ['CO3'] }],
  ['Σπάρτη', 'text', { right: ['ΣΠΑΡΤΗ'], wrong: ['Σπαρτη'] }],
  ['2.25', 'number', { right: ['2.25'], none: ['9/4'] }, { prompt: 'What is 9 divided by 4?' }],
  ['\\(\\sqrt[3]{x}\\)', 'expression', { right: ['x^(1/3)'], wrong: ['√x'] }],
  ['PhD', 'text', { right: ['Ph.D.'] }],
  ['3:00 PM', 'text', { right: ['3:00pm', '3:00 p.m.'], wrong: ['3:00 AM'] }],
  ['¡Buenos días!', 'text', { right: ['buenos días'], wrong: ['buenos dias'] }],
  ['Straße', 'text', { right: ['STRASSE'] }],
  ['ılık', 'text', { right: ['ILIK'], wrong: ['ilik'] }],
  ['λόγος', 'text', { right: ['ΛΌΓΟΣ', 'λόγοσ'], wrong: ['λογος'] }],
  ['sœur', 'text', { right: ['SOEUR'] }],
  ['کتاب', 'text', { right: ['كتاب؟'] }],
  ['カメラ', 'text', { right: ['ｶﾒﾗ', '「カメラ」'] }],
  ['H₂O', 'text', { right: ['h2o'], wrong: ['OH2'] }],
  ['C#', 'text', { wrong: ['C'] }],
  ['!=', 'text', { right: ['!='], wrong: ['='] }],
  ['?', 'text', { right: ['?'], wrong: ['!', '.'] }],
  ["the dogs'", 'text', { right: ['The dogs’'], wrong: ['the dogs', "the dog's"] }],
  ['console.log', 'text', { wrong: ['consolelog'] }],
  ['maybe', 'text', { wrong: ['may be'] }],
  ['007', 'text', { wrong: ['7'] }],
  ['5,000,000 | five million', 'text', { right: ['5000000', 'Five million'], wrong: ['five'] }],
  ['3³', 'text', { right: ['3^3'], wrong: ['33'] }, { kind: 'text' }],
];

for (const [answer, kind, verdicts, fields] of CASES) {
  test(`${answer}, as ${kind}${fields ? ` with ${Object.values(fields)}` : ''}`, () => {
    const question = questionOf(answer.split(' | '), fields);
    assert.equal(question.key.kind, kind);
    const wanted = Object.entries(verdicts).flatMap(([verdict, texts]) =>
      texts.map((text) => `${text}: ${verdict}`),
    );
    const given = Object.values(verdicts)
      .flat()
      .map((text) => `${text}: ${verdictOn(question, text)}`);
    assert.deepEqual(given, wanted);
  });
}

test('words, names and codes that look like mathematics or dates are text', () => {
  const texts = `tin|and/or|x-ray|T-shirt|e-mail|CO2|2H2O|Na + Cl|COVID-19|1914-1918|3D|1st|9am|1960s|20th century|C++|A+
    |12 Angry Men|7 Up|Route 66|Gen 1|3 x 2|1.2.10|192.168.100.200|sin(2x)|salt + water|I am|a|2:3|km/h|=SUM(A1)|May|4 legs|to be (2)`;
  for (const text of texts.split('|')) assert.equal(questionOf(text.trim()).key.kind, 'text', text);
});

test('an answer of the right value in the wrong form is told why', () => {
  const adviceOn = (question, typed) =>
    plainText(markResponse(question, typed, ENGLISH).advice ?? []);
  assert.match(adviceOn(questionOf('4(y+1)'), '4y+4'), /right value, but is not fully factorised/);
  assert.match(adviceOn(questionOf('1/3', { form: 'simplest' }), '2/6'), /simplest form/);
  assert.equal(adviceOn(questionOf('4(y+1)'), '4y+5'), '');
});

test('an open question shows its unit, and nothing else of its key', () => {
  const posed = JSON.stringify(pose(questionOf(['£735', '73500p'])));
  assert.match(posed, /"units":\[\{"name":"£","isBefore":true\}\]/);
  assert.doesNotMatch(posed.replace(/"id":"[^"]*"/, ''), /735/);
});

test('the gaps of one response share one limit on their algebra', () => {
  const gapsOf = (count) =>
    bankFrom([{ prompt: '___ '.repeat(count), gaps: Array(count).fill('2n + 1') }])[0];
  const verdicts = (count, typed) => verdictOn(gapsOf(count), Array(count).fill(typed));
  assert.equal(verdicts(60, '1 + 2n'), 'right');
  assert.deepEqual([verdicts(2, '(n+1)^30'), verdicts(60, '(n+1)^30')], ['wrong', 'none']);
});
