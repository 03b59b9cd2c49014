// Reads a table with one question in each row, whether it came from a CSV file or a workbook.
import type { GapKey } from '../../engine/questions/question.js';
import type { Collector, ParsedQuestion, Remains } from '../collector.js';
import { isTrueFalse } from '../keys.js';
import { plainProse } from '../rich-text.js';
import { flaw } from '../skips.js';
import { readCards } from '../cards/cards.js';
import { inSpanish } from '../true-false.js';
import { typedKey } from '../typed-key.js';
import { alternatives, checkCell, keyAmong, noneRightKey, rightAndWrongKey } from './answers.js';
import type { Layout, Role } from './columns.js';
import type { Row, Table } from './rows.js';
import { sampleOf } from './sample.js';

/** Gives the name of the table's format. */
export function readTable(table: Table, layout: Layout, collector: Collector): string {
  const { rows, unit, delimiter } = table;
  const { t, rich } = collector;
  const { name, columns, start, hasHeader, width } = layout;
  collector.table ??= sampleOf(rows, layout);
  const cellsOf = ({ cells }: Row, role: Role) =>
    columns[role]?.map((column) => cells[column] ?? '') ?? [];
  const cellOf = (row: Row, role: Role) => cellsOf(row, role)[0] ?? '';

  function optionsOf(row: Row): string[] {
    if (columns.option) return cellsOf(row, 'option');
    const cell = cellOf(row, 'options');
    const separator = ['\n', '|', ';'].find((sign) => cell.includes(sign)) ?? ',';
    return cell.split(separator).map((option) => option.trim());
  }

  function keyOf(row: Row) {
    const type = cellOf(row, 'kind').toLowerCase();
    const answers = cellsOf(row, 'answer').filter(Boolean);
    const options = optionsOf(row);
    if (/open|poll|draw|essay|slide/.test(type)) flaw('unsupported', { kind: cellOf(row, 'kind') });
    const wrongs = cellsOf(row, 'wrong').filter(Boolean);
    const given = options.filter(Boolean);
    for (const text of [...answers, ...wrongs, ...given]) checkCell(text, cellOf(row, 'question'));
    const isTyped =
      /blank|typ/.test(type) ||
      (name === 'blooket' &&
        row.cells
          .slice(Math.max(...(columns.option ?? [])) + 1)
          .some((cell) => /^typing$/i.test(cell)));
    if (given.length && !isTyped) {
      if (countsFromZero && /^\d$/.test(answers[0] ?? '')) {
        flaw('fromZero');
        return noneRightKey(options, /check/.test(type));
      }
      // Several columns hold several positions, or else one answer said in two ways.
      const key = answers.every((each) => each.length === 1) ? answers.join() : answers[0]!;
      return keyAmong(options, key, name !== 'table', /check/.test(type));
    }
    const rights = given.length ? given : cellsOf(row, 'answer').flatMap(alternatives);
    if (!wrongs.length) return typedKey(rights, t, delimiter === ';');
    return rightAndWrongKey(rights, wrongs.length === 1 ? alternatives(wrongs[0]!) : wrongs);
  }

  /** A workbook stores a typed “verdadero” as TRUE, and shows it in its user's language. */
  function asShown(key: GapKey, { cells }: Row): GapKey {
    const isStored =
      !delimiter && layout.isSpanish && cells.some((cell) => /^(TRUE|FALSE)$/.test(cell));
    const isEnglish =
      key.kind === 'choice' && isTrueFalse(key) && /^(true|false)$/i.test(String(key.choices[0]));
    return isStored && isEnglish ? inSpanish(key, t) : key;
  }

  function readQuestion(row: Row): ParsedQuestion {
    const extraCells = row.cells.slice(width).filter((cell) => cell && !/^typing$/i.test(cell));
    if (delimiter && extraCells.length) flaw('extraCells');
    const prompt = plainProse(cellOf(row, 'question'));
    const image = cellOf(row, 'image');
    const picture = image && rich.picture(image, cellOf(row, 'alt'));
    if (!prompt.length && !image) flaw('noPrompt');
    const key = asShown(keyOf(row), row);
    const isUnmarked = key.kind === 'choice' && !key.right.length;
    return {
      prompt: picture ? [...prompt, { tag: 'div', children: picture }] : prompt,
      key,
      unplaced: [...(isUnmarked ? cellsOf(row, 'answer').filter(Boolean) : []), ...extraCells],
      explanation: plainProse(cellOf(row, 'explanation')),
      topic: cellOf(row, 'topic'),
      level: cellOf(row, 'level'),
      seconds: cellOf(row, 'seconds'),
    };
  }

  function remainsOf(row: Row): Remains {
    const listed = (texts: string[], isRight: boolean) =>
      texts.filter(Boolean).map((text) => ({ text, isRight }));
    const options = listed(optionsOf(row), false);
    const others = [
      ...listed(cellsOf(row, 'answer'), true),
      ...listed(cellsOf(row, 'wrong'), false),
    ];
    return { prompt: cellOf(row, 'question'), answers: options.length ? options : others };
  }

  const header = hasHeader && String(rows[start]!.cells);
  // Templates come with numbered rows, filled-in times, and a row of instructions.
  const isQuestion = (row: Row) =>
    String(row.cells) !== header &&
    !row.cells.every((cell) => /^(:?-{3,}:?)?$/.test(cell)) &&
    !/^text of the question/i.test(cellOf(row, 'question')) &&
    (['question', 'answer', 'option', 'wrong', 'term', 'definition'] as const).some((role) =>
      cellsOf(row, role).some(Boolean),
    );
  const body = rows.slice(start).filter(isQuestion);
  collector.expect(body.length);
  // A program's list may count from 0, and every key would then be one choice out.
  const keyed = body.filter((row) => optionsOf(row).some(Boolean));
  const countsFromZero =
    name === 'table' &&
    keyed.some((row) => cellOf(row, 'answer') === '0' && !optionsOf(row).includes('0')) &&
    !keyed.some((row) => Number(cellOf(row, 'answer')) === optionsOf(row).filter(Boolean).length);
  if (name === 'terms') {
    const cards = body.map((row) => ({
      number: row.number,
      sides: [cellOf(row, 'term'), cellOf(row, 'definition')],
    }));
    readCards(cards, table, collector);
    return name;
  }
  for (const row of body)
    collector.add(
      unit,
      row.number,
      () => readQuestion(row),
      () => remainsOf(row),
    );
  return name;
}
