// Prints the map across as many sheets of paper as it needs, with lettered marks to join them by.
import { html, svg } from 'lit';
import { widthOf, type EscapeMap } from '../../../engine/escape/map.js';
import type { Translator } from '../../../engine/translator.js';
import { drawMap } from '../art/map.js';
import { UNIT } from '../art/terrain.js';
import { PRINT } from './wording.js';

/** This many millimetres fit on both A4 and Letter, beside the heading and the margins. */
const PRINTABLE = { width: 180, height: 222 };
/** The side of a printed square, in millimetres. */
const SQUARE = { least: 20, most: 30 };
/** This many millimetres are left round the frame, to cut along. */
const BORDER = 2;
/** A row's or column's number lies this many drawing units inside its square. */
const INSET = 5.5;

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** The rows, or the columns, of the map that are on one sheet. */
type Span = [first: number, count: number];

/** Half a diamond on a sheet's edge. The next sheet has the other half, with the same index. */
interface Join {
  index: number;
  x: number;
  y: number;
  degrees: number;
}

/** Shares squares out evenly among as few sheets as will do. */
function spansOf(squares: number, millimetres: number): Span[] {
  const sheets = Math.ceil(squares / Math.floor(millimetres / SQUARE.least));
  const edge = (sheet: number) => Math.ceil((sheet * squares) / sheets);
  return Array.from({ length: sheets }, (_, sheet) => [edge(sheet), edge(sheet + 1) - edge(sheet)]);
}

function nameOf(row: number, column: number, rows: number, columns: number, t: Translator): string {
  const down = t(PRINT.rows[rows - 1]?.[row]);
  const across = t(PRINT.columns[columns - 1]?.[column]);
  if (down === undefined || across === undefined)
    return t(PRINT.numbered, { row: row + 1, column: column + 1 });
  return down && down === across ? t(PRINT.centre) : `${down} ${across}`.trim() || t(PRINT.whole);
}

/** Counts as a spreadsheet's columns do: A to Z, then AA. */
function lettersOf(index: number): string {
  const { length } = ALPHABET;
  const before = index >= length ? lettersOf(Math.floor(index / length) - 1) : '';
  return before + ALPHABET[index % length];
}

const drawJoin = ({ index, x, y, degrees }: Join) =>
  svg`<g class="join" transform="translate(${x} ${y}) rotate(${degrees})">
    <path d="M0-11l11 11-11 11z" />
    <text transform="translate(3.8 0) rotate(${-degrees})" y="2.2">${lettersOf(index)}</text>
  </g>`;

/**
 * A number is inside the frame, where trimming leaves it, and on white, to be read on any square.
 */
const drawNumber = (index: number, x: number, y: number) =>
  svg`<circle cx=${x} cy=${y} r="4.6" /><text x=${x} y=${y + 1.9}>${index + 1}</text>`;

export function drawSheets(map: EscapeMap, t: Translator) {
  const rows = spansOf(map.length, PRINTABLE.height);
  const columns = spansOf(widthOf(map), PRINTABLE.width);
  const millimetres = Math.floor(
    Math.min(SQUARE.most, PRINTABLE.width / columns[0]![1], PRINTABLE.height / rows[0]![1]),
  );
  const border = (BORDER * UNIT) / millimetres;

  function drawSheet([top, high]: Span, row: number, [left, wide]: Span, column: number) {
    const x = left * UNIT;
    const y = top * UNIT;
    const width = wide * UNIT;
    const height = high * UNIT;
    // The joins between sheets that lie side by side are lettered first, and then the rest.
    const rightJoin = row * (columns.length - 1) + column;
    const bottomJoin = rows.length * (columns.length - 1) + row * columns.length + column;
    // A join lies on the grid line that is nearest the middle of its edge.
    const midX = x + Math.floor(wide / 2) * UNIT;
    const midY = y + Math.floor(high / 2) * UNIT;
    const joins: Join[] = [];
    if (column > 0) joins.push({ index: rightJoin - 1, x, y: midY, degrees: 0 });
    if (column < columns.length - 1)
      joins.push({ index: rightJoin, x: x + width, y: midY, degrees: 180 });
    if (row > 0) joins.push({ index: bottomJoin - columns.length, x: midX, y, degrees: 90 });
    if (row < rows.length - 1)
      joins.push({ index: bottomJoin, x: midX, y: y + height, degrees: 270 });
    const numbers = (first: number, count: number) =>
      Array.from({ length: count }, (_, at) => first + at);
    return html`<section class="sheet">
      <h1>${t(PRINT.sheet, { name: nameOf(row, column, rows.length, columns.length, t) })}</h1>
      <p>${t(PRINT.trim)}</p>
      <svg
        width="${wide * millimetres + 2 * BORDER}mm"
        height="${high * millimetres + 2 * BORDER}mm"
        viewBox="${x - border} ${y - border} ${width + 2 * border} ${height + 2 * border}"
      >
        <svg x=${x} y=${y} width=${width} height=${height} viewBox="${x} ${y} ${width} ${height}">
          ${row || column ? svg`<use href="#map" />` : svg`<g id="map">${drawMap(map, t)}</g>`}
        </svg>
        <rect class="edge" x=${x} y=${y} width=${width} height=${height} />
        <g class="numbers">
          ${numbers(left, wide).map((at) => drawNumber(at, (at + 0.5) * UNIT, y + INSET))}
          ${numbers(top, high).map((at) => drawNumber(at, x + INSET, (at + 0.5) * UNIT))}
        </g>
        ${joins.map(drawJoin)}
      </svg>
    </section>`;
  }

  return rows.flatMap((down, row) =>
    columns.map((across, column) => drawSheet(down, row, across, column)),
  );
}
