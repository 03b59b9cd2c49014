import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  gradebookCsv,
  gradesOf,
  resultsCsv,
} from '../../src/components/class-dashboard/exports.ts';
import { ranked } from '../../src/components/class-dashboard/ranking.ts';
import { readRoster } from '../../src/components/class-dashboard/roster.ts';
import { ENGLISH } from '../../src/engine/translator.ts';

const CANVAS =
  'Student,ID,SIS User ID,SIS Login ID,Section,Essay (12)\n    Points Possible,,,,,10\n"Silva, Ana",7,S7,asilva,8B,9';
const BRIGHTSPACE = 'OrgDefinedId,Last Name,First Name,End-of-Line Indicator\n#0071,Silva,Ana,#';

for (const [text, cells] of [
  ['Ana Silva, 0071', ['Ana Silva', '0071']],
  ['\uFEFF0071\tSilva, Ana\r\n\r\n', ['Ana Silva', '0071']],
  ['0071 Ana Silva', ['Ana Silva', '0071']],
  ['Ana;Silva;ana@example.org', ['Ana Silva', 'ana@example.org']],
  ['Ana Silva, asilva', ['Ana Silva', 'asilva']],
  ['sep=;\n"First name";Surname;"ID number";Total\nAna;Silva;0071;8,5', ['Ana', 'Silva', '0071']],
  ['```csv\nAna Silva,0071\n```', ['Ana Silva', '0071']],
  ['Class 8B,\nSpring term,\n\nname,id\nAna Silva,0071\nTotal,1', ['Ana Silva', '0071']],
  ['# Exported; 2026-01-05\nFirst name,Last name,ID\nAna,Silva,0071', ['Ana', 'Silva', '0071']],
  ['Pupil,,Marks\nFirst name,Last name,ID\nAna,Silva,0071', ['Ana', 'Silva', '0071']],
  ['Nombre,Apellido(s),Número de ID,Tarea\nAna,Silva,0071,9', ['Ana', 'Silva', '0071']],
  ['Vorname;Nachname;ID-Nummer\nAna;Silva;0071', ['Ana', 'Silva', '0071']],
  ['Student First Name,Student Last Name,Student ID\nAna,Silva,0071', ['Ana', 'Silva', '0071']],
  ['Legal Surname,Legal Forename,Admission No\nSilva,Ana,0071', ['Silva', 'Ana', '0071']],
  ['Last,First,ID\nSilva,Ana,0071', ['Silva', 'Ana', '0071']],
  ['8B,,\nStudentLastName,StudentFirstName,StudentID\nSilva,Ana,0071', ['Silva', 'Ana', '0071']],
  [
    'Parent First Name,Pupil’s Forename(s),Surname,Adm. No.\nEva,Ana,Silva,0071',
    ['Ana', 'Silva', '0071'],
  ],
  ['Name,Surname,ID\nAna,Silva,0071', ['Ana', 'Silva', '0071']],
  ['Name;Vorname;ID\nSilva;Ana;0071', ['Silva', 'Ana', '0071']],
  ['Name,Surname,ID\nAna Silva,Silva,0071', ['Ana Silva', 'Silva', '0071']],
  ['Teacher,Voornaam,Achternaam,ID,Toets\nMs Wu,Ana,Silva,0071,9', ['Ana', 'Silva', '0071']],
  ['Legal Surname,Legal Forename,Adno\nSilva,Ana,0071', ['Silva', 'Ana', '0071']],
  ['Last,First,Network\nSilva,Ana,asilva', ['Silva', 'Ana', 'asilva']],
  [CANVAS, ['Silva, Ana', '7', 'S7', 'asilva', '8B']],
  [BRIGHTSPACE, ['#0071', 'Silva', 'Ana']],
]) {
  test(`reads the class list ${JSON.stringify(text.slice(0, 50))}`, () =>
    assert.deepEqual(readRoster(text, ENGLISH).pupils, [{ name: 'Ana Silva', cells }]));
}

test('a list with no ids, or too many pupils, is refused', () => {
  for (const text of ['Ana Silva\nBen Berg', 'Name\nAna', 'Silva, Ana\nBerg, Ben'])
    assert.throws(() => readRoster(text, ENGLISH), /No ids/);
  assert.throws(() => readRoster('A, 1\n'.repeat(5001), ENGLISH), /up to 5000/);
});

