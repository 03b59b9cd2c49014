import { html, svg } from 'lit';
import { widthOf, type EscapeMap } from '../../../engine/escape/map.js';
import type { Translator } from '../../../engine/translator.js';
import { drawMap } from '../art/map.js';
import { UNIT } from '../art/terrain.js';
import { PRINT } from './wording.js';

/** In millimetres: what fits on both A4 and Letter, beside the heading and the margins. */
const ROOM = { width: 180, height: 222 };
const SQUARE = { least: 20, most: 30 };
/** In millimetres, round the frame, to cut along. */
const BORDER = 2;
/** In the map's units: how far a row's or column's number lies inside its square. */
const INSET = 5.5;

type Span = [first: number, count: number];

/** As few sheets as will do, shared out evenly. */
function spansOf(squares: number, room: number): Span[] {
  const sheets = Math.ceil(squares / Math.floor(room / SQUARE.least));
  const edge = (sheet: number) => Math.ceil((sheet * squares) / sheets);
  return Array.from({ length: sheets }, (_, sheet) => [edge(sheet), edge(sheet + 1) - edge(sheet)]);
}

function nameOf(row: number, column: number, rows: number, columns: number, t: Translator): string {
  const [down, across] = [t(PRINT.rows[rows - 1]?.[row]), t(PRINT.columns[columns - 1]?.[column])];
  if (down === undefined || across === undefined)
    return t(PRINT.numbered, { row: row + 1, column: column + 1 });
  return down && down === across ? t(PRINT.centre) : `${down} ${across}`.trim() || t(PRINT.whole);
}

const lettersOf = (join: number): string =>
  (join >= 26 ? lettersOf(Math.floor(join / 26) - 1) : '') + String.fromCharCode(65 + (join % 26));

/** Inside the frame, where trimming leaves it, and on white, to be read over any square. */
const drawNumber = (index: number, x: number, y: number) =>
  svg`<circle cx=${x} cy=${y} r="4.6" /><text x=${x} y=${y + 1.9}>${index + 1}</text>`;

export function drawSheets(map: EscapeMap, t: Translator) {
  const [rows, columns] = [spansOf(map.length, ROOM.height), spansOf(widthOf(map), ROOM.width)];
  const millimetres = Math.floor(
    Math.min(SQUARE.most, ROOM.width / columns[0]![1], ROOM.height / rows[0]![1]),
  );
  const border = (BORDER * UNIT) / millimetres;

  function drawSheet([top, high]: Span, row: number, [left, wide]: Span, column: number) {
    const [x, y, width, height] = [left * UNIT, top * UNIT, wide * UNIT, high * UNIT];
    const sideJoin = row * (columns.length - 1) + column;
    const endJoin = rows.length * (columns.length - 1) + row * columns.length + column;
    // Each is half a diamond on a grid line, which the next sheet completes.
    const [midX, midY] = [x + (wide >> 1) * UNIT, y + (high >> 1) * UNIT];
    const joins = [
      column > 0 && [sideJoin - 1, x, midY, 0],
      column < columns.length - 1 && [sideJoin, x + width, midY, 180],
      row > 0 && [endJoin - columns.length, midX, y, 90],
      row < rows.length - 1 && [endJoin, midX, y + height, 270],
    ].filter((join) => join !== false) as [number, number, number, number][];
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
        ${joins.map(
          ([
            join,
            atX,
            atY,
            turn,
          ]) => svg`<g class="join" transform="translate(${atX} ${atY}) rotate(${turn})">
            <path d="M0-11l11 11-11 11z" />
            <text transform="translate(3.8 0) rotate(${-turn})" y="2.2">${lettersOf(join)}</text>
          </g>`,
        )}
      </svg>
    </section>`;
  }

  return rows.flatMap((down, row) =>
    columns.map((across, column) => drawSheet(down, row, across, column)),
  );
}
