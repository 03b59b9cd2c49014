// Reads the sheets of an unzipped Excel workbook, as rows of text.
import type { ColumnChoice } from '../column-choice.js';
import { SURENESS, type Claim } from '../reader.js';
import { childOf, childrenOf, textOf, type Node } from '../tree.js';
import { partOf, type Files } from '../zip.js';
import { elementsIn } from './elements.js';
import { cellCounter, TABLE_LIMITS, textCounter } from './limits.js';
import { putCell, type Cell, type Drawing, type Row } from './rows.js';
import { readWorkbook, type Sheet } from './workbook.js';
import { cellReader } from './xlsx-cells.js';
import { cellPicturesOf, drawingsIn } from './xlsx-drawings.js';
import { linksOf, placeOf } from './xlsx-parts.js';

const WORKBOOK = 'xl/workbook.xml';
const USUAL_ROW_POINTS = 15;
/** Matches a formula that shows a picture. The group is its address, if that is written out. */
const PICTURE_FORMULA = /^(?:_xlfn\.)?(?:IMAGE|DISPIMG)\((?:"(https?:[^"]+)"[,)])?/;

/** What the sheets of one workbook share. */
interface Book {
  files: Files;
  readCell(cell: Node): Cell;
  countCells(count: number): void;
  cellPictures: Drawing['source'][];
  /** A part is read once, however many links lead to it. */
  pathsRead: Set<string>;
}

function isUnread({ pathsRead }: Book, path: string | undefined): path is string {
  if (!path || pathsRead.has(path)) return false;
  pathsRead.add(path);
  return true;
}

/** A cell that holds a picture says that it is an error, for programs that cannot show one. */
function pictureIn(cell: Node, column: number, { cellPictures }: Book): Drawing | undefined {
  const formula = PICTURE_FORMULA.exec(textOf(childOf(cell, 'f')));
  if (formula) return { column, kind: 'picture', source: formula[1] };
  const { vm, t: type } = cell.attributes;
  if (vm && type === 'e') return { column, kind: 'picture', source: cellPictures[Number(vm) - 1] };
  return undefined;
}

function readRow(node: Node, number: number, book: Book): Row {
  const row: Row = { number, cells: [] };
  let column = -1;
  for (const cell of childrenOf(node, 'c')) {
    column = placeOf(cell.attributes.r)?.column ?? column + 1;
    if (!cell.children.length) continue;
    if (column >= TABLE_LIMITS.columns) {
      row.isCut = true;
      continue;
    }
    const picture = pictureIn(cell, column, book);
    const shown = picture ? undefined : book.readCell(cell);
    if (picture) (row.drawings ??= []).push(picture);
    else if (shown?.text) putCell(row, column, shown);
  }
  return row;
}

function readRows(path: string, book: Book): Row[] {
  const xml = partOf(book.files, path);
  const rows = new Map<number, Row>();
  const heights = new Map<number, number>();
  let number = 0;
  for (const node of elementsIn(xml, 'row')) {
    number = Number(node.attributes.r) || number + 1;
    if (node.attributes.ht) heights.set(number, Number(node.attributes.ht));
    const row = readRow(node, number, book);
    if (row.cells.length || row.drawings) rows.set(number, row);
    book.countCells(row.cells.length);
  }

  for (const { attributes } of elementsIn(xml, 'mergeCell')) {
    const [first, last] = (attributes.ref ?? '').split(':', 2).map((each) => placeOf(each));
    const row = rows.get(first?.number ?? 0);
    if (!first || !row?.cells[first.column]) continue;
    row.details ??= [];
    row.details[first.column] = { ...row.details[first.column], lastRow: last?.number };
  }

  const [drawing] = elementsIn(xml, 'drawing');
  const drawingPath = drawing && linksOf(book.files, path).get(drawing.attributes.id);
  if (isUnread(book, drawingPath)) {
    const usual = Number(/defaultRowHeight="([\d.]+)"/.exec(xml)?.[1]) || USUAL_ROW_POINTS;
    const heightOf = (number: number) => heights.get(number) ?? usual;
    for (const [number, each] of drawingsIn(book.files, drawingPath, heightOf)) {
      if (!rows.has(number)) rows.set(number, { number, cells: [] });
      (rows.get(number)!.drawings ??= []).push(each);
    }
  }
  return [...rows.values()].sort((a, b) => a.number - b.number);
}

function sheetsOf(files: Files): Sheet[] {
  const xml = partOf(files, WORKBOOK);
  const [settings] = elementsIn(xml, 'workbookPr');
  const is1904 = /^(1|true)$/.test(settings?.attributes.date1904 ?? '');
  const book: Book = {
    files,
    readCell: cellReader(files, is1904, textCounter()),
    countCells: cellCounter(),
    cellPictures: cellPicturesOf(files),
    pathsRead: new Set(),
  };
  const links = linksOf(files, WORKBOOK);
  return [...elementsIn(xml, 'sheet')].flatMap(({ attributes: { name = '', id, state } }) => {
    const path = links.get(id);
    if (!isUnread(book, path)) return [];
    return { name, isHidden: !!state && state !== 'visible', rows: readRows(path, book) };
  });
}

export const claim = (files: Files, choice?: ColumnChoice): Claim => ({
  sureness: SURENESS.certain,
  read: (collector) => readWorkbook(sheetsOf(files), collector, choice),
});
