import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { readBank } from '../../src/banks/index.ts';
import { packBank, unpackBank } from '../../src/banks/packed.ts';
import { reportOnQuestion } from '../../src/banks/report.ts';
import { markResponse } from '../../src/engine/questions/marking/response.ts';
import { plainText } from '../../src/engine/questions/prose.ts';
import { VariablesFault } from '../../src/engine/questions/variables/faults.ts';
import { FUNCTIONS } from '../../src/engine/questions/variables/functions.ts';
import { samplesOf } from '../../src/engine/questions/variables/samples.ts';
import { parseVariables } from '../../src/engine/questions/variables/statements.ts';
import { ENGLISH } from '../../src/engine/translator.ts';
import { checkBank } from '../../src/server/schemas/bank.ts';
import { SKIPS } from '../../src/banks/wording.ts';

const numbersIn = (text) => text.match(/-?\d+(\.\d+)?/g).map(Number);
const isRight = (question, text) => markResponse(question, text, ENGLISH).correct;

/** Reads one question, which must be sound, and deals it. */
async function dealingsOf(source, count = 40) {
  const { questions, skipped, warnings } = await readBank(
    typeof source === 'string' ? source : [source],
  );
  assert.deepEqual([...skipped, ...warnings], []);
  const { questions: unpacked } = unpackBank(packBank({ questions, pictures: {} }));
  checkBank(unpacked);
  return samplesOf(unpacked[0], count).map((question) => ({
    ...reportOnQuestion(question),
    question,
  }));
}

const promptsOf = async (prompt, variables, count) =>
  [
    ...new Set(
      (await dealingsOf({ prompt, answer: 'yes', variables }, count)).map((each) => each.prompt),
    ),
  ].sort();

test('a row of a sheet is 121 questions, and none comes twice before all have come', async () => {
  for (const sheet of [
    'Question,Answer,Variables\nWhat is [[a]] × [[b]]?,[[a*b]],a = 2..12; b = 2..12\n',
    'Pregunta;Respuesta;Variables\r\nWhat is [[ a ]] × [[b]]?;[[a × b]];"a=2…12\r\nb = 2 .. 12;"\r\n',
  ]) {
    const dealings = await dealingsOf(sheet, 121);
    assert.equal(new Set(dealings.map(({ prompt }) => prompt)).size, 121);
    for (const { prompt, question, kind } of dealings) {
      const [a, b] = numbersIn(prompt);
      assert.deepEqual([kind, question.template], ['number', undefined]);
      assert.deepEqual(
        [isRight(question, `${a * b}`), isRight(question, `${a * b + 1}`)],
        [true, false],
      );
    }
  }
});

test('ranges, lists, linked columns, derived values and conditions', async () => {
  const cases = [
    ['[[a]]', 'a = 0.1..0.3', ['0.1', '0.2', '0.3']],
    ['[[a]]', 'a = -5..6 step 5', ['-5', '0', '5']],
    ['[[a]]', 'a = 1.50, 1/2, 2*2', ['1.50', '1/2', '4']],
    ['[[w]]', 'w = north-east, São Tomé, “a; b, c”', ['São Tomé', 'a; b, c', 'north-east']],
    ['[[w]] [[n]]', 'w = x, n; n = 1', ['n 1', 'x 1']],
    ['[[m]] [[d]]', 'm, d = (tin, 7.3),\n(lead, 11.3)', ['lead 11.3', 'tin 7.3']],
    ['[[a]] [[b]]', 'b = 1..a-1; a = 1..3', ['2 1', '3 1', '3 2']],
    ['[[c]]', 'where c > 2; c = 6/a; a = 0..5; where a ≠ 0', ['3', '6']],
    ['[[a]] [[b]]', 'a = 1..9; b = 1..9; donde a < b, a*b = 12', ['2 6', '3 4']],
  ];
  for (const [prompt, variables, wanted] of cases)
    assert.deepEqual(await promptsOf(prompt, variables, 12), wanted, variables);
});