test('a line with no id is named, and an id that a spreadsheet has rounded is refused', () => {
  assert.deepEqual(readRoster('Ana Silva,\nBen Berg,2\nCy Day,3', ENGLISH).skipped, ['Ana Silva']);
  assert.deepEqual(readRoster(CANVAS, ENGLISH).skipped, []);
  assert.throws(() => readRoster('Ana Silva,2.02601E+11', ENGLISH), /2\.02601E\+11/);
});

test('a stray tab does not change how the other lines are read', () =>
  assert.deepEqual(readRoster('Ana\tSilva,1\nBen Berg,2', ENGLISH).pupils[1].cells, [
    'Ben Berg',
    '2',
  ]));

test('a child whose name is also a header does not become one', () =>
  assert.equal(readRoster('Given,Moyo,1001\nAna,Silva,1002', ENGLISH).pupils.length, 2));

const player = (scores, more) => ({
  scores,
  earlier: scores.slice(1).map(() => ({ topics: [] })),
  topics: [],
  ...more,
});

function linesFor(text, pupils = [player([2 / 3, 1])], rows = [0]) {
  const overview = { round: pupils[0].scores.length, pupils };
  const csv = gradebookCsv(
    overview,
    { roster: readRoster(text, ENGLISH), rows },
    () => 'Q',
    ENGLISH,
  );
  assert.match(csv, /^\uFEFF[^"]/);
  return csv.slice(1).replaceAll('"', '').split('\r\n');
}

test('the gradebook file takes the shape of the platform whose list it was', () => {
  assert.deepEqual(linesFor(CANVAS), [
    'Student,ID,SIS User ID,SIS Login ID,Section,Q 1,Q 2',
    'Points Possible,,,,,100,100',
    'Silva, Ana,7,S7,asilva,8B,66.67,100',
  ]);
  assert.deepEqual(linesFor(BRIGHTSPACE), [
    'OrgDefinedId,Last Name,First Name,Q 1 Points Grade,Q 2 Points Grade,End-of-Line Indicator',
    '#0071,Silva,Ana,66.67,100,#',
  ]);
});

test('a list keyed by Username is Brightspace’s only if it has one of its signs', () => {
  const headerFor = (text) => linesFor(text, [player([1])])[0];
  for (const text of [
    'Username,End-of-Line Indicator\nasilva,#',
    'Username\tMarks\n#asilva\t3',
    'Username,Essay Points Grade <Numeric MaxPoints:10>\nasilva,3',
  ])
    assert.equal(headerFor(text), 'Username,Q Points Grade,End-of-Line Indicator');
  assert.equal(headerFor('Username,Name\nasilva,Ana'), 'Username,Name,Q');
});

test('whoever did not play is left out of the gradebook file, and so is a game that nobody in it played', () => {
  const text = 'Name,ID\nAna,1\nBen,2\nCy,3\nDi,4';
  const pupils = [
    player([1, null, 0]),
    player([null, null, 0.5]),
    player([null, null, 0], { wasAbsent: true }),
  ];
  assert.deepEqual(linesFor(text, pupils, [0, 1, 2]), [
    'Name,ID,Q 1,Q 3',
    'Ana,1,100,0',
    'Ben,2,,50',
  ]);
  const { withBlanks, ungraded } = gradesOf(
    { round: 3, pupils },
    { roster: readRoster(text, ENGLISH), rows: [0, 1, 2] },
  );
  assert.deepEqual(
    [withBlanks, ungraded].map((list) => list.map(({ name }) => name)),
    [['Ben'], ['Cy', 'Di']],
  );
});

test('a first header keeps its quotes only if it needs them', () => {
  const overview = { round: 1, pupils: [player([1], { name: 'Ana' })] };
  const startOf = (text) =>
    resultsCsv(overview, ENGLISH, { roster: readRoster(text, ENGLISH), rows: [0] });
  assert.match(startOf('Name,ID\nAna,1'), /^\uFEFFName,"ID"/);
  assert.match(startOf('"Last, First",ID\n"Silva, Ana",1'), /^\uFEFF"Last, First","ID"/);
});

test('equals share a rank, and those with no table have none', () => {
  const pupils = [[1, -3], [2, -9], undefined, [1, -3], [1, -4]].map((merit, id) => ({
    id,
    merit,
  }));
  assert.deepEqual(
    ranked(pupils).map(({ id, rank }) => [id, rank]),
    [
      [1, 1],
      [0, 2],
      [3, 2],
      [4, 4],
    ],
  );
});
