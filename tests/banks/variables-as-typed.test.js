// Questions with variables, as teachers type them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readBank } from '../../src/banks/index.ts';
import { reportOnQuestion } from '../../src/banks/report.ts';
import { markResponse } from '../../src/engine/questions/marking/response.ts';
import { samplesOf } from '../../src/engine/questions/variables/samples.ts';
import { ENGLISH } from '../../src/engine/translator.ts';
import { ods, odsCell, odsRow, text, xlsx } from '../helpers/workbooks.js';

async function read(source) {
  const { questions, skipped, warnings } = await readBank(
    typeof source === 'string' ? source : [{ prompt: '[[a]]?', answer: 'yes', ...source }],
  );
  const dealt = questions.flatMap((question) => samplesOf(question, 20));
  const reports = dealt.map(reportOnQuestion);
  return {
    ...reports[0],
    prompts: [...new Set(reports.map(({ prompt }) => prompt))].sort(),
    said: [...skipped, ...warnings].map(({ reason }) => reason).join(' '),
    takes: (text) => markResponse(dealt[0], text, ENGLISH).correct,
  };
}

test('money, ordinals, units and labels are written as in a textbook', async () => {
  for (const [prompt, wanted] of Object.entries({
    '£[[2.5]], [[1.5]] euros, £[[10/3]] or £[[1.459]]': '£2.50, 1.50 euros, £3.33 or £1.459',
    'From £[[-5]] to £2 + £[[-1.5]]': 'From -£5 to £2 + (-£1.50)',
    '[[a]]th, [[2]]th, [[13]]th, [[23]]th, [[111]]th': '1st, 2nd, 13th, 23rd, 111th',
    'At [[a]]a.m. a [[a]]c coin, [[a]]t of sand': 'At 1a.m. a 1c coin, 1t of sand',
    'Simplify [[a]]t + [[a]]c': 'Simplify t + c',
    '[[decimal(2/3)]] or [[decimal(7/4)]]': '0.667 or 1.75',
    'What is 3 x [[-2]]?': 'What is 3 x (-2)?',
    '(a) 5 + [[-2]] (b) 5 + [[0]]': '(a) 5 + (-2) (b) 5 + 0',
    '\\([[a]]\\sin x\\)': '\\sin x',
  }))
    assert.equal((await read({ prompt, variables: 'a = 1' })).prompt, wanted);
});

test('statements may be run together, and a list may hold formulae and units', async () => {
  for (const [variables, wanted] of Object.entries({
    'b = 1..2, a = 2..3 where a > b + 1': ['3?'],
    'a = 1, 2, b = 3; where a = 2, b = 3': ['2?'],
    'a = here, where, no where': ['here?', 'no where?', 'where?'],
    'a = H₂O, Ca(OH)₂': ['Ca(OH)₂?', 'H₂O?'],
    'b, a = (speed, m/s), (force, N)': ['N?', 'm/s?'],
  }))
    assert.deepEqual((await read({ variables })).prompts, wanted, variables);
});

test('a miswritten range or number is named', async () => {
  for (const values of ['2-12', '2 to 12', '1, 2, ..., 10', '-5..-1, 1..5'])
    assert.match((await read({ variables: `a = ${values}` })).said, /is not a range/, values);
  for (const values of ['0,5, 1,5', '1,000, 2,000'])
    assert.match((await read({ variables: `a = ${values}` })).said, /comma inside/, values);
});

test('an answer that is not worked out is warned of', async () => {
  const saidOf = async (answer) =>
    (await read({ prompt: '[[a]] by [[b]]?', answer, variables: 'a = 2; b = 3' })).said;
  for (const answer of ['a*b', '[a*b]', '[[a]]*[[b]]'])
    assert.match(await saidOf(answer), /write \[\[a\*b\]\]/, answer);
  for (const answer of ['[[a*b]]', '[[a]]/[[b]]', 'a', 'x + y'])
    assert.equal(await saidOf(answer), '', answer);
});

test('a measurement or a price is rounded, with a warning, unless a fraction is asked for', async () => {
  for (const [answer, shown, exact, wrong] of [
    ['[[a/12]] m/s', '8.33 m/s', '25/3', '8.34'],
    ['£[[a/300]]', '£0.33', '1/3', '0.34'],
    ['£[[0.15275a]]', '£15.28', '15.275', '15.27'],
  ]) {
    const { answers, said, takes } = await read({ answer, variables: 'a = 100' });
    assert.deepEqual(answers, [shown]);
    assert.deepEqual([shown, exact, wrong].map(takes), [true, true, false], answer);
    assert.match(said, /is rounded/);
  }
  const { answers, said } = await read({ answer: '[[fraction(a/3)]] m', variables: 'a = 2' });
  assert.deepEqual([answers, said], [['2/3 m'], '']);
});

test('a wrong choice is not the answer as a percentage or in another unit', async () => {
  for (const choices of ['[[a/100]],[[a*a]]%', '[[a]] m,[[100*a*a]] cm']) {
    const sheet = `Question,Answer,Wrong,Variables\n[[a]]?,${choices},a = 1..2\n`;
    assert.deepEqual((await read(sheet)).prompts, ['2?']);
  }
});

test('the answer names an option however its formula is spaced', async () => {
  const { answers, choices } = await read(
    'Question,A,B,Answer,Variables\n[[a]]?,[[a+3]],[[a*3]],[[a * 3]],a = 7\n',
  );
  assert.deepEqual([answers, choices], [['21'], ['10', '21']]);
});

test('a workbook may have part of a formula in bold, and one Variables cell for two rows', async () => {
  const header = ['Question', 'Answer', 'Variables'];
  const styled =
    '<c t="inlineStr"><is><r><t>Double [[</t></r><r><rPr><b/></rPr><t>a</t></r><r><t>]]</t></r></is></c>';
  const rows = [
    header.map(text).join(''),
    styled + text('[[2a]]') + text('a = 7'),
    text('Treble [[a]]') + text('[[3a]]'),
  ];
  const after = '<mergeCells><mergeCell ref="C2:C3"/></mergeCells>';
  const odsRows = [
    header.map((name) => odsCell(name)).join(''),
    odsCell('Double [[<text:span text:style-name="B">a</text:span>]]') +
      odsCell('[[2a]]') +
      odsCell('a = 7', 'table:number-rows-spanned="2"'),
    odsCell('Treble [[a]]') + odsCell('[[3a]]') + '<table:covered-table-cell/>',
  ];
  const bold =
    '<style:style style:name="B" style:family="text"><style:text-properties fo:font-weight="bold"/></style:style>';
  const table = `<table:table table:name="One">${odsRows.map((row) => odsRow(row)).join('')}</table:table>`;
  for (const book of [await xlsx([{ rows, after }]), await ods(table, bold)]) {
    const { questions, skipped } = await readBank(book);
    assert.deepEqual(skipped, []);
    assert.deepEqual(
      questions.map(reportOnQuestion).map(({ prompt, answers }) => `${prompt}: ${answers}`),
      ['Double 7: 14', 'Treble 7: 21'],
    );
  }
});
