// Reads an unzipped OpenDocument spreadsheet, such as LibreOffice saves.
import type { ColumnChoice } from '../column-choice.js';
import { LIMITS, refusal } from '../limits.js';
import { SURENESS, type Claim } from '../reader.js';
import { elementsIn, startOfElement } from '../sheets/elements.js';
import { cellCounter, TABLE_LIMITS, textCounter } from '../sheets/limits.js';
import { putCell, type Cell, type Drawing, type Row } from '../sheets/rows.js';
import { cellOfRuns } from '../sheets/runs.js';
import { dateCell, numberCell, spellDate } from '../sheets/values.js';
import { TABLE_DOUBTS, TABLE_SKIPS } from '../sheets/wording.js';
import { readWorkbook, type Sheet } from '../sheets/workbook.js';
import { childOf, childrenOf, parseTree, textOf, type Node } from '../tree.js';
import { partOf, type Files } from '../zip.js';
import { runsOfCell, stylesIn, type Styles } from './open-document-text.js';

/** What the sheets of one file share. */
interface Book {
  files: Files;
  styles: Styles;
  countText(characters: number): void;
  countCells(count: number): void;
}

const SHAPES = ['custom-shape', 'line', 'rect', 'ellipse', 'circle', 'polygon', 'path', 'g'];

const countIn = ({ attributes }: Node, name: string) =>
  Math.max(1, Math.floor(Number(attributes[name])) || 1);

function readCell(cell: Node, columnStyle: string | undefined, styles: Styles): Cell {
  const { value, formula, 'date-value': date = '', 'boolean-value': truth } = cell.attributes;
  const shown = cellOfRuns(runsOfCell(cell, cell.attributes['style-name'] ?? columnStyle, styles));
  // The text is in its author's language, which the value spares us from knowing.
  if (truth) return { text: truth.toUpperCase() };
  const [, year, month, day] = (/^(\d{4})-(\d\d)-(\d\d)/.exec(date) ?? []).map(Number);
  if (year && month && day)
    return dateCell(shown.text || spellDate({ year, month, day }), { year, month, day });
  if (value && !shown.prose) return numberCell(shown.text || value, Number(value));
  const isUncalculated = formula && !childOf(cell, 'p') && !cell.attributes['value-type'];
  return isUncalculated ? { text: formula, fault: TABLE_SKIPS.uncalculated } : shown;
}

function drawingsOn(cell: Node, column: number, number: number, files: Files): Drawing[] {
  const pictures = childrenOf(cell, 'frame').map((frame): Drawing => {
    if (childOf(frame, 'text-box')) return { column, kind: 'shape' };
    const path = childOf(frame, 'image')?.attributes.href ?? '';
    const lastRow = Number(
      /\d{1,9}$/.exec(frame.attributes['end-cell-address']?.slice(-9) ?? '')?.[0],
    );
    return {
      column,
      kind: 'picture',
      source: /^https?:/.test(path) ? path : files.get(path.replace(/^\.\//, '')),
      alt: textOf(childOf(frame, 'desc') ?? childOf(frame, 'title')),
      isAstride: lastRow > number + 1,
    };
  });
  return childrenOf(cell, ...SHAPES).length ? [...pictures, { column, kind: 'shape' }] : pictures;
}

function readRow(
  node: Node,
  number: number,
  columnStyles: (string | undefined)[],
  book: Book,
): Row {
  const row: Row = { number, cells: [] };
  let column = 0;
  for (const cell of childrenOf(node, 'table-cell', 'covered-table-cell')) {
    const end = Math.min(column + countIn(cell, 'number-columns-repeated'), TABLE_LIMITS.columns);
    if (cell.name === 'table-cell' && column < end) {
      const shown = readCell(cell, columnStyles[column], book.styles);
      const spanned = countIn(cell, 'number-rows-spanned');
      if (spanned > 1) shown.lastRow = number + spanned - 1;
      for (let at = column; shown.text && at < end; at++) putCell(row, at, shown);
      for (const drawing of drawingsOn(cell, column, number, book.files))
        (row.drawings ??= []).push(drawing);
    } else if (column === end && childOf(cell, 'p')) row.isCut = true;
    column = end;
  }
  return row;
}

/** A cell that names no style has its column's. */
function columnStylesIn(xml: string): (string | undefined)[] {
  const names: (string | undefined)[] = [];
  for (const column of elementsIn(xml, 'table-column')) {
    const end = Math.min(
      names.length + countIn(column, 'number-columns-repeated'),
      TABLE_LIMITS.columns,
    );
    while (names.length < end) names.push(column.attributes['default-cell-style-name']);
  }
  return names;
}

function readSheet(xml: string, book: Book): Sheet {
  const [table] = childrenOf(parseTree(xml.slice(0, xml.indexOf('>') + 1), true));
  const top = xml.slice(0, Math.max(0, xml.search(startOfElement('table-row'))));
  const columnStyles = columnStylesIn(top);
  const rows: Row[] = [];
  let number = 1;
  for (const node of elementsIn(xml, 'table-row')) {
    const row = readRow(node, number, columnStyles, book);
    const repeats = countIn(node, 'number-rows-repeated');
    // A repeated row is the same question again, or a template's filling, so one of it is enough.
    if (repeats > 1) row.doubt = TABLE_DOUBTS.repeatedRow.with({ count: repeats });
    if (row.cells.length || row.drawings) rows.push(row);
    book.countCells(row.cells.length);
    for (const { length } of row.cells) book.countText(length);
    number += repeats;
  }
  return {
    name: table?.attributes.name ?? '',
    isHidden: book.styles.hiddenTables.has(table?.attributes['style-name']),
    hasLoosePictures: startOfElement('image').test(top),
    rows,
  };
}

function sheetsIn(xml: string, files: Files): Sheet[] {
  const starts = Array.from(xml.matchAll(startOfElement('table')), ({ index }) => index);
  if (starts.length > LIMITS.questions) throw refusal('tooMany');
  const book = {
    files,
    styles: stylesIn(xml.slice(0, starts[0])),
    countText: textCounter(),
    countCells: cellCounter(),
  };
  return starts.map((start, at) => readSheet(xml.slice(start, starts[at + 1]), book));
}

export function claim(files: Files, choice?: ColumnChoice): Claim | undefined {
  const xml = partOf(files, 'content.xml');
  if (!startOfElement('spreadsheet').test(xml)) return undefined;
  return {
    sureness: SURENESS.certain,
    read: (collector) => readWorkbook(sheetsIn(xml, files), collector, choice),
  };
}
