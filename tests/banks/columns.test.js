// A teacher is shown how a table's columns were read, and can say otherwise.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { UnknownTable } from '../../src/banks/column-choice.ts';
import { readBank } from '../../src/banks/index.ts';
import { reportOn } from '../../src/banks/report.ts';
import { workbook } from '../helpers/banks.js';

const FINNISH = [
  ['Nro', 'Kysymys', 'Eka', 'Toka', 'Oikea'],
  ['1', 'Mikä lentää?', 'kala', 'lintu', 'B'],
  ['2', 'Mikä ui?', 'kala', 'kivi', 'A'],
];
const joined = (rows, delimiter) => rows.map((row) => row.join(delimiter)).join('\n');

async function readAs(source, roles, hasHeader) {
  const { format, questions } = reportOn(await readBank(source, { columns: { roles, hasHeader } }));
  return [format, ...questions.map(({ kind, prompt, answers }) => `${kind}: ${prompt} ${answers}`)];
}

test('an unknown table is shown with a suggestion, and is read once its columns are named', async () => {
  const titled = [['Eläimet'], ...FINNISH];
  for (const source of [joined(titled, ';'), joined(titled, '\t'), workbook(titled)]) {
    const error = await readBank(source).catch((thrown) => thrown);
    assert.ok(error instanceof UnknownTable);
    assert.match(error.message, /Name the columns in the builder/);
    const roles = ['ignored', 'question', 'option', 'option', 'answer'];
    assert.deepEqual(error.table, { rows: FINNISH, columns: { roles, hasHeader: true } });
    assert.deepEqual(await readAs(source, roles, true), [
      'table',
      'choice: Mikä lentää? lintu',
      'choice: Mikä ui? kala',
    ]);
  }
});

test('a table with no header keeps its first row', async () => {
  const source = joined(FINNISH.slice(1), ',');
  const { table } = await readBank(source).catch((thrown) => thrown);
  assert.equal(table.columns.hasHeader, false);
  assert.equal((await readAs(source, table.columns.roles, false)).length, 3);
});

test('a known table says how it was read, and the teacher’s word overrules its header', async () => {
  const source = 'My quiz\nQuestion,Answer,Notes\nLegs of a fly?,6,six';
  assert.deepEqual((await readBank(source)).table, {
    rows: [
      ['Question', 'Answer', 'Notes'],
      ['Legs of a fly?', '6', 'six'],
    ],
    columns: { roles: ['question', 'answer', 'ignored'], hasHeader: true },
  });
  assert.deepEqual(await readAs(source, ['question', 'ignored', 'answer'], true), [
    'table',
    'text: Legs of a fly? six',
  ]);
  await assert.rejects(readAs(source, ['question', 'ignored', 'ignored'], true), UnknownTable);
});

test('a term list can be turned round, or have its answers typed', async () => {
  const source = 'owl - hibou\nfox - renard\nbee - abeille';
  assert.deepEqual((await readBank(source)).table.columns, {
    roles: ['term', 'definition'],
    hasHeader: false,
  });
  assert.equal((await readAs(source, ['definition', 'term'], false))[1], 'choice: hibou owl');
  assert.equal((await readAs(source, ['question', 'answer'], true))[1], 'text: fox renard');
});

test('choices under unknown headers are offered to the teacher, and not dropped', async () => {
  const roles = ['question', 'option', 'option', 'answer'];
  for (const [first, second] of [
    ['rain', 'fire'],
    ['A', 'B'],
    ['0', '1'],
  ]) {
    const source = `Question,Left,Far left,Answer\nWet?,rain,dust,${first}\nHot?,ice,fire,${second}`;
    const error = await readBank(source).catch((thrown) => thrown);
    assert.deepEqual(error.table?.columns, { roles, hasHeader: true }, source);
    assert.deepEqual(await readAs(source, roles, true), [
      'table',
      'choice: Wet? rain',
      'choice: Hot? fire',
    ]);
  }
});

test('notes and a copy of the answers are not taken for choices', async () => {
  const source = 'Question,Answer,Checked,Author\nWet?,rain,rain,Ann\nHot?,fire,fire,Bo';
  assert.equal((await readBank(source)).questions.length, 2);
});

test('a Spanish header may have no space before its number', async () => {
  for (const header of ['opcion1,opcion2', 'opciónA,opciónB', 'respuesta1,respuesta2']) {
    const { questions } = reportOn(
      await readBank(`pregunta,${header},correcta\n¿Cuál?,sol,mar,mar`),
    );
    assert.deepEqual(questions[0].choices, ['sol', 'mar'], header);
  }
});
