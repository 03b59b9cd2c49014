// A class's pupils, and how a pasted list is matched to them.
import { PUPIL_CODE_LENGTH } from '../../protocol/classes/codes.js';
import type { ClassPupil, ListLayout } from '../../protocol/classes/records.js';
import { likenessOf } from '../room/names.js';
import type { Queries, Tables } from '../store/database.js';
import { newCode, newId } from '../tokens.js';

type PupilRow = Tables['pupils'];

const COLLATOR = new Intl.Collator('en', { numeric: true });

/** The two databases would each sort names in their own way. */
export const byName = (a: { name: string; id: string }, b: { name: string; id: string }) =>
  COLLATOR.compare(a.name, b.name) || COLLATOR.compare(a.id, b.id);

export const newPupil = (classId: string, name: string): PupilRow => ({
  id: newId(),
  class: classId,
  name,
  code: newCode(PUPIL_CODE_LENGTH),
  cells: NO_CELLS,
  extra_time: NO_EXTRA_TIME,
  is_waiting: 0,
  added_at: Date.now(),
});

export const NO_CELLS = '{}';
export const NO_EXTRA_TIME = '1';

export const pupilRowsOf = async (queries: Queries, classId: string) =>
  (await queries.selectFrom('pupils').selectAll().where('class', '=', classId).execute()).sort(
    byName,
  );

export const listOf = ({ list }: Pick<Tables['classes'], 'list'>): ListLayout | undefined =>
  list === null ? undefined : JSON.parse(list);

const cellsIn = ({ cells }: PupilRow) => new Map<string, string>(Object.entries(JSON.parse(cells)));

const idsAmong = (cells: string[], list?: ListLayout) =>
  list?.idColumns.flatMap((at) => cells[at] || []) ?? [];

function pupilIn(row: PupilRow, list?: ListLayout): ClassPupil {
  const byColumn = cellsIn(row);
  const cells = list?.columns.map((column) => byColumn.get(column) ?? '') ?? [];
  return {
    id: row.id,
    name: row.name,
    code: row.code,
    cells: idsAmong(cells, list).length ? cells : [],
    extraTime: JSON.parse(row.extra_time),
    isWaiting: !!row.is_waiting,
    addedAt: row.added_at,
  };
}

/** In the order of their names. Those of a platform's course have an id there, and no code. */
export async function pupilsOf(queries: Queries, classId: string, list?: ListLayout) {
  const members = queries.selectFrom('lti_pupils').selectAll().where('class', '=', classId);
  const byPupil = new Map((await members.execute()).map((member) => [member.pupil, member]));
  return (await pupilRowsOf(queries, classId)).map((row): ClassPupil => {
    const pupil = pupilIn(row, list);
    const member = byPupil.get(row.id);
    if (!member) return pupil;
    return { ...pupil, code: '', platformId: member.user_id, hasLeft: !!member.has_left };
  });
}

interface Listed {
  name: string;
  cells: string[];
}

/** Gives what is stored of a pupil's line. An earlier list's other columns are kept. */
export function cellsWith(row: PupilRow, { cells }: Listed, list?: ListLayout): string {
  if (!idsAmong(cells, list).length) return row.cells;
  const added = list!.columns.map((column, at) => [column, cells[at] ?? '']);
  return JSON.stringify(Object.fromEntries([...cellsIn(row), ...added]));
}

/**
 * Finds, for each line of a list, the pupil whom the class has already: by an id, or else by name.
 * Two with one name and different ids are two children, and no pupil stands for two lines.
 */
export function matchList(lines: Listed[], list: ListLayout | undefined, pupils: PupilRow[]) {
  const unmatched = new Set(pupils);
  const likenesses = new Map(pupils.map((pupil) => [pupil, likenessOf(pupil.name)]));
  const known = new Map(pupils.map((pupil) => [pupil, cellsIn(pupil)]));
  /** For each id that both have under one header, whether it is the same. */
  const compareIds = ({ cells }: Listed, pupil: PupilRow) =>
    (list?.idColumns ?? []).flatMap((at) => {
      const id = known.get(pupil)!.get(list!.columns[at]!);
      return id && cells[at] ? id === cells[at] : [];
    });
  const take = (fits: (pupil: PupilRow) => boolean) => {
    const pupil = [...unmatched].find(fits);
    if (pupil) unmatched.delete(pupil);
    return pupil;
  };
  const likenessesOfLines = new Map(lines.map((line) => [line, likenessOf(line.name)]));
  const isNamesake = (line: Listed, pupil: PupilRow) =>
    likenesses.get(pupil) === likenessesOfLines.get(line);
  // One equal id is not enough where another differs, as a column such as a form is the same for all.
  const hasSameIds = (line: Listed, pupil: PupilRow) => {
    const ids = compareIds(line, pupil);
    return ids.includes(true) && (!ids.includes(false) || isNamesake(line, pupil));
  };
  const byId = lines.map((line) => take((pupil) => hasSameIds(line, pupil)));
  return lines.map(
    (line, at) =>
      byId[at] ?? take((pupil) => isNamesake(line, pupil) && !compareIds(line, pupil).length),
  );
}