test('conditions that are seldom met are still met', async () => {
  const variables = 'a = 1..20; b = 1..20; c = 1..20; where a < b and a^2 + b^2 = c^2';
  const wanted = ['12 16 20', '3 4 5', '5 12 13', '6 8 10', '8 15 17', '9 12 15'];
  assert.deepEqual(await promptsOf('[[a]] [[b]] [[c]]', variables, 6), wanted);
});

test('a wrong choice never equals the key, or another choice', async () => {
  const sheet = (...cells) => `Question,Answer,Wrong 1,Wrong 2,Variables\n${cells.join()}\n`;
  const variables = 'a = 1..4; b = 1..4';
  const numbers = sheet('[[a]] over [[b]]', '[[a/b]]', '[[b]]/[[a]]', '[[a-b]]', variables);
  for (const { choices } of await dealingsOf(numbers)) {
    const values = choices.map((text) => text.split('/').reduce((top, bottom) => top / bottom));
    assert.equal(new Set(values.map(Number)).size, 3, String(choices));
  }
  const algebra = sheet('Add [[a]]x and [[b]]', '[[a]]x + [[b]]', '[[a]] + [[b]]x', 'x', variables);
  for (const { prompt } of await dealingsOf(algebra))
    assert.doesNotMatch(prompt, /(\d)x and \1|Add x and 1/);
});

test('the answer may be found among fixed choices, which keep their order', async () => {
  const [prompt, answer, variables] = ['[[a]]°', '[[k]]', 'a, k = (30, acute), (100, obtuse)'];
  const choices = ['acute', 'obtuse', 'reflex'];
  for (const source of [
    { prompt, answer, variables, choices },
    `Question\tA\tB\tC\tAnswer\tVariables\n${[prompt, ...choices, answer, variables].join('\t')}`,
  ])
    for (const dealt of await dealingsOf(source, 2))
      assert.deepEqual(
        [dealt.choices, dealt.answers],
        [choices, [dealt.prompt === '30°' ? 'acute' : 'obtuse']],
      );
  for (const dealt of await dealingsOf({
    prompt: '[[a]] > 2',
    answer: '[[a > 2]]',
    variables: 'a = 1..4',
  }))
    assert.deepEqual([dealt.kind, dealt.answers], ['true-false', [String(dealt.prompt[0] > 2)]]);
});

test('typed answers keep their kind, form, margin and mistakes', async () => {
  const cases = [
    [{ answer: '[[a]]x + [[-a]]' }, 'expression', '-6+6x', '6x+6'],
    [{ answer: '[[a*a]] cm²' }, 'quantity', '36 cm^2', '36 cm'],
    [{ answer: '£[[a/4]]' }, 'quantity', '1.5', '1.05'],
    [{ answer: '[[a]]/[[a+2]]', form: 'simplest' }, 'number', '3/4', '6/8'],
    [{ answer: '[[a*1000]]', form: 'standard' }, 'number', '6 x 10^3', '6000'],
    [{ answer: '([[a]], [[-a]])' }, 'point', '6, -6', '6, 6'],
    [{ answer: '[[sqrt(a)]]', tolerance: 0.001 }, 'number', '2.4504', '2.4506'],
    [{ answer: '[[a*50]] m ± 2%' }, 'quantity', '306', '306.1'],
    [{ answer: '\\(\\frac{1}{[[a]]}\\)' }, 'number', '1/6', '6'],
    [{ prompt: '[[a]] is _____ × _____', gaps: ['[[a/2]]', 2] }, 'gaps', ['3', '2'], ['2', '3']],
  ];
  for (const [fields, kind, right, wrong] of cases) {
    const [dealt] = await dealingsOf(
      { prompt: 'Try [[a + 11]].', variables: 'a = 6', ...fields },
      1,
    );
    const verdicts = [right, wrong].map((text) => isRight(dealt.question, text));
    assert.deepEqual([dealt.kind, ...verdicts], [kind, true, false], JSON.stringify(fields));
    if (kind !== 'gaps') assert.ok(isRight(dealt.question, plainText(dealt.question.answer)));
  }

  const [ratio] = await dealingsOf({ prompt: '___ : ___', gaps: ['[[a]]', 2], variables: 'a = 3' });
  assert.equal(plainText(ratio.question.answer), '3 : 2');

  const mistakes = [{ answer: '[[2*a]]', feedback: 'That is 2 × [[a]].' }];
  const squares = { prompt: '[[a]]²', answer: '[[a^2]]', variables: 'a = 2..3', mistakes };
  for (const { prompt, question } of await dealingsOf(squares, 2)) {
    const { correct, advice = [] } = markResponse(question, `${2 * prompt[0]}`, ENGLISH);
    assert.deepEqual(
      [correct, plainText(advice)],
      prompt === '2²' ? [true, ''] : [false, 'That is 2 × 3.'],
    );
  }
});

