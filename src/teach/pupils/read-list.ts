// Reads a pasted class list. Unlike the dashboard's list, it may have pupils with no id.
import { foldText } from '../../components/class-dashboard/headers.js';
import {
  givenNameFirst,
  isId,
  NO_PUPIL,
  readLayout,
  refuseRounded,
  type ListedPupil,
} from '../../components/class-dashboard/roster.js';
import type { Translator } from '../../engine/translator.js';
import { CLASS_LIMITS, type ListLayout } from '../../protocol/classes/records.js';

export interface ListReading {
  /** A list of names alone has no layout, and its pupils have no cells. */
  list?: ListLayout;
  pupils: ListedPupil[];
  /** The lines that were taken for titles or column headers. */
  headings: string[];
  /** The other lines that gave no pupil. */
  leftOut: string[];
}

/** A word processor's bullets and numbers, which would be taken for ids. */
const LIST_MARKS = /^[ \t]*(\d{1,3}[.)]|[-–•*])[ \t]+/gm;
const DATE = /^\d{1,4}([-/.])\d{1,2}\1\d{1,4}$/;

const lineOf = (row: string[]) => row.filter(Boolean).join(', ');

/** A number, a date or a rule across the page. Anything else may be what a teacher calls a pupil. */
const NO_NAME = /^([\d\s.,/-]*|[^\p{L}\p{N}]*)$/u;

const isPupilsName = (name: string) =>
  !NO_NAME.test(name) && name.length <= CLASS_LIMITS.name && !NO_PUPIL.test(name);

/** A username has no digit to tell it by, but follows a name and starts with a small letter. */
const hasUsername = ([name = '', ...rest]: string[]) =>
  /^\p{Lu}/u.test(name) && /^\p{Ll}\S*$/u.test(rest.at(-1) ?? '');

/** Reads the rows of a list that has no header and no ids. */
function namesIn(rows: string[][], text: string): string[] {
  const [first = [], second] = rows;
  if (!second && first.length > 2) return first.filter(Boolean);
  // One comma is that of `Silva, Ana`, where a spreadsheet's two columns come with a tab.
  const hasCommas = !/[\t;]/.test(text);
  return rows.map((row) =>
    givenNameFirst(row.filter(Boolean).join(hasCommas && row.length === 2 ? ',' : ' ')),
  );
}

/** A line of one word with a digit in it looks like an id, but with no name beside it is a name. */
const namedBy = (line: string, pupil: ListedPupil): ListedPupil =>
  pupil.name || /[\s@]/.test(line) ? pupil : { name: line, cells: pupil.cells.map(() => '') };

/** Takes these columns out of a reading. With no id left, only the names are kept. */
export function withoutColumns(reading: ListReading, unwanted: number[]): ListReading {
  const { list, pupils } = reading;
  if (!list) return reading;
  const kept = [...list.columns.keys()].filter((at) => !unwanted.includes(at));
  const idColumns = list.idColumns.filter((at) => kept.includes(at)).map((at) => kept.indexOf(at));
  const pick = (cells: string[]) => (idColumns.length ? kept.map((at) => cells[at] ?? '') : []);
  return {
    ...reading,
    list: idColumns.length ? { ...list, columns: pick(list.columns), idColumns } : undefined,
    pupils: pupils.map(({ name, cells }) => ({ name, cells: pick(cells) })),
  };
}

/** Whether pupils of different names have the same cell in this column, as they do their form. */
function isShared(pupils: ListedPupil[], at: number): boolean {
  const filled = pupils.filter(({ cells }) => cells[at]);
  const nameByCell = new Map(filled.map(({ name, cells }) => [cells[at], name]));
  return filled.some(({ name, cells }) => nameByCell.get(cells[at]) !== name);
}

/**
 * Finds the id columns that look like something else: dates of birth, a form, or the numbers of the
 * lines. A gradebook's own export keeps all of its columns, as it wants them back.
 */
export function doubtfulColumns({ list, pupils }: ListReading): number[] {
  if (!list || list.platform) return [];
  return list.idColumns.filter(
    (at) =>
      isShared(pupils, at) ||
      pupils.some(({ cells }) => DATE.test(cells[at] ?? '')) ||
      pupils.every(({ cells }, line) => Number(cells[at]) === line + 1),
  );
}

/** The server keeps each cell under its header, so a second `ID` becomes `ID 2`. */
const distinctHeaders = (headers: string[]) =>
  headers.map((header, at) => {
    const earlier = headers.slice(0, at).filter((each) => each === header).length;
    return earlier ? `${header} ${earlier + 1}` : header;
  });

/** Gives the names that are on the list twice, with no id to tell the two apart. */
export function repeatedNames({ list, pupils }: ListReading): string[] {
  const keys = pupils.map(({ name, cells }) =>
    foldText([name, ...(list?.idColumns.map((at) => cells[at]) ?? [])].join('\n')),
  );
  const repeats = pupils.filter((_, at) => keys.indexOf(keys[at]!) < at);
  return [...new Set(repeats.map(({ name }) => name))];
}

/** Throws a `GameError` for a list that cannot be used. */
export function readList(pasted: string, t: Translator): ListReading {
  const text = pasted.replace(LIST_MARKS, '');
  const { layout, headings, rows, read } = readLayout(text, t);
  const { platform } = layout;
  const columns = distinctHeaders(layout.columns);
  // Canvas wants its Section back, but that does not say who a pupil is.
  const idColumns = layout.idColumns.filter(
    (at) => platform !== 'canvas' || !/^section$/i.test(columns[at]!),
  );
  const isNamesAlone = !headings.length && !rows.some((row) => row.some(isId) || hasUsername(row));
  const lines = isNamesAlone
    ? namesIn(rows, text).map((name) => ({ line: name, pupil: { name, cells: [] as string[] } }))
    : rows.map((row) => ({ line: lineOf(row), pupil: namedBy(lineOf(row), read(row)) }));
  const pupils = lines.map(({ pupil }) => pupil).filter(({ name }) => isPupilsName(name));
  const idsIn = (at: number) => pupils.flatMap(({ cells }) => cells[at] || []);
  refuseRounded(idColumns.flatMap(idsIn));
  const reading = {
    list: { columns, idColumns, ...(platform && { platform }) },
    pupils,
    headings: headings.map(lineOf),
    leftOut: lines.filter(({ pupil }) => !isPupilsName(pupil.name)).map(({ line }) => line),
  };
  return withoutColumns(reading, platform ? [] : idColumns.filter((at) => !idsIn(at).length));
}
