// Finds the pictures and shapes of an Excel sheet, and the rows on which they lie.
import { childOf, childrenOf, findAll, textOf, type Node } from '../tree.js';
import { partOf, type Files } from '../zip.js';
import { elementsIn } from './elements.js';
import type { Drawing } from './rows.js';
import { linksOf } from './xlsx-parts.js';

/** Drawings are measured in a unit of which there are so many to a point. */
const UNITS_A_POINT = 12_700;
/** A drawing that has so much of its height on one row clearly belongs there. */
const CLEAR_SHARE = 0.6;
const MOST_ROWS_COVERED = 100;

/** Gives a row's height in points, by its number. */
export type Heights = (number: number) => number;

const numberIn = (node: Node | undefined, name: string) => Number(textOf(childOf(node, name))) || 0;

const sourceAt = (files: Files, path = '') => (/^https?:/.test(path) ? path : files.get(path));

/** A drawing belongs to the row that holds most of it, and failing that to the row of its top. */
function rowOf(anchor: Node, heightOf: Heights): { number: number; isAstride: boolean } {
  const [from, to] = [childOf(anchor, 'from'), childOf(anchor, 'to')];
  const first = numberIn(from, 'row') + 1;
  const last = to ? numberIn(to, 'row') + 1 : Infinity;
  let left = to ? Infinity : Number(childOf(anchor, 'ext')?.attributes.cy ?? 0) / UNITS_A_POINT;
  const parts: number[] = [];
  for (let at = 0; first + at <= last && left > 0 && at < MOST_ROWS_COVERED; at++) {
    const top = at ? 0 : numberIn(from, 'rowoff') / UNITS_A_POINT;
    const bottom =
      first + at < last ? heightOf(first + at) : numberIn(to, 'rowoff') / UNITS_A_POINT;
    const part = Math.min(left, Math.max(0, bottom - top));
    parts.push(part);
    left -= part;
  }
  const height = parts.reduce((sum, part) => sum + part, 0);
  const main = height ? parts.findIndex((part) => part >= CLEAR_SHARE * height) : 0;
  return { number: first + Math.max(0, main), isAstride: main < 0 };
}

/** Gives each drawing of the part at this path, with the number of its row. */
export function* drawingsIn(
  files: Files,
  path: string,
  heightOf: Heights,
): Generator<[number: number, drawing: Drawing]> {
  const xml = partOf(files, path);
  const links = linksOf(files, path);
  for (const name of ['twoCellAnchor', 'oneCellAnchor']) {
    for (const anchor of elementsIn(xml, name)) {
      const { descr: alt, hidden } = findAll(anchor, 'cnvpr')[0]?.attributes ?? {};
      if (hidden === '1') continue;
      const { number, isAstride } = rowOf(anchor, heightOf);
      const place = { column: numberIn(childOf(anchor, 'from'), 'col'), isAstride };
      for (const picture of findAll(anchor, 'pic')) {
        const { embed, link } = findAll(picture, 'blip')[0]?.attributes ?? {};
        const source = sourceAt(files, links.get(embed ?? link));
        yield [number, { ...place, kind: 'picture', source, alt }];
      }
      if (findAll(anchor, 'graphicframe').length) yield [number, { ...place, kind: 'picture' }];
      else if (findAll(anchor, 'sp', 'cxnsp').length) yield [number, { ...place, kind: 'shape' }];
    }
  }
}

/**
 * Lists the pictures that are placed in cells, which name them by a number that counts from 1.
 * That leads through the workbook's metadata to a rich value, and from there to a link.
 */
export function cellPicturesOf(files: Files): Drawing['source'][] {
  const all = (path: string, name: string) => [...elementsIn(partOf(files, `xl/${path}`), name)];
  const links = linksOf(files, 'xl/richData/richValueRel.xml');
  const paths = all('richData/richValueRel.xml', 'rel').map(({ attributes }) =>
    links.get(attributes.id),
  );
  const values = all('richData/rdrichvalue.xml', 'rv');
  const indexes = all('metadata.xml', 'rvb').map(({ attributes }) => Number(attributes.i));
  return childrenOf(all('metadata.xml', 'valueMetadata')[0]).map((block) => {
    const value = values[indexes[Number(childOf(block, 'rc')?.attributes.v)] ?? -1];
    const link = value?.children.find((child) => typeof child !== 'string');
    return link && sourceAt(files, paths[Number(textOf(link))]);
  });
}
