// How a typed answer's kind and form are settled, and what the teacher is warned of.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formToOffer } from '../../src/banks/answers/forms.ts';
import { formOf } from '../../src/banks/editing.ts';
import { withPrompt } from '../../src/banks/gaps.ts';
import { readBank } from '../../src/banks/index.ts';
import { signatureOf } from '../../src/banks/likeness.ts';
import { questionOf, readForm } from '../../src/banks/read-form.ts';
import { dealFromBank } from '../../src/engine/questions/draw-from-bank.ts';
import { markResponse } from '../../src/engine/questions/marking/response.ts';
import { plainText } from '../../src/engine/questions/prose.ts';
import { Random } from '../../src/engine/random.ts';
import { ENGLISH } from '../../src/engine/translator.ts';
import { checkBank } from '../../src/server/schemas/bank.ts';
import { bankFrom, report } from '../helpers/banks.js';

/** Each answer has the id and the signature that the first release gave its question. */
const RELEASED = [
  ['2.50', 'q-ivw1llq2d5', '04oke0r1tqdkn4-05z4hcm0qcvikw'],
  ['2 1/2', 'q-b5m00ela8v', '11xiofr0aq6kos-05z4hcm0qcvikw'],
  ['1 | 2', 'q-fap0ad89dt', '1gpb2mf1a4zop9-0tvxnit0r0cqy0'],
  ['3 ± 1', 'q-vr20haziob', '0tgk0xb0x17i38-0j0kk4w15w0qag'],
  ['4,000,000', 'q-dvs17jnkyt', '07d4zgs0ey5191-05z4hcm0qcvikw'],
  ['½', 'q-315155v8sf', '144ba1f061cxjr-05z4hcm0qcvikw'],
  ['x = 4', 'q-oc21vyvkf9', '11emf5f0ymkn8u-05z4hcm0qcvikw'],
  ['12 cm | 0.12 m', 'q-lxi04ssz61', '1616uay1hbh89e-05z4hcm0qcvikw'],
  ['2x+6', 'q-llb0vzx1wj', '09q0diy1ngspld-05z4hcm0qcvikw'],
  ['6 June 1944', 'q-v971a8hxfc', '01z3ex10430jd8-05z4hcm0qcvikw'],
  ['\\(x^2\\)', 'q-76n0ekpfpn', '101pmka029e9f4-05z4hcm0qcvikw'],
  ['\\(\\frac{1}{2}\\)', 'q-udh1unckbc', '11szjqd0m60tp5-05z4hcm0qcvikw'],
  ['3 x 10^8', 'q-uqx0zshoy7', '1r0i3xv1d6t9ol-05z4hcm0qcvikw'],
];

test('a question keeps its id and its signature, whatever kind it is found to be', () => {
  for (const [answer, id, signature] of RELEASED) {
    const [question] = bankFrom([{ prompt: 'Q?', answer: answer.split(' | ') }]);
    assert.deepEqual([answer, question.id, signatureOf(question)], [answer, id, signature]);
  }
});

const isRight = (question, typed) => markResponse(question, typed, ENGLISH).correct;
const firstIn = async (source) => (await readBank(source)).questions[0];
const asking = (answer, fields) => [{ prompt: 'Q?', answer, ...fields }];

