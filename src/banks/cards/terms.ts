// Reads lists of terms and definitions, such as Quizlet exports. Each pair is a card, and becomes a
// multiple-choice question.
import { refusal } from '../limits.js';
import { SURENESS, type Claim } from '../reader.js';
import type { Collector } from '../collector.js';
import type { ColumnChoice } from '../column-choice.js';
import { columnsWith, type Layout } from '../sheets/columns.js';
import { csvRows, DELIMITERS } from '../sheets/csv.js';
import type { Row, Table } from '../sheets/rows.js';
import { chosenLayout, raisedBy } from '../sheets/sample.js';
import { readTable } from '../sheets/table.js';
import { skip } from '../skips.js';
import { WORDS } from '../wording.js';

/** Guessing a separator looks at only so much, which keeps it quick for any file. */
const SAMPLE = { records: 300, recordLength: 1000, signs: 100 };
const ONE_LINE_SAMPLE = { length: 20_000, signs: 20 };
/** A separator must be in at least this share of the records. */
const LEAST_SHARE = 0.6;
/** A tab, a dash between spaces, or any other run of signs. */
const SEPARATOR = /\t| [-–—] |[^\p{L}\p{M}\p{N}\s'’"“”().?!]+/gu;

const PROMPT_HEADER = /^(questions?|terms?|preguntas?)$/i;
const ANSWER_HEADER = /^(answers?|definitions?|meanings?|translations?|respuestas?)$/i;
const ROWS_ABOVE_HEADER = 10;

const isWhole = (row?: Row) => !!(row?.cells[0] && row.cells[1]);

/**
 * Finds a header such as “Country, Answer”, which names too few columns to be read as a table's. It heads a block
 * of rows, so that a card about the word “answer” is still a card.
 */
const headerIn = (rows: Row[]) =>
  rows.slice(0, ROWS_ABOVE_HEADER + 1).findIndex((row, at) => {
    const isApart =
      rows[at - 1]?.number !== row.number - 1 && rows[at + 1]?.number === row.number + 1;
    const isNamed = row.cells.some((side) => PROMPT_HEADER.test(side) || ANSWER_HEADER.test(side));
    return isNamed && isWhole(row) && (isApart || !rows.slice(0, at).some(isWhole));
  });

/** Reads rows of two cells. It gives the name of the format. */
export function readTermList(table: Table, collector: Collector, choice?: ColumnChoice): string {
  const { rows, unit } = table;
  const header = headerIn(rows);
  const [left = '', right = ''] = rows[header]?.cells ?? [];
  const isReversed = header >= 0 && !PROMPT_HEADER.test(left) && !ANSWER_HEADER.test(right);
  const found: Layout = {
    name: 'terms',
    columns: columnsWith(isReversed ? ['definition', 'term'] : ['term', 'definition']),
    start: Math.max(0, header),
    hasHeader: header >= 0,
    width: 2,
    isSpanish: false,
  };
  if (choice) return readTable(table, chosenLayout(rows, choice, found), collector);
  for (const {
    number,
    cells: [prompt = '', text = ''],
  } of rows.slice(0, header + 1))
    collector.add(
      unit,
      number,
      () => skip('header'),
      () => ({ prompt, answers: [{ text, isRight: true }] }),
    );
  return readTable(table, found, collector);
}

/** Picks the sign that most records have. Ties go to the one that most have just once, then the oddest. */
function separatorOf(records: string[]): string | undefined {
  const sample = records
    .slice(0, SAMPLE.records)
    .map((record) => record.slice(0, SAMPLE.recordLength).match(SEPARATOR) ?? ([] as string[]));
  const scoreOf = (sign: string) => {
    const counts = sample
      .map((signs) => signs.filter((each) => each === sign).length)
      .filter(Boolean);
    const share = counts.length / sample.length;
    if (share < LEAST_SHARE) return 0;
    const shareWithOne = counts.filter((count) => count === 1).length / sample.length;
    const oddness = sign === '\t' ? 1 : Math.min(sign.length, 3) / 100;
    return share + shareWithOne / 10 + oddness;
  };
  const signs = [...new Set(sample.flat())]
    .slice(0, SAMPLE.signs)
    .map((sign) => [sign, scoreOf(sign)] as const);
  return signs.filter(([, value]) => value).sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** Quizlet can also put any sign between cards, and leave them all on one line. */
function recordsOnOneLine(line: string): string[] {
  const signs = line.slice(0, ONE_LINE_SAMPLE.length).match(SEPARATOR) ?? ([] as string[]);
  const splits = [...new Set(signs)]
    .slice(0, ONE_LINE_SAMPLE.signs)
    .map((sign) => line.split(sign).filter((record) => record.trim()));
  const isEven = (records: string[]) => {
    const separator = records.length > 1 && separatorOf(records);
    return separator && records.every((record) => record.includes(separator));
  };
  return splits.filter(isEven).sort((a, b) => b.length - a.length)[0] ?? [];
}

/** Finds cards with blank lines between them, whose sides may then run over several lines. */
function paragraphs(lines: string[], separator: string): Row[] | undefined {
  const found: { number: number; text: string }[] = [];
  lines.forEach((line, at) => {
    if (!line.trim()) return;
    if (lines[at - 1]?.trim()) found.at(-1)!.text += `\n${line}`;
    else found.push({ number: at + 1, text: line });
  });
  const rows = found.map(({ number, text }) => ({ number, cells: text.split(separator) }));
  const isCard = ({ cells }: Row) =>
    cells.length === 2 && !cells[0]!.startsWith('"') && !cells[1]!.startsWith('"');
  return rows.length > 1 && rows.every(isCard) ? rows : undefined;
}

const splitLines = (lines: string[], separator: string): Row[] =>
  lines.flatMap((line, at) =>
    line.trim() ? { number: at + 1, cells: line.split(separator) } : [],
  );

function termsIn(text: string): Table | undefined {
  const lines = text.trim().includes('\n') ? text.split('\n') : recordsOnOneLine(text.trim());
  const filled = lines.map((line) => line.trim()).filter(Boolean);
  const separator = filled.length > 1 && (separatorOf(filled) ?? (paragraphs(lines, '\t') && '\t'));
  if (!separator) return undefined;

  const isCsv = DELIMITERS.includes(separator);
  const rows =
    paragraphs(lines, separator) ??
    (isCsv ? csvRows(lines.join('\n'), separator) : splitLines(lines, separator));
  const split = rows.map(({ number, cells }) => ({
    number,
    cells: isCsv ? cells.filter(Boolean) : cells,
  }));
  // Three or more columns are a table that has lost its header. A definition seldom holds a tab.
  const isWide = split.filter(({ cells }) => cells.length > 2).length > split.length / 2;
  const isEven = rows.every(({ cells }) => [1, rows.at(-1)!.cells.length].includes(cells.length));
  if (isCsv && isWide && (isEven || separator === '\t')) return undefined;
  const between = isCsv ? `${separator.trim()} ` : separator;
  const pairs = split.map(({ number, cells: [term = '', ...rest] }) => ({
    number,
    cells: [term.trim(), rest.join(between).trim()],
  }));
  const separatorName = separator === '\t' ? WORDS.tab : separator.trim();
  return { rows: pairs, unit: 'line', delimiter: separator, separatorName };
}

export function claim(text: string, choice?: ColumnChoice): Claim | undefined {
  if (!termsIn(text.slice(0, 20_000))) return undefined;
  return {
    sureness: raisedBy(choice, SURENESS.possible),
    read(collector) {
      const table = termsIn(text);
      if (!table) throw refusal('noHeader');
      return readTermList(table, collector, choice);
    },
  };
}
