import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ENGLISH } from '../../src/engine/translator.ts';
import {
  doubtfulColumns,
  readList,
  repeatedNames,
  withoutColumns,
} from '../../src/teach/pupils/read-list.ts';

const read = (text) => readList(text, ENGLISH);
const namesOf = ({ pupils }) => pupils.map(({ name }) => name);

test('names alone are read however they were typed, and have no layout', () => {
  const lists = [
    'Ana Silva\nBen Okafor\n\nCara Li\n',
    'Silva, Ana\r\nBen Okafor\r\nLi, Cara',
    '1. Ana Silva\n2. Ben Okafor\n3) Cara Li',
    '• Ana Silva\n• Ben Okafor\n- Cara Li',
    'Ana\tSilva\nBen\tOkafor\nCara\tLi',
    'Ana Silva, Ben Okafor, Cara Li',
    'Ana Silva,\nBen Okafor,\nCara Li',
    'Name\nAna Silva\nBen Okafor\nCara Li',
    'Surname,First name,Gender\nSilva,Ana,F\nOkafor,Ben,M\nLi,Cara,F',
  ];
  for (const text of lists) {
    const { list, pupils, leftOut } = read(text);
    const expected = ['Ana Silva', 'Ben Okafor', 'Cara Li'].map((name) => ({ name, cells: [] }));
    assert.deepEqual([list, pupils, leftOut], [undefined, expected, []], text);
  }
  assert.deepEqual(namesOf(read('王芳\nana\nمحمد علي')), ['王芳', 'ana', 'محمد علي']);
});

test('a pupil with no id is kept among those who have one', () => {
  for (const text of [
    'Ana Silva, 1042\nBen Okafor\nCara Li',
    '1042 Ana Silva\nBen Okafor\nCara Li',
  ]) {
    const { list, pupils } = read(text);
    assert.deepEqual(list, { columns: ['Name', 'ID'], idColumns: [1] });
    assert.deepEqual(
      pupils.map(({ cells }) => cells),
      [
        ['Ana Silva', '1042'],
        ['Ben Okafor', ''],
        ['Cara Li', ''],
      ],
    );
  }
  assert.deepEqual(read('Ana Silva, asilva').pupils[0].cells, ['Ana Silva', 'asilva']);
});

test('every line is a pupil, a heading or left out, and other columns are dropped', () => {
  const long = 'x'.repeat(81);
  const reading = read(
    `Year 7 register\nName,ID,Medical notes\nAna Silva,1042,asthma\n,1043,\n${long},1044,\nTotal,,3`,
  );
  assert.deepEqual(reading, {
    list: { columns: ['Name', 'ID'], idColumns: [1] },
    pupils: [{ name: 'Ana Silva', cells: ['Ana Silva', '1042'] }],
    headings: ['Year 7 register', 'Name, ID, Medical notes'],
    leftOut: ['1043', `${long}, 1044`, 'Total, 3'],
  });
  assert.throws(() => read('Name,ID\nAna,1.23E+11'), /rounded the id/);
});

test('dates of birth, a form and line numbers are not taken for ids', () => {
  const reading = read('Ana Silva,7B,04/03/2018,1042\nBen Okafor,7B,05/11/2017,1043');
  assert.deepEqual(doubtfulColumns(reading), [1, 2]);
  const kept = withoutColumns(reading, [1, 2]);
  assert.deepEqual(kept.list, { columns: ['Name', 'ID 3'], idColumns: [1] });
  assert.deepEqual(kept.pupils[1].cells, ['Ben Okafor', '1043']);
  assert.equal(withoutColumns(reading, [1, 2, 3]).list, undefined);
  const canvas = read('Student,ID,SIS User ID,Section\n"Silva, Ana",1,a1,7B\n"Li, Cara",2,a2,7B');
  assert.deepEqual([canvas.list.platform, doubtfulColumns(canvas)], ['canvas', []]);
  assert.deepEqual([canvas.list.columns[3], canvas.list.idColumns], ['Section', [1, 2]]);
  assert.deepEqual(doubtfulColumns(read('No,Name,ID\n1,Ana,1042\n2,Ben,1043')), [0]);
});

test('namesakes are pointed out unless their ids differ', () => {
  assert.deepEqual(repeatedNames(read('Zoë Li\nAna\nzoe li')), ['zoe li']);
  assert.deepEqual(repeatedNames(read('Ana, 1\nAna, 2')), []);
});

test('a name may have no letter in it, but a bare number or a rule is no name', () => {
  const namesIn = (text) => namesOf(read(text));
  assert.deepEqual(namesIn('Ana\n=1+1\n-----\n1045\nP7\nBen'), ['Ana', '=1+1', 'P7', 'Ben']);
  assert.deepEqual(namesIn('Name,ID\nAna,1001\n=1+1,1002'), ['Ana', '=1+1']);
  assert.deepEqual(namesIn('Ana, 1001\n=1+1, 1002\nBen, 1003'), ['Ana', '=1+1', 'Ben']);
});
