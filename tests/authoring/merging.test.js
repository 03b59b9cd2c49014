// What becomes of a teacher's questions when more are read in.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formOf, formOfSkipped } from '../../src/banks/editing.ts';
import { readBank } from '../../src/banks/index.ts';
import { packBank, unpackBank } from '../../src/banks/packed.ts';
import { BESIDE, picturesOutside, selfContained, withPictures } from '../../src/banks/pictures.ts';
import { withQuestion } from '../../src/authoring/save-question.ts';
import { mergeQuestions } from '../../src/authoring/merge-questions.ts';
import { mergeSkips } from '../../src/authoring/merge-skips.ts';
import { EMPTY_QUESTION_SET } from '../../src/authoring/draft.ts';
import { plainText } from '../../src/engine/questions/prose.ts';
import { ENGLISH } from '../../src/engine/translator.ts';
import { edit } from '../helpers/editing.js';

const sheet = (...rows) => ['Question,Answer,Wrong 1,Topic,Image', ...rows].join('\n');

async function read(questionSet, text, file) {
  const reading = await readBank(text, { base: BESIDE });
  const merged = await mergeQuestions(questionSet, reading, { file, hasPicture: () => false });
  const { skipped } = await mergeSkips(merged, reading, { name: file ?? 'Pasted' });
  return { ...merged.questionSet, skipped, counts: merged.counts };
}

const reopened = (questionSet) => ({
  ...EMPTY_QUESTION_SET,
  ...unpackBank(packBank(selfContained(questionSet))),
});
const rowsOf = ({ questions }) =>
  questions.map(({ prompt, key, topic }) =>
    [plainText(prompt), ...(key.choices ?? []), topic].join(),
  );
const skipsOf = ({ skipped }) => skipped.map(({ where, prompt }) => `${where}: ${prompt}`);
const options = (right, wrong) => [
  [
    { text: right, isRight: true },
    { text: wrong, isRight: false },
  ],
];

const RIVERS = sheet('Cairo?,Nile,Po', 'Vienna?,Danube,Po', 'Rome?,Tiber,Po', 'Paris?,Seine,Po');

test('a sheet that is read again leaves every edit alone, in a game that was opened again too', async () => {
  let questionSet = await read(EMPTY_QUESTION_SET, RIVERS);
  questionSet = edit(questionSet, 0, { topic: 'Africa' });
  questionSet = edit(edit(questionSet, 1, { prompt: 'Wien?' }), 1, { prompt: 'Budapest?' });
  questionSet = edit(questionSet, 2, { answers: options('Tiber', 'Arno') });
  for (const before of [questionSet, reopened(questionSet)]) {
    const after = await read(before, `${RIVERS}\nLondon?,Thames,Po`);
    assert.deepEqual(rowsOf(after), [...rowsOf(questionSet), 'London?,Thames,Po,General']);
    assert.deepEqual(after.counts, { same: 1, updated: 0, kept: 3, alike: 0 });
  }
});

test('it updates a question that is known not to have been edited, and no other', async () => {
  const questionSet = edit(await read(EMPTY_QUESTION_SET, RIVERS), 0, {});
  const changed = sheet('Cairo?,Nile,Po,Africa');
  assert.equal(rowsOf(await read(questionSet, changed))[0], 'Cairo?,Nile,Po,Africa');
  const unknown = await read(reopened(questionSet), changed);
  assert.deepEqual([rowsOf(unknown), unknown.counts.kept], [rowsOf(questionSet), 1]);
});

test('questions that differ only by picture or wrong choices are all kept, each with its own id', async () => {
  const rows = [
    'Which?,Oak,Elm',
    'Which?,Oak,Ash',
    'Which?,Oak,Elm,,a.png',
    'Which?,Oak,Elm,,b.png',
  ];
  let questionSet = EMPTY_QUESTION_SET;
  for (const row of rows) questionSet = await read(questionSet, sheet(row));
  assert.equal(questionSet.counts.alike, 1);
  const ids = questionSet.questions.map(({ id }) => id);
  assert.deepEqual(
    ids,
    (await readBank(sheet(...rows), { base: BESIDE })).questions.map(({ id }) => id),
  );
  assert.deepEqual(
    (await read(questionSet, sheet(...rows.reverse()))).questions,
    questionSet.questions,
  );

  const form = formOf(questionSet.questions[0]);
  assert.throws(() => withQuestion(questionSet, { form }, ENGLISH), /there already/);
  questionSet = withQuestion(
    questionSet,
    { form: { ...form, answers: options('Oak', 'Yew') } },
    ENGLISH,
  );
  questionSet = edit(questionSet, 2, { answers: options('Oak', 'Fir') });
  assert.deepEqual(
    questionSet.questions.map(({ id }) => id),
    [`${ids[0]}-4`, ...ids],
  );
});

