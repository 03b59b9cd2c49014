// Which player is which pupil on the class list, and what a browser keeps of that.
import assert from 'node:assert/strict';
import { beforeEach, test } from 'node:test';
import { ClassList } from '../../src/components/class-dashboard/class-list.ts';
import { ListStore } from '../../src/components/class-dashboard/list-store.ts';
import { matchPlayers } from '../../src/components/class-dashboard/matching.ts';
import { readRoster } from '../../src/components/class-dashboard/roster.ts';
import { seal } from '../../src/engine/save.ts';
import { ENGLISH } from '../../src/engine/translator.ts';

/** A certain match is given as its row, and any other as `?` and the rows that are suggested. */
function match(list, ...names) {
  const players = names.map((name) => ({
    name: name.replace(' (gone)', ''),
    hasAbandonedSeat: name.endsWith('(gone)'),
  }));
  return matchPlayers(players, readRoster(list, ENGLISH))
    .map(({ row, candidates }) => row ?? `?${candidates.join('')}`)
    .join(' ');
}

const LIST = 'Ana Silva,1\nAna Berg,2\nZoë Wu,3\nBen Obi,4\nCy Day,55';

for (const [why, list, names, expected] of [
  ['a given name, an id', LIST, ['zoe', 'Dragon', '55'], '2 ? 4'],
  ['initials', LIST, ['Ana S', 'Ana B.'], '0 1'],
  ['a seat that may be another’s second', LIST, ['Ana', 'Ana B'], '?01 ?1'],
  ['no elimination', LIST, ['Berg Ana', 'Ana'], '1 ?01'],
  ['two seats for one pupil', LIST, ['Ben', 'Ben O'], '?3 ?3'],
  ['a taken name with a number', LIST, ['Ben Obi', 'Ben2'], '?3 ?3'],
  ['a taken name with a letter', LIST, ['Ben', 'Benn'], '?3 ?3'],
  ['a family name, a short name', 'Samuel Obi,1\nAna Silva,2', ['Sam', 'Silva'], '?0 ?1'],
  ['names in an unknown order', 'Finn, Oliver, 1003\nMurphy, Finn, 1004', ['Finn'], '?01'],
  [
    'names that overrun their header',
    'Name, ID\nRyan, Mia, 1001\nCole, Ryan, 1002',
    ['Ryan'],
    '?01',
  ],
  ['one name in an unknown order', 'Finn, Oliver, 1003\nWu, Zoë, 1004', ['Finn', 'Zoe Wu'], '?0 1'],
  [
    'a name that is another’s family name',
    'Last,First,ID\nFinn,Oliver,3\nMurphy,Finn,4',
    ['Finn'],
    '?10',
  ],
  ['a name that may be short for another', 'Sam Wu,1\nSamuel Obi,2', ['Sam'], '?01'],
  ['a namesake with no id', 'Ana Silva,1\nBen Obi,2\nAna Berg,', ['Ana'], '?0'],
  ['two of one name', 'Ana Silva,1\nAna Silva,2', ['Ana Silva'], '?01'],
  ['an abandoned seat, and a second', LIST, ['Ana Silva (gone)', 'Ana'], '?0 ?01'],
  ['an abandoned seat, and a stranger after it', LIST, ['Ben Obi (gone)', 'Rocket'], '?3 ?'],
  ['an abandoned seat, with all others known', LIST, ['Ben Obi (gone)', 'Zoë'], '3 2'],
])
  test(`only what is certain is matched: ${why}`, () =>
    assert.equal(match(list, ...names), expected));

/** As in a browser, its items are its own enumerable properties. */
class Storage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

beforeEach(() =>
  Object.defineProperty(globalThis, 'localStorage', { value: new Storage(), configurable: true }),
);

const overview = {
  pupils: [
    { id: 0, name: 'Rocket' },
    { id: 1, name: 'Dragon' },
  ],
};
const listOf = (code, deletedAt = Date.now() + 1e6) =>
  new ClassList({ code, openedAt: 1, deletedAt }, ENGLISH, new ListStore(''));
const matchedIn = (list) =>
  list.rowsFor(overview).map((row) => list.roster.pupils[row]?.cells.join(' '));

