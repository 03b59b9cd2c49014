import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readBank } from '../../src/banks/index.ts';
import { brief, report } from '../helpers/banks.js';

const METALS = ['tin', 'gold', 'iron'];
const asking = (answer, options = METALS, name = 'answer') => ({
  question: 'Which?',
  options,
  [name]: answer,
});

async function rightsIn(data) {
  const { questions, skipped, warnings } = await report(data);
  return {
    rights: questions.map(({ answers }) => answers.join('+')),
    notes: [...skipped, ...warnings].map(({ reason }) => reason).join('\n'),
  };
}

test('options are found in every usual shape', async () => {
  const shapes = [
    asking('gold'),
    asking('B'),
    asking('b) gold'),
    asking('B', ['A. tin', 'B. gold', 'C. iron']),
    asking('b', { a: 'tin', b: 'gold', c: 'iron' }, 'correct'),
    asking([false, true, false], METALS, 'correct'),
    asking(
      8,
      METALS.map((caption, at) => ({ id: at + 7, caption })),
      'correctId',
    ),
    { Question: 'Which?', Answers: METALS.map((text) => ({ text, is_correct: text === 'gold' })) },
    { title: 'Which?', optionA: 'tin', optionB: 'gold', optionC: 'iron', right_answer: 'optionB' },
    { question: { text: 'Which?' }, correctAnswer: 'gold', incorrectAnswers: ['tin', 'iron'] },
    { pregunta: 'Which?', opciones: METALS, respuesta_correcta: 'Gold' },
    { question: 'Which?', metals: METALS, answer: 'gold' },
    { question: 'Which?', items: METALS.map((text) => ({ text, correct: text === 'gold' })) },
    {
      question: 'Which?',
      answers: { answer_a: 'tin', answer_b: 'gold', answer_c: 'iron', answer_d: null },
      correct_answers: { answer_a_correct: 'false', answer_b_correct: 'true' },
    },
  ];
  for (const shape of shapes) {
    const { questions, warnings } = await report([shape]);
    const read = questions.map(({ prompt, answers, choices }) => [
      prompt,
      answers,
      choices.toSorted(),
    ]);
    assert.deepEqual(
      [read, warnings],
      [[['Which?', ['gold'], METALS.toSorted()]], []],
      JSON.stringify(shape),
    );
  }
});

test('the whole file says where positions count from', async () => {
  assert.deepEqual(await rightsIn([asking(0), asking(1)]), { rights: ['tin', 'gold'], notes: '' });
  assert.deepEqual(await rightsIn([asking('3'), asking('1')]), {
    rights: ['iron', 'tin'],
    notes: '',
  });
  assert.deepEqual((await rightsIn([asking([0, 2])])).rights, ['tin+iron']);
  for (const unknown of [
    [asking(1), asking(2)],
    [asking(0), asking(3)],
  ]) {
    const { rights, notes } = await rightsIn(unknown);
    assert.deepEqual(rights, []);
    assert.match(notes, /from 0 or from 1/);
  }
});

test('a list of any name is the options, if a field picks the correct one', async () => {
  const question = { question: 'Which?', metals: METALS, correct: 0 };
  assert.deepEqual(await rightsIn([question]), { rights: ['tin'], notes: '' });
});

test('a way of counting that is only likely is a warning', async () => {
  const judged = [
    [asking(1, METALS, 'correctIndex'), 'gold', 0],
    [{ question: 'Which?', option1: 'tin', option2: 'gold', option3: 'iron', answer: 1 }, 'tin', 1],
    [{ ...asking(2), explanation: 'Gold does not rust.' }, 'gold', 1],
  ];
  for (const [question, right, first] of judged) {
    const { rights, notes } = await rightsIn([question]);
    assert.deepEqual(rights, [right]);
    assert.match(notes, new RegExp(`taken to count from ${first}`));
  }
});

test('a place is not confused with an option that reads like one', async () => {
  const digits = ['2', '3', '1'];
  assert.deepEqual((await rightsIn([asking(0), asking(1, digits)])).rights, ['tin', '3']);
  assert.deepEqual(await rightsIn([asking('tin'), asking('1', digits)]), {
    rights: ['tin', '1'],
    notes: '',
  });
  assert.deepEqual((await rightsIn([asking('A'), asking('C', ['C', 'Go', 'R'])])).rights, [
    'tin',
    'R',
  ]);
  assert.match((await rightsIn([asking(1, digits)])).notes, /could be an option’s place/);
  assert.match(
    (await rightsIn([asking('tin'), asking('1', ['4', '5'])])).notes,
    /not one of the choices/,
  );
  const withChoices = [0, 1].map((answer) => ({ question: 'Which?', choices: digits, answer }));
  assert.deepEqual((await rightsIn(withChoices)).rights, ['2', '3']);
});