test('a corrected file replaces its own rows, and another file of that name does not', async () => {
  const questionSet = await read(
    EMPTY_QUESTION_SET,
    sheet('Cairo?,Nile,Congp', 'Rome?,Tiber,Po', 'Bad?'),
    'q.csv',
  );
  const corrected = await read(questionSet, sheet('Cairo?,Nile,Congo', 'Rome?,Tiber,Po'), 'q.csv');
  assert.deepEqual(rowsOf(corrected), ['Cairo?,Nile,Congo,General', 'Rome?,Tiber,Po,General']);
  assert.deepEqual(skipsOf(corrected), []);
  const other = await read(questionSet, sheet('Cairo?,Nile,Niger'), 'q.csv');
  assert.deepEqual([other.questions.length, other.skipped.length], [3, 1]);
});

test('a picture that has been given is not asked for again', async () => {
  const first = await read(EMPTY_QUESTION_SET, sheet('Which?,Oak,Elm,,a.png'));
  const given = withPictures(first, new Map([[`${BESIDE}a.png`, 'data:image/png;base64,AAAA']]));
  const { questions } = await read(given, sheet('Which?,Oak,Elm,Trees,a.png'));
  assert.deepEqual(
    [questions.map(({ topic }) => topic), picturesOutside(questions)],
    [['Trees'], []],
  );
});

test('a longer list of terms adds only its new terms, though its wrong choices fall otherwise', async () => {
  const terms = (count) =>
    Array.from({ length: count }, (_, at) => `term ${at}\tmeaning ${at}`).join('\n');
  assert.equal(
    (await read(await read(EMPTY_QUESTION_SET, terms(6)), terms(9))).questions.length,
    9,
  );
});

test('a skipped row stays until it is corrected, whatever else is pasted in its place', async () => {
  const first = sheet('Cairo?,Nile,Po', 'Odd one?,,Oak');
  let questionSet = await read(
    await read(EMPTY_QUESTION_SET, first),
    sheet('Cairo?,Nile,Po', 'Odd one?,,Red'),
  );
  questionSet = await read(questionSet, sheet('Odd one?,Cat,Dog', 'Half?,02-Jan'));
  assert.deepEqual(skipsOf(questionSet), [
    'Pasted, row 3: Odd one?',
    'Pasted, row 3 (2): Odd one?',
    'Pasted, row 3 (3): Half?',
  ]);
  assert.equal((await read(questionSet, first)).skipped.length, 3);
  questionSet = await read(questionSet, sheet('Odd one?,Rose,Oak', 'Half?,1/2'));
  assert.deepEqual(skipsOf(questionSet), ['Pasted, row 3 (2): Odd one?']);
});

test('a row that has been fixed is not listed as skipped again', async () => {
  const text = sheet('Vienna?,,Po');
  const questionSet = await read(EMPTY_QUESTION_SET, text);
  const [skipped] = questionSet.skipped;
  const form = { ...formOfSkipped(skipped), answers: options('Danube', 'Po') };
  const after = await read(
    withQuestion(questionSet, { mends: skipped.where, form }, ENGLISH),
    text,
  );
  assert.deepEqual([rowsOf(after), after.skipped], [['Vienna?,Danube,Po,General'], []]);
});

test('a corrected file’s new right answer takes the place of the old one', async () => {
  const questionSet = await read(
    EMPTY_QUESTION_SET,
    sheet('Cairo?,Nile,Po', 'Vienna?,Po,Danube'),
    'rivers.csv',
  );
  const after = await read(questionSet, sheet('Cairo?,Nile,Po', 'Vienna?,Danube,Po'), 'rivers.csv');
  assert.deepEqual(
    after.questions.map(({ answer }) => plainText(answer)),
    ['Nile', 'Danube'],
  );
});

test('a second paste’s faulty row leaves one with the same words and mostly other choices', async () => {
  const paste = (row) => `Question,Answer,Wrong 1,Wrong 2\n${row},stray`;
  const first = await read(EMPTY_QUESTION_SET, paste('Which is prime?,7,4,6'));
  assert.equal((await read(first, paste('Which is prime?,11,4,9'))).skipped.length, 2);
});
