// Reads the notes or cards that Anki exports as plain text. Lines that start with `#` say how.
import type { Collector } from '../collector.js';
import type { ColumnChoice, ColumnRole } from '../column-choice.js';
import { SURENESS, type Claim } from '../reader.js';
import {
  columnsWith,
  findLayout,
  rolesNamedIn,
  type Layout,
  type Role,
} from '../sheets/columns.js';
import { csvRows } from '../sheets/csv.js';
import { TABLE_LIMITS, textCounter } from '../sheets/limits.js';
import { putCell, shareOf, type Row, type Table } from '../sheets/rows.js';
import { chosenLayout, raisedBy, unknownTable } from '../sheets/sample.js';
import { readTable } from '../sheets/table.js';
import { CARD_DOUBTS } from '../sheets/wording.js';
import {
  clozeNumbersIn,
  clozeQuestion,
  isCloze,
  readFieldAhead,
  type FieldReader,
} from './anki-fields.js';

const SAMPLE = { characters: 100_000, rows: 50 };
/** In the order in which Anki tries them, when the file names none. */
const SEPARATORS = { tab: '\t', pipe: '|', semicolon: ';', colon: ':', comma: ',', space: ' ' };
const SETTING =
  /^#(separator|html|columns|tags|deck|notetype|(?:tags|deck|notetype|guid) column):(.*)$/i;
