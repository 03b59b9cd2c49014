// Reads one cell of an Excel workbook as it is shown, with the strings and styles that all share.
import { childOf, childrenOf, rawText, textOf, type Node } from '../tree.js';
import { partOf, type Files } from '../zip.js';
import { elementsIn } from './elements.js';
import { isTooLong } from './limits.js';
import type { Cell } from './rows.js';
import { cellOfRuns, type Run, type TextStyle } from './runs.js';
import { TABLE_SKIPS } from './wording.js';
import { numberFormat, serialOf, type NumberFormat } from './xlsx-numbers.js';

/** A run with no font of its own has its cell's. */
interface StoredRun {
  text: string;
  font?: TextStyle;
}

/** A run of formatted text counts for as much as the markup that it would take, written out. */
const CHARACTERS_A_RUN = 50;

const POSITIONS = new Map<string | undefined, TextStyle['position']>([
  ['superscript', 'sup'],
  ['subscript', 'sub'],
]);

function fontOf(font: Node): TextStyle {
  const isOn = (name: string) =>
    childrenOf(font, name).some(({ attributes: { val = '' } }) => !/^(0|false|none)$/.test(val));
  const position = POSITIONS.get(childOf(font, 'vertalign')?.attributes.val);
  return { position, u: isOn('u'), b: isOn('b'), i: isOn('i') };
}

/** A character that XML cannot hold is written as its code, such as `_x000D_`. */
const unescaped = (text: string) =>
  text.replace(/_x(00[01][\dA-F]|005F)_/g, (_, code) => {
    const sign = String.fromCharCode(parseInt(code, 16));
    return /[\t\n_]/.test(sign) ? sign : '';
  });

/** It leaves out the phonetic guides that Japanese text may carry. */
const runsOf = (string: Node | undefined): StoredRun[] =>
  [string, ...childrenOf(string, 'r')].map((run) => {
    const font = childOf(run, 'rpr');
    return { text: unescaped(rawText(childOf(run, 't'))), font: font && fontOf(font) };
  });

/** `count` is told the size of each string that is used, before any work is done on it. */
export function cellReader(
  files: Files,
  is1904: boolean,
  count: (characters: number) => void,
): (cell: Node) => Cell {
  const strings = Array.from(elementsIn(partOf(files, 'xl/sharedStrings.xml'), 'si'), runsOf);
  const styles = partOf(files, 'xl/styles.xml');
  const listed = (name: string) => {
    const [list] = elementsIn(styles, name);
    return childrenOf(list);
  };
  const codes = new Map(
    listed('numFmts').map(({ attributes }) => [attributes.numfmtid, attributes.formatcode]),
  );
  const fonts = listed('fonts').map(fontOf);
  const cellStyles = listed('cellXfs').map(({ attributes }) => attributes);

  const formats = new Map<string, NumberFormat>();
  function formatOf(id = '0'): NumberFormat {
    if (!formats.has(id)) formats.set(id, numberFormat(Number(id), codes.get(id), is1904));
    return formats.get(id)!;
  }

  function textCell(stored: StoredRun[], cellFont: TextStyle | undefined): Cell {
    count(Math.max(0, stored.length - 2) * CHARACTERS_A_RUN);
    for (const { text } of stored) count(text.length);
    return cellOfRuns(stored.map(({ text, font = cellFont }): Run => ({ text, ...font })));
  }

  return (cell) => {
    const { t: type = 'n', s: style = '0' } = cell.attributes;
    const { numfmtid, fontid } = cellStyles[Number(style)] ?? {};
    const font = fonts[Number(fontid)];
    const value = textOf(childOf(cell, 'v'));
    const formula = childOf(cell, 'f');
    if (type === 'inlineStr') return textCell(runsOf(childOf(cell, 'is')), font);
    if (!value && formula && type !== 'str')
      return { text: `=${textOf(formula)}`, fault: TABLE_SKIPS.uncalculated };
    if (!value || isTooLong(value)) return { text: value };
    if (type === 's') return textCell(strings[Number(value)] ?? [], font);
    if (type === 'b') return { text: /^(1|true)$/.test(value) ? 'TRUE' : 'FALSE' };
    const number = type === 'd' ? serialOf(value, is1904) : Number(value);
    if (!/^[nd]$/.test(type) || !Number.isFinite(number))
      return textCell([{ text: unescaped(value) }], font);
    const shown = formatOf(numfmtid)(number, !!formula);
    count(shown.text.length);
    return font?.position ? cellOfRuns([{ text: shown.text, ...font }]) : shown;
  };
}
