import assert from 'node:assert/strict';
import { test } from 'node:test';
import { blankForm } from '../../src/banks/editing.ts';
import { questionOf } from '../../src/banks/read-form.ts';
import { readBank } from '../../src/banks/index.ts';
import { ENGLISH } from '../../src/engine/translator.ts';
import spanish from '../../src/i18n/es/pupils.ts';
import { createTranslator } from '../../src/i18n/translator.ts';
import { workbook } from '../helpers/banks.js';

const shown = ({ key, answer }) => `${key.choices.join('/')}: ${answer}`;
const shownIn = async (source) => (await readBank(source)).questions.map(shown);

const SHEET = 'Question,Answer\nEl Ebro es un río,verdadero\nEl Ebro es un mar,FALSO';
const BOTH = ['Verdadero/Falso: Verdadero', 'Verdadero/Falso: Falso'];

test('“verdadero” and “falso” give Spanish choices, in every format and in the editor', async () => {
  const moodle = (...words) =>
    `<question type="truefalse"><questiontext><text>Q</text></questiontext>
    <answer fraction="100"><text>${words[0]}</text></answer><answer fraction="0"><text>${words[1]}</text></answer></question>`;
  for (const source of [
    SHEET,
    workbook([
      ['Pregunta', 'Respuesta'],
      ['A', true],
      ['B', false],
    ]),
    [
      { prompt: 'A', answer: 'Verdadero' },
      { prompt: 'B', kind: 'true-false', answer: 'falso' },
    ],
    `<quiz>${moodle('Verdadero', 'Falso')}${moodle('Falso', 'Verdadero')}</quiz>`,
  ])
    assert.deepEqual(await shownIn(source), BOTH);
  const form = blankForm({ prompt: 'Q', answers: [{ text: 'falso', isRight: true }] });
  assert.equal(shown(questionOf(form, ENGLISH)), BOTH[1]);
});

test('“true” stays English, even under Spanish headers', async () => {
  for (const source of [
    'Pregunta,Respuesta\nThe Ebro is a river,TRUE',
    workbook([
      ['Question', 'Answer'],
      ['A', true],
    ]),
  ])
    assert.deepEqual(await shownIn(source), ['True/False: True']);
});

test('questions have the ids that the first release gave them, which saves hold', async () => {
  const idsIn = async (source) => (await readBank(source)).questions.map(({ id }) => id);
  assert.deepEqual(await idsIn(SHEET), ['q-pa90ye6udq', 'q-b6u0li856u']);
  assert.deepEqual(
    await idsIn(
      workbook([
        ['Pregunta', 'Respuesta', 'Incorrecta'],
        ['Llueve', true, false],
      ]),
    ),
    ['q-9ty1mootrp'],
  );
  assert.deepEqual(await idsIn('Question,Answer,Wrong 1\nOdd one?,Red,Oak\nOdd one?,Red,Elm'), [
    'q-4g914b0par',
    'q-4g914b0par-1',
  ]);
});

test('a line that lacks its tab is reported wholly in the reader’s language', async () => {
  const terms = 'Nilo\tEgipto\nEbro\tEspaña\nSena\tFrancia\nPo\tItalia\nRin\tAlemania\nTajo';
  const reasonIn = async (t) => (await readBank(terms, { t })).skipped[0].reason;
  assert.match(await reasonIn(ENGLISH), /“a tab”/);
  assert.match(
    await reasonIn(createTranslator({ tag: 'es', translations: [spanish] })),
    /«un tabulador»/,
  );
});