test('values go into TeX, markup, a picture’s words and the explanation, and stay text', async () => {
  const [{ question }] = await dealingsOf({
    prompt: {
      html: '<b>[[w]]</b> \\(\\sqrt[[[a]]]{x}\\) <img src="https://example.org/a.png" alt="[[a]] cats">',
    },
    answer: '[[a]]',
    explanation: '`[[a]]/2`',
    variables: 'a = 3; w = "<i>$&`"',
  });
  assert.deepEqual(question.prompt[0], { tag: 'b', children: ['<i>$&`'] });
  assert.equal(plainText(question.prompt), '<i>$&` \\sqrt[3]{x} 3 cats');
  assert.deepEqual(question.working, [[{ maths: '3/2' }]]);
});

test('a fault is named, and the other questions are kept', async () => {
  const cases = [
    ['[[a]]', 'a = 1..9; where a > 2; where a > 9', /condition “a > 9” cannot be met\./],
    ['[[a/(a-a)]]', 'a = 1..9', /“a\/\(a-a\)” has a division by zero/],
    ['[[a]]', 'a = b + 1; b = 2c; c = 1..a', /“a” is circular/],
    ['[[a*B]]', 'a = 1..9; b = 2', /name “B” in “a\*B” is unknown/],
    ['[[constructor]]', 'a = 1', /name “constructor”/],
    ['[[toString(a)]]', 'a = 1', /function “toString”/],
    ['[[a^9^9]]', 'a = 2..9', /huge power/],
    ['[[a]]', 'a = b*b; b = c*c; c = 10^40', /too large/],
    ['[[sqrt(-a)]]', 'a = 1..9', /no value/],
    ['[[a]]', 'a = 9..1', /holds no number/],
    ['[[a]]', 'a = 1..9 step 0', /step/],
    ['[[a]]', 'a = 0,1..0,9', /with a point/],
    ['[[a]]', 'a = 1..3; a = 4', /defined twice/],
    ['[[a]]', 'a, b = (1, 2), (3)', /needs 2 values/],
    ['[[a]]', 'a from 1 to 9', /neither gives/],
    ['[[a + 1]]', 'a = tin, lead', /needs a number/],
    ['[[a]]', 'a = 1..9; where a', /needs a condition/],
    ['[[a]] [[a]', 'a = 1..9', /no “]]”/],
    [`[[${'('.repeat(99)}a${')'.repeat(99)}]]`, 'a = 1', /too many brackets/],
  ];
  const heavy = {
    prompt: '[[a]]',
    answer: '(x+y+z+w+[[a]])^12',
    variables: 'a = 1..9',
    kind: 'expression',
  };
  assert.match((await readBank([heavy])).skipped[0].reason, /too long to work out/);
  const plain = { prompt: 'Still here?', answer: 'yes' };
  const { questions, skipped } = await readBank([
    ...cases.map(([prompt, variables]) => ({ prompt, answer: '1', variables })),
    { prompt: '[[a]]', answer: '[[a*2]]', wrong: ['[[a+a]]'], variables: 'a = 1..9' },
    plain,
  ]);
  assert.equal(questions.length, 1);
  for (const [at, [, , reason]] of cases.entries()) assert.match(skipped[at].reason, reason);
  assert.match(skipped.at(-1).reason, /same as the answer/);
});