// prettier-ignore
const DOUBTS = [
  [asking('42,000'), /“42,000” could be two different numbers.* read as 42000\./],
  [asking('1,250 kg'), /read as 1250\./],
  ['How far? {#7,250}', /read as 7250\./],
  ['Pi? {#3,142:0,005}', /read as 3\.142\./],
  ['Pregunta;Respuesta\n¿Pi?;3,142', /read as 3\.142\./],
  ['Pregunta;Respuesta\n¿Masa?;1,250 kg', /read as 1\.25\./],
  ['Pregunta;Respuesta\n¿Metros?;42.000', /“42.000” could be two.* read as 42\./],
  ['Question,Answer\nThe Armistice?,11-Nov-18', /“11-Nov-18” looks like a date that a spreadsheet rewrote/],
  ['Question,Answer\nThe Moon landing?,Jul-69', /“Jul-69” looks like a date/],
  [asking('03/04/1901'), /could be two different dates/],
  [asking('\\(\\vec{v}\\)'), /cannot type the answer/],
  [asking('2/4', { form: 'simplest' }), /own answer is not in the form “simplest”/],
  [asking('Paris', { form: 'decimal' }), /“decimal” does not suit/],
  [asking('4', { form: 'neat' }), /“neat” is not any, simplest/],
  [asking('4', { seconds: 'n/a' }), /“n\/a” is not from 1 to 3600/],
  [asking('4', { level: 'tricky' }), /“tricky” is not 1, 2 or 3/],
  [asking('4', { prompt: 'Find \\(\\frac{8}{2\\).' }), /cannot be typeset/],
  [asking('a', { wrong: '\\(\\nonsense\\)' }), /“\\nonsense” cannot be typeset/],
  [asking('4', { prompt: 'Find $\\sqrt{16}$.' }), /shown as it is written/],
  [asking('4', { prompt: 'Find \\(8/2.' }), /shown as it is written/],
  [asking('4', { prompt: '\\(2 + ___ = 6\\)' }), /gap is inside a formula/],
  [[{ prompt: '\\(___ + ___ = 6\\)', gaps: [2, 4] }], /gap is inside a formula/],
  ['\\(2 + {#4} = 6\\) is true.', /gap is inside a formula/],
];

test('each doubt is one warning, and the question is still played', async () => {
  for (const [source, reason] of DOUBTS) {
    const { questions, warnings } = await report(source);
    assert.deepEqual(
      [questions.length, warnings.length],
      [1, 1],
      JSON.stringify([source, warnings]),
    );
    assert.match(warnings[0].reason, reason);
    assert.match(warnings[0].where, /^(question|row|line) \d/);
  }
});

test('what is certain gets no warning', async () => {
  const answers = [
    '1,000,000',
    '1,5',
    '3.142',
    '4 July 1776',
    '25/12/1066',
    '\\(\\frac{1}{2}\\)',
    '£1,250',
  ];
  const { warnings } = await report([
    ...answers.flatMap((answer) => asking(answer)),
    { prompt: '\\(2 +\\) ___ \\(= 6\\) costs $3 or $4', answer: 4 },
  ]);
  assert.deepEqual(warnings, []);
});

test('a key that could be thousands or a decimal takes what was written, and not the decimal', () => {
  const [question] = bankFrom(asking('42,500'));
  assert.deepEqual(
    ['42,500', '42500', '42.5'].map((typed) => isRight(question, typed)),
    [true, true, false],
  );
});

test('a number that Moodle takes as text is wanted as it is written', async () => {
  const fraction = await firstIn('Cancel it. {=2/3}');
  assert.deepEqual(
    ['2 / 3', '⅔', '4/6'].map((typed) => isRight(fraction, typed)),
    [true, true, false],
  );
  assert.ok(isRight(await firstIn('How many? {=9,000,000}'), '9000000'));
  assert.ok(isRight(await firstIn('Expand it. {=3k+3}'), '3+3k'));
});

test('a wildcard between words is shown as a space', async () => {
  assert.equal(plainText((await firstIn('Salt? {=*sodium*chloride*}')).answer), 'sodium chloride');
});

const adviceOn = (question, typed) => {
  const { correct, advice = [] } = markResponse(question, typed, ENGLISH);
  return `${correct} ${plainText(advice)}`.trim();
};