test('options never become typed answers, nor does a position', async () => {
  const unmarked = [1, 2].map((number) => ({ question: `Which ${number}?`, answers: METALS }));
  assert.deepEqual((await rightsIn(unmarked)).rights, []);
  const { rights, notes } = await rightsIn([{ question: 'Which?', metals: METALS, answer: 0 }]);
  assert.deepEqual(rights, []);
  assert.match(notes, /no list of options/);
});

test('groups give their topic, level and passage, and nothing beside a question is lost', async () => {
  const data = {
    title: 'Revision',
    options: { shuffle: true, minutes: 5 },
    data: { Metals: { hard: [asking('tin'), 'stray'] } },
    reading: { title: 'Ores', passage: 'Iron is mined.', questions: [asking('iron')] },
  };
  const { questions, skipped } = await report(data);
  assert.deepEqual(
    questions.map(({ prompt, topic, level }) => [prompt, topic, level]),
    [
      ['Which?', 'Metals', 'hardest'],
      ['Iron is mined. Which?', 'Ores', undefined],
    ],
  );
  assert.deepEqual(
    skipped.map(({ where }) => where),
    ['question 2'],
  );
});

test('questions, options and answers may be lists side by side', async () => {
  const data = { question: ['Soft?', 'Magnetic?'], options: [METALS, METALS], answer: [1, 3] };
  assert.deepEqual(await brief(data), ['choice: Soft? => tin', 'choice: Magnetic? => iron']);
});

test('Open Trivia is read in each of its encodings', async () => {
  const encodings = [
    (text) => text.replaceAll('"', '&quot;').replace('é', '&eacute;'),
    encodeURIComponent,
    (text) => encodeURIComponent(text).replaceAll('%20', '+'),
    (text) => Buffer.from(text).toString('base64'),
  ];
  for (const encode of encodings) {
    const result = {
      type: encode('multiple'),
      category: encode('Food "Drink"'),
      question: encode('Where is "café" said?'),
      correct_answer: encode('Québec'),
      incorrect_answers: [encode('Oslo')],
    };
    const [{ prompt, answers, topic }] = (await report({ response_code: 0, results: [result] }))
      .questions;
    assert.deepEqual(
      [prompt, answers, topic],
      ['Where is "café" said?', ['Québec'], 'Food "Drink"'],
    );
  }
});

test('tags are formatting, except in a quiz about them', async () => {
  const tagged = (question) => brief([{ ...asking('tin'), question }]);
  assert.deepEqual(await tagged('Which is <b>soft</b>?'), ['choice: Which is soft? => tin']);
  assert.deepEqual(await tagged('In HTML, is <b>x</b> bold?'), [
    'choice: In HTML, is <b>x</b> bold? => tin',
  ]);
});

test('a question is not asked without its picture or sound', async () => {
  const { rights, notes } = await rightsIn([
    { ...asking('tin'), img: 'ore.png' },
    { ...asking('tin'), audio: 'ring.mp3' },
  ]);
  assert.deepEqual(rights, []);
  assert.match(notes, /“ore.png” is not in the file[^]*sound or video/);
});

test('the own form passes on the kind and form of each answer', async () => {
  const { questions } = await readBank([
    { prompt: 'Expand.', kind: 'expression', answer: '2x + 2', form: 'any' },
    {
      prompt: '___ and ___',
      gaps: [
        { answer: '1/2', form: 'simplest' },
        { answer: '5m', kind: 'quantity' },
      ],
    },
  ]);
  const keys = [questions[0].key, ...questions[1].key.gaps];
  assert.deepEqual(
    keys.map(({ kind, form }) => [kind, form]),
    [
      ['expression', 'any'],
      ['number', 'simplest'],
      ['quantity', undefined],
    ],
  );
});

test('a letter is not asked as the answer where the options have unknown names', async () => {
  const { rights, notes } = await rightsIn([
    { question: 'Which?', pick1: 'tin', pick2: 'gold', answer: 'B' },
  ]);
  assert.deepEqual(rights, []);
  assert.match(notes, /no list of options was found/);
});
