// Reads a table with one question in each row, whether it came from text or from a workbook.
import type { Prose } from '../../engine/questions/prose.js';
import type { GapKey } from '../../engine/questions/question.js';
import { cardKeys } from '../cards/cards.js';
import type { Collector, ParsedQuestion, Remains } from '../collector.js';
import { LIMITS } from '../limits.js';
import { doubt, flaw } from '../skips.js';
import { proseOf, RowCells } from './cells.js';
import type { Layout, Role } from './columns.js';
import { keyStyleOf } from './key-style.js';
import { TABLE_LIMITS, textCounter } from './limits.js';
import { optionsOf } from './options.js';
import { keyedRow, keyOf } from './row-key.js';
import { RowMedia } from './row-media.js';
import { putCell, type Cell, type Row, type Table } from './rows.js';
import { sampleOf } from './sample.js';
import { TABLE_DOUBTS } from './wording.js';

const NEEDED: Role[] = ['question', 'answer', 'option', 'options', 'wrong', 'term', 'definition'];
/** A cell of these that is merged over several rows belongs to each of them. */
const SHARED: Role[] = ['passage', 'topic', 'level', 'image', 'sound', 'variables'];

const isTooWide = ({ cells, isCut }: Row) =>
  isCut || cells.slice(TABLE_LIMITS.columns).some(Boolean);

function spreadMergedCells(rows: Row[], { columns }: Layout): void {
  const count = textCounter();
  for (const column of SHARED.flatMap((role) => columns[role] ?? [])) {
    let merged: Cell | undefined;
    for (const row of rows) {
      const text = row.cells[column];
      if (text) merged = { text, ...row.details?.[column] };
      else if (merged?.lastRow && row.number <= merged.lastRow) {
        count(merged.text.length);
        putCell(row, column, merged);
      }
    }
  }
}

/** Templates come with numbered rows, filled-in times, and a row of instructions. */
function holdsQuestion(cells: RowCells, header: string[]): boolean {
  const texts = cells.row.cells;
  return (
    !(texts.length === header.length && texts.every((text, at) => text === header[at])) &&
    !texts.every((text) => /^(:?-{3,}:?)?$/.test(text)) &&
    !/^text of the question/i.test(cells.text('question')) &&
    NEEDED.some((role) => cells.filled(role).length)
  );
}

function questionKeys(
  body: RowCells[],
  { delimiter }: Table,
  header: string[],
  collector: Collector,
): (cells: RowCells) => GapKey {
  const keyed = body
    .map(keyedRow)
    .filter(({ options }) => options.some(Boolean) && options.length <= LIMITS.choices);
  const style = body[0] ? keyStyleOf(keyed, body[0].layout, header) : {};
  if (style.warning) collector.warn(style.warning);
  return (cells) => keyOf(cells, { t: collector.t, style, delimiter });
}

function remainsOf(cells: RowCells): Remains {
  const listed = (from: Cell[], isRight: boolean) =>
    from.filter(({ text }) => text).map(({ text }) => ({ text, isRight }));
  const options = listed(optionsOf(cells).slice(0, LIMITS.choices), false);
  const others = [
    ...listed([...cells.all('answer'), ...cells.all('definition')], true),
    ...listed(cells.all('wrong'), false),
  ];
  return {
    prompt: cells.text('question') || cells.text('term'),
    answers: options.length ? options : others,
  };
}

/** Gives the name of the table's format. */
export function readTable(table: Table, layout: Layout, collector: Collector): string {
  const { rows, unit, delimiter } = table;
  const { name, start, hasHeader, width } = layout;
  collector.table ??= sampleOf(rows, layout);
  const header = hasHeader ? rows[start]!.cells : [];
  const below = rows.slice(hasHeader ? start + 1 : start);
  spreadMergedCells(below, layout);
  const body: RowCells[] = [];
  for (const row of below) {
    const cells = new RowCells(row, layout);
    if (holdsQuestion(cells, header)) body.push(cells);
    else if (row.drawings?.some(({ kind }) => kind === 'picture'))
      collector.warn(TABLE_DOUBTS.strayPicture, { unit, number: row.number });
  }
  collector.expect(body.length);
  if (rows.some(isTooWide))
    collector.warn(TABLE_DOUBTS.tooWide.with({ max: TABLE_LIMITS.columns }));

  const asked = name === 'terms' ? 'term' : 'question';
  const keyFor =
    name === 'terms' ? cardKeys(body, table) : questionKeys(body, table, header, collector);
  const media = new RowMedia(collector.rich);

  function readQuestion(cells: RowCells): ParsedQuestion {
    const { row } = cells;
    cells.check(...NEEDED, 'passage');
    if (row.doubt) doubt(row.doubt, row.doubt.values);
    const extraCells = row.cells.slice(width).filter((cell) => cell && !/^typing$/i.test(cell));
    if (delimiter && extraCells.length) flaw('extraCells');
    const pictures = media.of(cells);
    const passages: Prose = cells
      .filled('passage')
      .map((cell) => ({ tag: 'p', children: proseOf(cell) }));
    if (!cells.text(asked) && !pictures.prompt.length && !table.separatorName) flaw('noPrompt');
    const key = keyFor(cells);
    const isUnmarked = key.kind === 'choice' && !key.right.length;
    const strayKeys = isUnmarked ? cells.filled('answer').map(({ text }) => text) : [];
    const explanation = cells.first('explanation');
    if (explanation.fault) doubt(TABLE_DOUBTS.noExplanation, { reason: explanation.fault });
    const [kind, form] = [cells.text('kind').toLowerCase(), cells.text('form').toLowerCase()];
    return {
      prompt: [...passages, ...proseOf(cells.first(asked)), ...pictures.prompt],
      key,
      marking: kind || form ? [{ kind: kind || undefined, form: form || undefined }] : undefined,
      variables: cells.text('variables'),
      unplaced: [...strayKeys, ...extraCells],
      explanation: [...(explanation.fault ? [] : proseOf(explanation)), ...pictures.explanation],
      topic: cells.text('topic'),
      level: cells.text('level'),
      seconds: cells.text('seconds'),
    };
  }

  for (const cells of body)
    for (const read of table.readersOfOddRow?.(cells.row) ?? [() => readQuestion(cells)])
      collector.add(unit, cells.row.number, read, () => remainsOf(cells));
  return name;
}
