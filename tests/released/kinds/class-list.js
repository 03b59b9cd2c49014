// The class list that a dashboard keeps in its teacher's browser.
import { ClassList } from '../../../src/components/class-dashboard/class-list.ts';
import { ListStore } from '../../../src/components/class-dashboard/list-store.ts';
import { ENGLISH } from '../../../src/engine/translator.ts';
import { useAsLocalStorage } from './browser-storage.js';

const overview = {
  code: 'BCDFGH',
  pupils: [
    { id: 0, name: 'Zoë' },
    { id: 4, name: 'Rocket' },
  ],
};

function listOver(kept) {
  useAsLocalStorage(kept);
  return new ClassList(overview, ENGLISH, new ListStore(''));
}

const factsOf = (list) => ({
  names: list.roster.pupils.map(({ name }) => name),
  rows: list.rowsFor(overview),
});

export function make() {
  const stored = {};
  const list = listOver(stored);
  list.write('Name,ID\nBen Ito,1001\nZoë Adams,1002');
  list.pick(4, 0);
  return { 'a list with a teacher’s own match': { stored, holds: factsOf(list) } };
}

export const open = (stored) => factsOf(listOver(stored));