test('the first answer that matches decides, and its feedback is given', async () => {
  const question = await firstIn(
    'Is it? {=%0%*impure*#Look again. =*pure* =%0%*clean*#Use the term. =%0%*#No.}',
  );
  assert.deepEqual(
    ['it is impure', 'pure and clean', 'clean', 'wet'].map((typed) => adviceOn(question, typed)),
    ['false Look again.', 'true', 'false Use the term.', 'false No.'],
  );
  const number = await firstIn('About? {#=%0%10#That is rounded. =10.2:0.5}');
  assert.deepEqual(
    ['10', '10.1'].map((typed) => adviceOn(number, typed)),
    ['false That is rounded.', 'true'],
  );
});

test('an answer that the bank spells out beats one that is only like it', async () => {
  const greeting = await firstIn('Greet. {=%0%Hola#Add its marks. =¡Hola!}');
  assert.deepEqual(
    ['Hola', '¡Hola!'].map((typed) => adviceOn(greeting, typed)),
    ['false Add its marks.', 'true'],
  );
  const product = await firstIn('Expand 5(a+1). {=5a+5 =%0%5(a+1)#Not yet.}');
  assert.equal(adviceOn(product, '5(a + 1)'), 'false Not yet.');
  assert.equal(adviceOn(await firstIn('State? {=liq* =%0%liquor#No.}'), 'liquor'), 'true');
  assert.equal(adviceOn(await firstIn('Years? {=*1939*to*45}'), '1939 to 1945'), 'true');
});

test('a choice’s feedback goes with it when it is shuffled', async () => {
  const question = await firstIn('Largest? {=whale ~mouse#Too small. ~tree#No animal. ~horse}');
  for (const seed of 'abcdef') {
    const dealt = dealFromBank(question, 'basic', Random.seeded(seed, 'test'));
    assert.deepEqual(
      ['mouse', 'tree', 'horse', 'whale'].map((choice) => adviceOn(dealt, choice)),
      ['false Too small.', 'false No animal.', 'false', 'true'],
    );
  }
});

const WITH_UNITS = `<quiz><question type="numerical"><questiontext><text>How long?</text></questiontext>
  <answer fraction="100"><text>2.5</text><tolerance>0.1</tolerance></answer>
  <answer fraction="0"><text>5</text><feedback><text>That is both ways.</text></feedback></answer>
  <units><unit><multiplier>1</multiplier><unit_name>m</unit_name></unit>
  <unit><multiplier>100</multiplier><unit_name>cm</unit_name></unit></units></question></quiz>`;

test('a unit that Moodle lists is right, and any other is wrong', async () => {
  const question = await firstIn(WITH_UNITS);
  assert.deepEqual(
    ['2.45', '255 cm', '2500 mm', '250', '5 m'].map((typed) => adviceOn(question, typed)),
    ['true', 'true', 'false', 'false', 'false That is both ways.'],
  );
});

test('a server takes every kind of key, and none that would take long to mark', async () => {
  const typed = bankFrom(
    RELEASED.map(([answer]) => ({ prompt: 'Q?', answer: answer.split(' | ') })),
  );
  const [mixed] = bankFrom(asking(['5 kg', 'five']));
  const bank = JSON.parse(
    JSON.stringify([...typed, mixed, await firstIn(WITH_UNITS), await firstIn('Q? {=a ~b#No.}')]),
  );
  checkBank(bank);
  const nested = { ...mixed, key: { ...mixed.key, also: [mixed.key] } };
  const crowded = {
    ...mixed,
    key: { kind: 'gaps', gaps: Array(50).fill({ kind: 'text', accepted: Array(50).fill('a') }) },
  };
  for (const question of [nested, crowded])
    assert.throws(() => checkBank(JSON.parse(JSON.stringify([question]))), /key/);
});

test('a form is offered where the prompt asks for it, the key has it, and none is set', () => {
  const offer = (prompt, answer, form) =>
    formToOffer(bankFrom([{ prompt, answer, form }])[0].key, prompt);
  assert.equal(offer('Give 4/12 in its lowest terms.', '1/3'), 'simplest');
  assert.equal(offer('Write 0.6 as a fraction.', '3/5'), 'fraction');
  assert.equal(offer('Escribe 3/5 como decimal.', '0,6'), 'decimal');
  assert.equal(offer('Write 3/5 as a decimal.', '0.6', 'any'), undefined);
  assert.equal(offer('Write 3/5 as a decimal.', '3/5'), undefined);
  assert.equal(offer('Halve 1. Give a decimal or a fraction.', '0.5'), undefined);
  assert.equal(offer('What is half of 1?', '1/2'), undefined);
});