test('a match made by hand follows its pupil through edits to the list', () => {
  const list = listOf('FIRST');
  list.write('Ana Silva,1\nBen Obi,2');
  list.pick(0, 0);
  list.pick(1, 1);
  for (const [text, expected] of [
    ['Ana Silva,1\nBen Obi,2\nC', ['Ana Silva 1', 'Ben Obi 2']],
    ['Cy Day,3\nBen Obi,2\nAna Silva,1', ['Ana Silva 1', 'Ben Obi 2']],
    ['Anna Silva,1\nBen Obi,21', ['Anna Silva 1', 'Ben Obi 21']],
    ['Ben Obi,21', [undefined, 'Ben Obi 21']],
    ['', []],
    ['Di Wu,1\nEd Fox,21', [undefined, undefined]],
    ['Last,First,ID\nObi,Ben,21\nSilva,Anna,1', ['Silva Anna 1', 'Obi Ben 21']],
  ]) {
    list.write(text);
    assert.deepEqual(matchedIn(list), expected, text);
    assert.deepEqual(matchedIn(listOf('FIRST')), expected, `after a reload: ${text}`);
  }
});

test('a match made by hand does not pass to a namesake', () => {
  const list = listOf('FIRST');
  list.write('Ana Silva,1\nAna Silva,2');
  list.pick(0, 0);
  list.write('Ana Silva,2');
  assert.deepEqual(matchedIn(list), [undefined, undefined]);
});

test('each class has its own list, and the last one is only offered to the next', () => {
  listOf('FIRST').write('Ana Silva,1');
  const second = listOf('SECOND');
  assert.deepEqual(
    [second.text, second.roster, second.previous.text],
    ['', undefined, 'Ana Silva,1'],
  );
  second.write('Ben Obi,2');
  assert.equal(listOf('FIRST').text, 'Ana Silva,1');
});

test('a list is removed from the browser once its class has been deleted', () => {
  listOf('FIRST', Date.now() - 1).write('Ana Silva,1');
  listOf('SECOND').write('Ben Obi,2');
  assert.doesNotMatch(JSON.stringify(localStorage), /Silva/);
});

test('the first release’s matches keep their pupils, though it took this header for a pupil', () => {
  const text = 'StudentFirstName,StudentSurname,AdmissionNo\nAna,Silva,1\nBen,Obi,2\nCy,Day,3';
  const picks = { code: 'FIRST', rows: { 0: 1, 1: 2 } };
  localStorage.setItem('chalkplay:class-list:', seal('class list', { text, picks }));
  listOf('SECOND').write('Di Wu,4');
  assert.deepEqual(matchedIn(listOf('FIRST')), ['Ana Silva 1', 'Ben Obi 2']);
});

test('the first release’s list with no matches stays with a class of that release, and no later one', () => {
  const [text, picks] = ['Ana Silva,1', { code: '', rows: {} }];
  localStorage.setItem('chalkplay:class-list:', seal('class list', { text, picks }));
  assert.equal(listOf('LATER').text, '');
  assert.equal(new ClassList({ code: 'OLD' }, ENGLISH, new ListStore('')).text, text);
});

test('the first release’s list opens under an id header that is not known, and half-written', () => {
  const keep = (text, rows) =>
    localStorage.setItem(
      'chalkplay:class-list:',
      seal('class list', { text, picks: { code: 'FIRST', rows } }),
    );
  keep('Legal Surname,Legal Forename,Adno\nCole,Ryan,1001\nShah,Dev,1002', { 0: 2 });
  assert.deepEqual(matchedIn(listOf('FIRST')), ['Shah Dev 1002', undefined]);
  keep('Ryan Cole\nDev Shah', {});
  assert.equal(listOf('FIRST').text, 'Ryan Cole\nDev Shah');
});

test('a match made by hand does not pass to whoever has its register number on another list', () => {
  const list = listOf('FIRST');
  list.write('Ana Silva,1\nAna Soto,2');
  list.pick(0, 0);
  list.write('Ana Soto,1\nBo Li,2');
  list.write('Ana Silva,1\nAna Soto,2');
  assert.deepEqual(matchedIn(list), ['Ana Silva 1', undefined]);
});
