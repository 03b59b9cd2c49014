// Cuts the text of a term list into pairs, once its separator is known.
import { DELIMITERS, untrimmedRows } from '../sheets/csv.js';
import { shareOf, type Row } from '../sheets/rows.js';
import { CARD_DOUBTS } from '../sheets/wording.js';

const BULLET = /^\s{0,8}[-*+•◦▪·–]\s/;
const COUNTER = /^\d{1,5}[.)]?$/;
const TABLE_RULE = /^:?-{3,}:?$/;
/** The rest of a definition reads on from the line above, which a heading or a lone term does not. */
const READS_ON = /^(\s+\S|[-*•(]|\p{Ll}\S* \S)/u;
const ROWS_STUDIED = 300;

const mostOf = <Item>(items: Item[], test: (item: Item) => unknown) =>
  shareOf(items.slice(0, ROWS_STUDIED), test) >= 0.7;

/** Takes the bullets off a list that has them. A lone line that starts with a dash keeps it. */
export function withoutBullets(lines: string[]): string[] {
  const isBulleted = mostOf(
    lines.filter((line) => line.trim() && !line.startsWith('#')),
    (line) => BULLET.test(line),
  );
  return isBulleted ? lines.map((line) => line.replace(BULLET, '')) : lines;
}

/** Finds cards with blank lines between them, whose sides may then run over several lines. */
function paragraphs(lines: string[], separator: string): Row[] | undefined {
  const found: { number: number; text: string }[] = [];
  for (const [at, line] of lines.entries()) {
    if (!line.trim()) continue;
    if (lines[at - 1]?.trim()) found.at(-1)!.text += `\n${line}`;
    else found.push({ number: at + 1, text: line });
  }
  const rows = found.map(({ number, text }) => ({ number, cells: text.split(separator, 3) }));
  const isCard = ({ cells }: Row) =>
    cells.length === 2 &&
    !cells.some((cell) => cell.startsWith('"')) &&
    (separator === '\t' || !cells[0]!.includes('\n'));
  return rows.length > 1 && rows.every(isCard) ? rows : undefined;
}

/** Cuts each record at every separator. The cells keep the spaces around them. */
export function cutAt(separator: string, lines: string[]): Row[] {
  const isCsv = DELIMITERS.includes(separator);
  const cutLine = (line: string, at: number) =>
    line.trim() ? { number: at + 1, cells: line.split(separator) } : [];
  const rows: Row[] =
    paragraphs(lines, separator) ??
    (isCsv ? untrimmedRows(lines.join('\n'), separator) : lines.flatMap(cutLine));
  if (isCsv) for (const row of rows) row.cells = row.cells.filter((cell) => cell.trim());

  const isCounted = ({ cells }: Row) => cells.length > 2 && COUNTER.test(cells[0]!.trim());
  const startsAtOne = rows.slice(0, 3).some(({ cells }) => parseInt(cells[0]!) === 1);
  if (startsAtOne && mostOf(rows, isCounted))
    for (const row of rows) if (row.cells.length > 2) row.cells.shift();
  return rows.filter(({ cells }) => !cells.every((cell) => TABLE_RULE.test(cell.trim())));
}

/**
 * Gives the number of cells that make the term, where that can be told. A comma of the text itself
 * has a space after it, in a list whose separators have none, and a question ends with its mark.
 */
function termLength(cells: string[], isTight: boolean): number | undefined {
  if (cells.length <= 2) return 1;
  const cuts = [...cells.keys()].slice(1);
  const only = (found: number[]) => (found.length === 1 ? found[0] : undefined);
  return (
    only(cuts.filter((at) => isTight && !cells[at]!.startsWith(' '))) ??
    only(cuts.filter((at) => cells[at - 1]!.trimEnd().endsWith('?')))
  );
}

/** A glossary in Markdown sets its terms in bold, sometimes with their separators. */
function withoutBold([term = '', definition = '']: string[]): string[] {
  if (!term.startsWith('**')) return [term, definition];
  if (term.length > 4 && term.endsWith('**')) return [term.slice(2, -2), definition];
  return definition.startsWith('**')
    ? [term.slice(2), definition.slice(2).trim()]
    : [term, definition];
}

/** Makes a term and a definition of each row that `cutAt` gave. */
export function pairsOf(rows: Row[], separator: string): Row[] {
  const isComma = /^[,;]$/.test(separator);
  const plain = rows.filter(({ cells }) => cells.length === 2);
  const isTight =
    isComma && (!plain.length || mostOf(plain, ({ cells }) => !cells[1]!.startsWith(' ')));
  const between = separator === '\t' ? ' ' : separator;
  const pairs: Row[] = [];
  let lastNumber = -1;
  for (const { number, cells } of rows) {
    const above = number === lastNumber + 1 ? pairs.at(-1) : undefined;
    lastNumber = number;
    if (cells.length === 1 && above?.cells[1] && READS_ON.test(cells[0]!)) {
      above.cells[1] += `\n${cells[0]!.trim()}`;
      above.doubt = CARD_DOUBTS.joined;
      continue;
    }
    const length = termLength(cells, isTight);
    const sides = [cells.slice(0, length ?? 1), cells.slice(length ?? 1)];
    // A dash or a colon is common within a definition, and rare within a term.
    const isUnclear = !length && DELIMITERS.includes(separator) && separator !== '\t';
    pairs.push({
      number,
      cells: withoutBold(sides.map((side) => side.join(between).trim())),
      doubt: isUnclear ? CARD_DOUBTS.separators.with({ separator }) : undefined,
    });
  }
  return pairs;
}