const typed = (...texts) => [texts.map((text) => ({ text, isRight: true }))];

test('the editor reads the kind afresh from an edited answer, unless the teacher names one', () => {
  const [before] = bankFrom(asking('Paris'));
  const keyOf = (change) => questionOf({ ...formOf(before), ...change }, ENGLISH, before).key;
  const kinds = ['12', '12 kg', '2n + 1', '5 May 1821', 'Rome'].map(
    (text) => keyOf({ answers: typed(text) }).kind,
  );
  assert.deepEqual(kinds, ['number', 'quantity', 'expression', 'date', 'text']);
  assert.deepEqual(keyOf({ answers: typed('12'), markings: [{ kind: 'text' }] }), {
    kind: 'text',
    accepted: ['12'],
  });
  const { problem } = readForm({ ...formOf(before), markings: [{ kind: 'date' }] }, ENGLISH, {
    question: before,
  });
  assert.match(problem, /“Paris” cannot be read as the kind “date”/);
});

test('a kind and a form outlast other edits, and changing them keeps the id', () => {
  const [text, half] = bankFrom([...asking('12 kg', { kind: 'text' }), ...asking('1/2')]);
  assert.equal(questionOf({ ...formOf(text), topic: 'Mass' }, ENGLISH, text).key.kind, 'text');
  const strict = questionOf({ ...formOf(half), markings: [{ form: 'simplest' }] }, ENGLISH, half);
  assert.deepEqual([strict.id, isRight(strict, '2/4')], [half.id, false]);
  assert.equal(
    questionOf({ ...formOf(strict), answers: typed('1/3') }, ENGLISH, strict).key.form,
    'simplest',
  );
  assert.deepEqual(
    questionOf({ ...formOf(strict), markings: [{ form: '' }] }, ENGLISH, strict),
    half,
  );
});

test('a gap’s form stays with it when another gap is deleted', () => {
  const [question] = bankFrom([
    { prompt: 'One ___ two ___ three ___', gaps: ['1/2', '1/3', '1/4'] },
  ]);
  const form = { ...formOf(question), markings: [{}, { form: 'simplest' }, {}] };
  const { gaps } = questionOf(withPrompt(form, 'One two ___ three ___', 4), ENGLISH, question).key;
  assert.deepEqual(
    gaps.map((gap) => [gap.expected, gap.form]),
    [
      ['1/3', 'simplest'],
      ['1/4', undefined],
    ],
  );
});

test('an edit keeps the bank’s feedback and units, until the teacher leaves them out', async () => {
  const choice = await firstIn('Largest? {=whale ~mouse#Too small.}');
  const [options] = formOf(choice).answers;
  const grown = questionOf(
    { ...formOf(choice), answers: [[{ text: 'ant', isRight: false }, ...options]] },
    ENGLISH,
    choice,
  );
  assert.equal(adviceOn(grown, 'mouse'), 'false Too small.');

  const length = await firstIn(WITH_UNITS);
  const answers = [[...formOf(length).answers[0], ...typed('2500 mm')[0]]];
  const widened = questionOf({ ...formOf(length), answers }, ENGLISH, length);
  assert.deepEqual(
    ['255 cm', '2500 mm', '5'].map((each) => adviceOn(widened, each)),
    ['true', 'true', 'false That is both ways.'],
  );
  const plain = questionOf(
    { ...formOf(length), markings: [{ dropsMistakes: true }] },
    ENGLISH,
    length,
  );
  assert.equal(adviceOn(plain, '5'), 'false');
});
