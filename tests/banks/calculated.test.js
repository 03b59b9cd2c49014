import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readBank } from '../../src/banks/index.ts';
import { markResponse } from '../../src/engine/questions/marking/response.ts';
import { plainText } from '../../src/engine/questions/prose.ts';
import { samplesOf } from '../../src/engine/questions/variables/samples.ts';
import { ENGLISH } from '../../src/engine/translator.ts';

const tags = (fields) =>
  Object.entries(fields)
    .map(([name, value]) => `<${name}>${value}</${name}>`)
    .join('');
const text = (words) => `<text><![CDATA[${words}]]></text>`;

const answer = (formula, { weight = 100, feedback = '', ...fields } = {}) =>
  `<answer fraction="${weight}">${text(formula)}${tags({ tolerance: 0, tolerancetype: 1, feedback: text(feedback), ...fields })}</answer>`;

function wildcard(name, values, range = { minimum: 1, maximum: 2, decimals: 1 }) {
  const items = values.map((value, at) => tags({ dataset_item: tags({ number: at + 1, value }) }));
  const ends = Object.entries(range).map(([end, value]) => tags({ [end]: text(value) }));
  return tags({
    dataset_definition: `${tags({ name: text(name), dataset_items: items.join('') })}${ends.join('')}`,
  });
}

const read = (prompt, body, wildcards, type = 'calculated') =>
  readBank(
    `<quiz><question type="${type}"><questiontext format="html">${text(prompt)}</questiontext>${body}${tags({ dataset_definitions: wildcards.join('') })}</question></quiz>`,
  );

async function deal(count, ...given) {
  const { questions, skipped } = await read(...given);
  assert.deepEqual(skipped, []);
  return samplesOf(questions[0], count);
}

const mark = (question, typed) => markResponse(question, String(typed), ENGLISH);
const verdicts = (question, ...typed) => typed.map((each) => mark(question, each).correct);

test('a calculated question asks the sets of values that its teacher saved', async () => {
  const dealings = await deal(
    6,
    '<p>Sides {short side} and {b}, so \\(\\frac{{b}}{n}\\) and {={b}*2}.</p>',
    answer('sqrt(pow({short side},2)+{b}**2)') + tags({ generalfeedback: text('Not {b}.') }),
    [wildcard('short side', [3, 5]), wildcard('b', [4, 12])],
  );
  const shown = dealings.map((each) =>
    [each.prompt, each.answer, each.working[0]].map(plainText).join(' '),
  );
  assert.deepEqual([...new Set(shown)].sort(), [
    'Sides 3 and 4, so \\frac{4}{n} and 8. 5 Not 4.',
    'Sides 5 and 12, so \\frac{12}{n} and 24. 13 Not 12.',
  ]);
});

test('with no saved values it uses the ranges', async () => {
  const dealings = await deal(11, '{a}', answer('{a}'), [wildcard('a', [])], 'calculatedsimple');
  const values = dealings.map(({ prompt }) => Number(plainText(prompt))).sort();
  assert.deepEqual(values, [1, 1.1, 1.2, 1.3, 1.4, 1.5, 1.6, 1.7, 1.8, 1.9, 2]);
});

test('formulas mean what they do in PHP', async () => {
  const cases = {
    'sin({a})': Math.sin(-7),
    'cos(deg2rad({a}))': Math.cos((-7 * Math.PI) / 180),
    'rad2deg(atan({a}))': (Math.atan(-7) * 180) / Math.PI,
    'atan2({a}, -2)': Math.atan2(-7, -2),
    'log(-{a}) + log10(1e3) + log(8, 2)': Math.log(7) + 6,
    'fmod({a}, 3)': -1,
    '{a}**2 * PI()': 49 * Math.PI,
    '{a} < 0 ? 2.5E-3 : 2.': 0.0025,
    'tanh(1/{a})': Math.tanh(-1 / 7),
    'round({a}/3, 1)': -2.3,
  };
  for (const [formula, value] of Object.entries(cases)) {
    const [question] = await deal(1, '{a}', answer(formula, { tolerance: 1e-6 }), [
      wildcard('a', [-7]),
    ]);
    const typed = [value.toFixed(9), plainText(question.answer), (value * 1.00001).toFixed(9)];
    assert.deepEqual(verdicts(question, ...typed), [true, true, false], formula);
  }
});

test('tolerances, units and feedback on wrong answers are kept', async () => {
  const ends = { 1: [100, 300], 2: [199.5, 200.5], 3: [133.34, 300] };
  for (const [tolerancetype, [least, most]] of Object.entries(ends)) {
    const [question] = await deal(1, '{a}', answer('{a}*20', { tolerance: 0.5, tolerancetype }), [
      wildcard('a', [10]),
    ]);
    assert.deepEqual(verdicts(question, least - 0.1, least, most, most + 0.1), [
      false,
      true,
      true,
      false,
    ]);
  }
  const unit = (name, multiplier) => tags({ unit: tags({ unit_name: name, multiplier }) });
  const [question] = await deal(
    1,
    'Double {a} m.',
    answer('{a}*2', { tolerance: 0.01 }) +
      answer('*', { weight: 0, feedback: 'No.' }) +
      answer('{a}/2', { weight: 0, feedback: 'That is half of {a}.' }) +
      tags({ units: unit('m', 1) + unit('cm', 100) }),
    [wildcard('a', [3])],
  );
  assert.deepEqual(verdicts(question, '6', '6 m', '605 cm', '6 cm'), [true, true, true, false]);
  const advice = ['1.5', '9'].map((typed) => plainText(mark(question, typed).advice));
  assert.deepEqual(advice, ['That is half of 3.', 'No.']);
});

test('a calculated multiple-choice question rounds its choices as Moodle does', async () => {
  const format = (correctanswerformat, weight) => ({
    correctanswerformat,
    correctanswerlength: 2,
    weight,
  });
  const body = answer('{={a}/3} kg', format(1, 100)) + answer('{={a}*{a}} kg', format(2, 0));
  const [{ key }] = await deal(1, '{a}', body, [wildcard('a', [11])], 'calculatedmulti');
  assert.deepEqual([key.choices.map(plainText), key.right], [['3.67 kg', '120 kg'], [0]]);
});

test('one that cannot be worked out is skipped with the reason', async () => {
  const reasonFor = async (formula, wildcards = [wildcard('a', [1])]) =>
    (await read('{a}', answer(formula), wildcards)).skipped[0].reason;
  assert.match(await reasonFor('decbin({a})'), /function “decbin”/);
  assert.match(await reasonFor('{a}*{z}'), /name “z”/);
  assert.match(await reasonFor('({a}'), /formula “\({a}” cannot be read/);
  assert.match(await reasonFor(`${'fmod('.repeat(30)}1${',2)'.repeat(30)}`), /cannot be read/);
  assert.match(await reasonFor('{a}', []), /no values for its wildcards/);
});

test('a formula in the text is written as a decimal, as Moodle writes it', async () => {
  const [{ prompt }] = await deal(1, '{={a}/3}', answer('{a}'), [wildcard('a', [10])]);
  assert.equal(plainText(prompt), '3.33');
});
