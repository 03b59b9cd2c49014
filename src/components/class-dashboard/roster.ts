// Reads a class list as a teacher pastes it.
import Papa from 'papaparse';
import { GameError } from '../../engine/errors.js';
import type { Phrase } from '../../engine/phrase.js';
import type { Translator } from '../../engine/translator.js';
import { columnsIn, couldHeadNames } from './headers.js';
import { LIST } from './wording.js';

export interface ListedPupil {
  /** The given name comes first, if the list says which that is. */
  name: string;
  /** There is one for each of the roster's `columns`. */
  cells: string[];
}

export interface Roster {
  /**
   * The headers of the columns that say who a pupil is, as the platform named them, so that it
   * knows them again.
   */
  columns: string[];
  /** The indexes, among `columns`, of those that hold ids. */
  idColumns: number[];
  /** False where names come in several cells, and no header says which is the given name. */
  knowsGivenNames: boolean;
  /** The gradebook that exported it, if that is one which wants its files in a shape of its own. */
  platform?: 'brightspace' | 'canvas';
  pupils: ListedPupil[];
  /** The names on lines with no id, which may be pupils. */
  skipped: string[];
}

const MOST = { characters: 2_000_000, pupils: 5000, linesAboveHeader: 20 };

/** Canvas puts a row of points possible under its header. */
export const NO_PUPIL = /^(points possible|totals?)$/i;
/** What a spreadsheet makes of a long number, whose last digits are then lost. */
const ROUNDED = /^\d[.,]\d+E\+\d+$/i;