test('a fault of only some dealings is a warning, and those are never dealt', async () => {
  const variables = 'a = -200..200';
  const { questions, warnings } = await readBank([
    { prompt: '[[a]]', answer: '[[1/a]]', variables },
  ]);
  assert.match(warnings[0].reason, /division by zero.*never given those/);
  const prompts = samplesOf(questions[0], 420).map(({ prompt }) => plainText(prompt));
  assert.ok(!prompts.includes('0'));
});

test('a column named Variables that no text uses changes nothing', async () => {
  const read = (header, cell) =>
    readBank(`Question,Answer${header}\nWhat is kept the same?,12 cm${cell}\n`);
  const [plain, withColumn] = [await read('', ''), await read(',Variables', ',height; mass')];
  assert.deepEqual([withColumn.questions, withColumn.warnings], [plain.questions, []]);
  assert.match((await read(',Variables', ',a = 1..5')).warnings[0].reason, /no text uses them/);
  const bare = await readBank('Question,Answer\nDouble [[a]],4\n');
  assert.match(bare.warnings[0].reason, /no variables/);
});

const token = fc.constantFrom(
  ...'a b c 0 1 2 7 0.5 99 1e9 .. ... step where if and or not pi + - * / ^ % ( ) ( ) , , ; ; = = < != " “ √ ² [[ ]] ` x é . \n __proto__'.split(
    ' ',
  ),
  ...Object.keys(FUNCTIONS),
);
const soup = fc.oneof(
  fc.array(token, { maxLength: 25 }).map((tokens) => tokens.join(' ')),
  fc.array(token, { maxLength: 25 }).map((tokens) => tokens.join('')),
  fc.string({ unit: 'binary', maxLength: 40 }),
);

test('whatever is written as variables is read, or refused with a reason', () => {
  fc.assert(
    fc.property(fc.constantFrom('', 'a = ', 'a, b = ', 'a = 1..9; where '), soup, (start, rest) => {
      try {
        assert.ok(parseVariables(start + rest).definitions instanceof Map);
      } catch (error) {
        if (!(error instanceof VariablesFault)) throw error;
      }
    }),
    { seed: 20, numRuns: 10_000 },
  );
});

/** `text` is how a teacher asks for no tidying. */
const tidiedFunctions = Object.keys(FUNCTIONS).filter((name) => name !== 'text');

const { formula } = fc.letrec((tie) => ({
  formula: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom('a', 'b', 'w', '0', '1', '-1', '0.001', '90', '10^60', 'pi', '1/3'),
    fc
      .tuple(tie('formula'), fc.constantFrom(...'+-*/^%<='), tie('formula'))
      .map((parts) => `(${parts.join(' ')})`),
    fc
      .tuple(fc.constantFrom(...tidiedFunctions), tie('formula'), tie('formula'))
      .map(([name, ...values]) => `${name}(${values.slice(0, FUNCTIONS[name].takes[0])})`),
  ),
}));

test('any formula is dealt cleanly, or its fault is named', async () => {
  let dealt = 0;
  const kind = fc.constantFrom(undefined, 'number', 'expression', 'point', 'line', 'date');
  await fc.assert(
    fc.asyncProperty(formula, kind, async (text, kind) => {
      const variables = 'a = -2..2; b = 0.5, 30; w = tin, lead';
      const { questions, skipped } = await readBank([
        { prompt: `x + [[${text}]]`, answer: `[[${text}]]`, variables, kind },
      ]);
      if (skipped.length) return assert.notEqual(skipped[0].reason, ENGLISH(SKIPS.fault));
      dealt++;
      for (const question of samplesOf(questions[0], 2)) {
        assert.doesNotMatch(plainText(question.prompt), /\[\[|NaN|Infinity|undefined|\de[-+]|\+ -/);
        assert.ok(
          isRight(
            question,
            question.key.kind === 'choice' ? question.key.right : plainText(question.answer),
          ),
        );
      }
    }),
    { seed: Number(process.env.SEED ?? 20), numRuns: Number(process.env.RUNS ?? 400) },
  );
  assert.ok(dealt > 100);
});