/** What only Anki writes, by which an export with no settings is known. */
const ANKI_MARKUP = /\{\{c\d+::|\[sound:|\S(&nbsp;|<br ?\/?>|<\/div>)|<img src=/;

const ASKED_ROLES: Role[] = ['term', 'question', 'passage'];
const ANSWER_ROLES: Role[] = ['definition', 'answer', 'wrong', 'option', 'explanation'];

interface Export {
  settings: Map<string, string>;
  /** The text, in which the lines of settings have been left empty. */
  body: string;
  delimiter: string;
}

function opened(text: string): Export {
  const settings = new Map<string, string>();
  const top = /^\n{0,9}(#.*\n){0,200}/.exec(text)![0];
  for (const line of top.split('\n')) {
    const [, name, value = ''] = SETTING.exec(line) ?? [];
    if (name) settings.set(name.toLowerCase(), value);
  }
  const body = top.replace(/.+/g, '') + text.slice(top.length);
  const said = settings.get('separator')?.toLowerCase();
  const known = Object.entries(SEPARATORS);
  const start = body.slice(0, SAMPLE.characters);
  const [, delimiter = '\t'] =
    known.find(([name, sign]) => said === sign || said?.trim().startsWith(name)) ??
    // A cloze note may be a whole line, whose colons and commas are its own.
    known.find(([, sign]) => start.includes(sign) && !start.includes('{{c1::')) ??
    [];
  return { settings, body, delimiter };
}

/** Gives the column that a setting such as `#deck column:3` names, or else -1. */
const columnOf = (name: string, { settings }: Export) =>
  (parseInt(settings.get(`${name} column`) ?? '') || 0) - 1;

/** The columns that hold the notes' own fields, of which those that have words come first. */
function fieldsOf(notes: Row[], file: Export): number[] {
  const sample = notes.slice(0, SAMPLE.rows);
  const reserved = ['guid', 'notetype', 'deck', 'tags'].map((name) => columnOf(name, file));
  const width = Math.max(2, ...sample.map(({ cells }) => cells.length));
  const fields = [...Array(width).keys()].filter((column) => !reserved.includes(column));
  const isWorded = (column: number) =>
    shareOf(sample, ({ cells }) => !/^(\d*|\[sound:[^\]]*\])$/.test(cells[column] ?? '')) >= 0.3;
  const worded = fields.filter(isWorded);
  return worded.length >= 2 ? worded : fields.slice(0, 2);
}

function layoutOf(header: Row | undefined, fields: number[], file: Export): Layout {
  const named = rolesNamedIn(header?.cells ?? []);
  const find = (role: ColumnRole) => fields.find((column) => named[column] === role);
  const isEnglish = (column: number) =>
    /^(english|translation)$/i.test(header?.cells[column] ?? '');
  const answer = find('definition') ?? find('answer');
  const term = find('term') ?? find('question') ?? fields.find((column) => column !== answer)!;
  const others = fields.filter((column) => column !== term);
  const roles: ColumnRole[] = [];
  roles[term] = 'term';
  roles[answer ?? others.find(isEnglish) ?? others[0]!] = 'definition';
  const deck = columnOf('deck', file);
  if (deck >= 0 && deck < TABLE_LIMITS.columns) roles[deck] = 'topic';
  const columns = columnsWith(roles);
  return {
    name: 'terms',
    columns,
    start: 0,
    hasHeader: !!header,
    width: roles.length,
    isSpanish: false,
  };
}

/** A deck within another is named `Outer::Inner`. */
const deckName = (path = '') => (path === 'Default' ? '' : path.split('::').at(-1)!);

/** Turns the fields that will be shown into cells. It says whether any lost a sound or a picture. */
function readFields(note: Row, { columns }: Layout, reader: FieldReader): boolean {
  let hasLostMedia = false;
  for (const role of [...ASKED_ROLES, ...ANSWER_ROLES]) {
    for (const column of columns[role] ?? []) {
      const field = readFieldAhead(note.cells[column] ?? '', ASKED_ROLES.includes(role), reader);
      hasLostMedia ||= !!field.hasLostMedia;
      putCell(note, column, field);
    }
  }
  return hasLostMedia;
}

/** Gives the field that has the deletions, for each note that is a cloze. */
function clozesIn(notes: Row[], fields: number[]): Map<Row, string> {
  const clozes = new Map<Row, string>();
  const count = textCounter();
  for (const note of notes) {
    const cloze = fields.map((column) => note.cells[column] ?? '').find(isCloze);
    if (!cloze) continue;
    count(cloze.length * clozeNumbersIn(cloze).length);
    clozes.set(note, cloze);
  }
  return clozes;
}

function isHtml({ settings, body }: Export): boolean {
  const said = settings.get('html')?.trim().toLowerCase();
  return said ? said.startsWith('true') : /<\/?[a-z]+[ />]|&\w+;/i.test(body);
}

function readExport(file: Export, collector: Collector, choice?: ColumnChoice): string {
  const { settings, body, delimiter } = file;
  const notes = csvRows(body, delimiter);
  collector.expect(notes.length);
  const [header] = csvRows(settings.get('columns') ?? '', delimiter, { most: 1 });
  const rows = header ? [header, ...notes] : notes;
  const fields = fieldsOf(notes, file);
  if (fields.length < 2 && !choice) throw unknownTable(rows);
  const found = layoutOf(header, fields, file);
  // Notes of different types have different numbers of fields, so none has a cell too many.
  const layout = { ...(choice ? chosenLayout(rows, choice, found) : found), width: Infinity };
  const {
    term: [term = 0] = [],
    definition: [definition = 0] = [],
    topic: [deck = -1] = [],
  } = layout.columns;

  for (const { cells } of notes) if (cells[deck]) cells[deck] = deckName(cells[deck]);
  const reader = { t: collector.t, rich: collector.rich, isHtml: isHtml(file) };
  const clozes = clozesIn(notes, fields);
  const cards = notes.filter((note) => !clozes.has(note));
  const losses = cards.map((note) => readFields(note, layout, reader));
  if (losses.includes(true)) collector.warn(CARD_DOUBTS.media);
  const isSettled = choice || fields.length <= 2 || (header && findLayout([header]));
  if (cards.length && !isSettled)
    collector.warn(CARD_DOUBTS.fields.with({ term: term + 1, definition: definition + 1 }));

  const readersOfOddRow: Table['readersOfOddRow'] = (row) => {
    const cloze = clozes.get(row);
    if (!cloze) return undefined;
    return clozeNumbersIn(cloze).map((number) => () => ({
      ...clozeQuestion(cloze, number, reader),
      topic: row.cells[deck],
    }));
  };
  const format = readTable({ rows, unit: 'line', delimiter, readersOfOddRow }, layout, collector);
  return format === 'terms' ? 'anki' : format;
}

/** Older versions write no settings, but only tabs between fields that may hold markup. */
function isBareExport(text: string): boolean {
  const rows = csvRows(text.slice(0, SAMPLE.characters), '\t', { most: SAMPLE.rows });
  return (
    shareOf(rows, ({ cells }) => (cells.length > 1 && cells[0]) || isCloze(cells[0]!)) > 0.9 &&
    shareOf(rows, ({ cells }) => cells.some((cell) => ANKI_MARKUP.test(cell))) >= 0.2 &&
    !findLayout(rows)
  );
}

export function claim(text: string, choice?: ColumnChoice): Claim | undefined {
  const file = opened(text);
  const isNamed = file.settings.size > 0;
  if (!isNamed && !isBareExport(text)) return undefined;
  return {
    sureness: raisedBy(choice, isNamed ? SURENESS.certain : SURENESS.likely + 0.5),
    read: (collector) => readExport(file, collector, choice),
  };
}