const isName = (cell: string) => /^\p{L}[\p{L}\p{M} .,'’-]*[\p{L}\p{M}.]$/u.test(cell);
const isMostly = (rows: string[][], at: number, fits: (cell: string) => boolean) =>
  rows.filter((row) => fits(row[at] ?? '')).length > rows.length / 2;
export const isId = (cell: string) => /[\d@]/.test(cell) && !/\s/.test(cell);

/** Picks the sign that the most lines have, or the rarest of those that tie. */
function delimiterOf(text: string): string {
  const lines = text.replace(/"[^"]*"/g, '').split('\n');
  const count = (sign: string) => lines.filter((line) => line.includes(sign)).length;
  return ['\t', ';', ','].reduce((best, sign) => (count(sign) > count(best) ? sign : best));
}

function rowsIn(text: string): string[][] {
  const lines = text
    .replace(/^\uFEFF?\s*(sep=.\s*)?/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/^```.*$/gm, '');
  const delimiter = delimiterOf(lines);
  const { data } = Papa.parse<string[]>(lines, { delimiter, skipEmptyLines: 'greedy' });
  const rows = data.map((row) => row.map((cell) => cell.replace(/\s+/g, ' ').trim()));
  // A list of one column has names and ids together, as in `1042 Ada Okafor`.
  const split = ([line = '']: string[]) => {
    const words = line.split(' ');
    return [words.filter((word) => !isId(word)).join(' '), words.filter(isId).join(' ')];
  };
  return rows.every(({ length }) => length === 1) ? rows.map(split) : rows;
}

/** Turns `Silva, Ana` into `Ana Silva`. */
export const givenNameFirst = (name: string) =>
  name.split(',').reverse().join(' ').replace(/\s+/g, ' ').trim();

/** Where a list keeps what, and how each of its rows is read. */
interface Layout extends Omit<Roster, 'pupils' | 'skipped'> {
  rows: string[][];
  read(row: string[]): ListedPupil;
}

/** Brightspace takes a Username as well as its own id, and puts a `#` before each. */
function platformOf(header: string[], rows: string[][]): Roster['platform'] {
  const find = (pattern: RegExp) => header.findIndex((cell) => pattern.test(cell));
  const isMarked = isMostly(rows, find(/^Username$/i), (cell) => cell.startsWith('#'));
  if (isMarked || find(/^OrgDefinedId$|^End-of-Line Indicator$| Points Grade\b/i) >= 0)
    return 'brightspace';
  return find(/^SIS (User|Login) ID$/i) >= 0 ? 'canvas' : undefined;
}

/** Under headers that are not known, the first two columns that look like names are taken for them. */
function guessNameColumns(header: string[], rows: string[][], ids: number[]): number[] {
  const couldBe = (at: number) =>
    !ids.includes(at) && couldHeadNames(header[at]!) && isMostly(rows, at, isName);
  return [...header.keys()].filter(couldBe).slice(0, 2);
}

/**
 * Under a header that is not known, the first column that tells every pupil apart is taken for the
 * id.
 */
function guessIdColumn(header: string[], rows: string[][], names: number[]): number[] {
  const holdsIds = (at: number) => {
    const cells = rows.flatMap((row) => row[at] || []);
    const looksLikeId = (cell: string) => isId(cell) || /^\p{Ll}\S*$/u.test(cell);
    return isMostly(rows, at, looksLikeId) && new Set(cells).size === cells.length;
  };
  return [...header.keys()]
    .filter((at) => !names.includes(at) && couldHeadNames(header[at]!) && holdsIds(at))
    .slice(0, 1);
}

/** Gives undefined if the list has no header row. Titles may stand above the header. */
function layoutFromHeader(
  all: string[][],
  readHeader: typeof columnsIn,
  t: Translator,
): Layout | undefined {
  const top = all.slice(0, MOST.linesAboveHeader).map(readHeader);
  // A child may be called Given or Last, but no header is a number or an address.
  const startsWithPupil = all[0]?.some((cell) => /^\d+$|@/.test(cell));
  const found =
    top.find(({ hasName, ids }) => hasName && ids.length) ??
    top.find(({ hasName, ids }, at) => !at && (ids.length || (hasName && !startsWithPupil)));
  if (!found) return undefined;
  const { first, last, whole, hasName } = found;
  const [header = [], ...rows] = all.slice(top.indexOf(found));
  // Under `Name, ID`, the comma of `Silva, Ana, 0071` has split the name, so the header no longer fits.
  const hasOneNameColumn = whole >= 0 && first < 0 && last < 0;
  if (hasOneNameColumn && isMostly(rows, header.length, Boolean)) return guessLayout(rows, t);
  const ids = found.ids.length ? found.ids : guessIdColumn(header, rows, [first, last, whole]);
  const guessed = hasName ? [] : guessNameColumns(header, rows, ids);
  const kept = [...header.keys()].filter((at) =>
    [first, last, whole, ...guessed, ...ids].includes(at),
  );
  const nameIn = (row: string[]) => {
    if (!hasName) return givenNameFirst(guessed.map((at) => row[at] ?? '').join(' '));
    const given = row[first] ?? '';
    const family = row[last] ?? '';
    const other = row[whole] ?? '';
    if (first >= 0 && last >= 0) return `${given} ${family}`.trim();
    // Beside one half of a name, a column called Name holds either the other half or all of it.
    const isWhole = ` ${givenNameFirst(other)} `.includes(` ${given || family} `);
    return isWhole
      ? givenNameFirst(other)
      : `${givenNameFirst(given)} ${givenNameFirst(other)} ${givenNameFirst(family)}`.trim();
  };
  return {
    columns: kept.map((at) => header[at]!),
    idColumns: ids.map((at) => kept.indexOf(at)),
    knowsGivenNames: first >= 0 || whole >= 0,
    platform: platformOf(header, rows),
    rows,
    read: (row) => ({
      name: nameIn(row) || (row[ids[0]!] ?? ''),
      cells: kept.map((at) => row[at] ?? ''),
    }),
  };
}

/** An id is told by having a digit or an `@` in it, or else by coming last and not being a name. */
function guessLayout(rows: string[][], t: Translator): Layout {
  const width = Math.max(0, ...rows.map(({ length }) => length));
  const ids = [...Array(width).keys()].filter((at) => isMostly(rows, at, isId));
  if (!ids.length && !isMostly(rows, width - 1, (cell) => /^\p{Lu}\p{Ll}/u.test(cell)))
    ids.push(width - 1);
  const namesIn = (row: string[]) => row.filter((cell, at) => cell && !ids.includes(at));
  const headerOfIds = (at: number) =>
    t(isMostly(rows, at, (cell) => /@/.test(cell)) ? LIST.email : LIST.id);
  return {
    columns: [t(LIST.name), ...ids.map(headerOfIds)],
    idColumns: ids.map((_, at) => at + 1),
    knowsGivenNames: rows.every((row) => namesIn(row).length < 2),
    rows,
    read(row) {
      const name = givenNameFirst(namesIn(row).join(' '));
      return { name, cells: [name, ...ids.map((at) => row[at] ?? '')] };
    },
  };
}

export const idsOf = ({ idColumns }: Roster, { cells }: ListedPupil) =>
  idColumns.flatMap((at) => cells[at] || []);

const refuse = (message: Phrase, id = '') =>
  new GameError('bad-setting', message.with({ ...MOST, id }));

/**
 * Splits a list into rows, and finds out how they are read. `headings` are the rows above those of
 * the pupils. It throws a `GameError` for a list that is too long.
 */
export function readLayout(text: string, t: Translator, readHeader = columnsIn) {
  if (text.length > MOST.characters) throw refuse(LIST.tooLong);
  const all = rowsIn(text);
  if (all.length > MOST.pupils) throw refuse(LIST.tooLong);
  const { rows, read, ...layout } = layoutFromHeader(all, readHeader, t) ?? guessLayout(all, t);
  return { layout, headings: all.slice(0, all.length - rows.length), rows, read };
}

export function refuseRounded(ids: string[]): void {
  const rounded = ids.find((id) => ROUNDED.test(id));
  if (rounded) throw refuse(LIST.rounded, rounded);
}

/** Throws a `GameError` for a list that cannot be used. */
export function readRoster(text: string, t: Translator, readHeader = columnsIn): Roster {
  const { layout, rows, read } = readLayout(text, t, readHeader);
  const roster: Roster = { ...layout, pupils: [], skipped: [] };
  for (const row of rows) {
    const pupil = read(row);
    const ids = idsOf(roster, pupil);
    refuseRounded(ids);
    if (NO_PUPIL.test(pupil.name)) continue;
    if (ids.length) roster.pupils.push(pupil);
    else if (pupil.name) roster.skipped.push(pupil.name);
  }
  if (!roster.pupils.length) throw refuse(LIST.noIds);
  return roster;
}
