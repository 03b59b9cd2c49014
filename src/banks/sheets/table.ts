import type { GapKey } from '../../engine/questions/question.js';
import type { Collector, Draft, Remains } from '../collector.js';
import { inSpanish, isTrueFalse } from '../keys.js';
import { flaw } from '../limits.js';
import { plain } from '../rich-text.js';
import { readCards } from '../terms.js';
import {
  alternatives,
  checkCell,
  keyAmong,
  noneRight,
  rightAndWrong,
  typedKey,
} from './answers.js';
import type { Layout, Role, Row } from './columns.js';

/** `delimiter` is absent for a workbook. */
export function readTable(rows: Row[], layout: Layout, into: Collector, delimiter?: string): void {
  const { t } = into;
  const { name, columns, at, width } = layout;
  const all = ({ cells }: Row, role: Role) =>
    columns[role]?.map((column) => cells[column] ?? '') ?? [];
  const one = (row: Row, role: Role) => all(row, role)[0] ?? '';

  function optionsOf(row: Row): string[] {
    if (columns.option) return all(row, 'option');
    const cell = one(row, 'options');
    const separator = ['\n', '|', ';'].find((sign) => cell.includes(sign)) ?? ',';
    return cell.split(separator).map((option) => option.trim());
  }

  function keyOf(row: Row) {
    const [type, answers, options] = [
      one(row, 'type').toLowerCase(),
      all(row, 'answer').filter(Boolean),
      optionsOf(row),
    ];
    if (/open|poll|draw|essay|slide/.test(type)) flaw('unsupported', { kind: one(row, 'type') });
    const [wrongs, given] = [all(row, 'wrong').filter(Boolean), options.filter(Boolean)];
    for (const text of [...answers, ...wrongs, ...given]) checkCell(text, one(row, 'question'));
    const isTyped =
      /blank|typ/.test(type) ||
      (name === 'blooket' &&
        row.cells.slice(Math.max(...columns.option!) + 1).some((cell) => /^typing$/i.test(cell)));
    if (given.length && !isTyped) {
      if (countsFromZero && /^\d$/.test(answers[0] ?? '')) {
        flaw('fromZero');
        return noneRight(options, /check/.test(type));
      }
      // Several columns hold several positions, or else one answer said in two ways.
      const key = answers.every((each) => each.length === 1) ? answers.join() : answers[0]!;
      return keyAmong(options, key, name !== 'table', /check/.test(type));
    }
    const rights = given.length ? given : all(row, 'answer').flatMap(alternatives);
    if (!wrongs.length) return typedKey(rights, t, delimiter === ';');
    return rightAndWrong(rights, wrongs.length === 1 ? alternatives(wrongs[0]!) : wrongs);
  }

  /** A workbook stores a typed “verdadero” as TRUE, and shows it in its user's language. */
  function asShown(key: GapKey, { cells }: Row): GapKey {
    const isStored =
      !delimiter && layout.isSpanish && cells.some((cell) => /^(TRUE|FALSE)$/.test(cell));
    const isEnglish =
      key.kind === 'choice' && isTrueFalse(key) && /^(true|false)$/i.test(String(key.choices[0]));
    return isStored && isEnglish ? inSpanish(key, t) : key;
  }

  function read(row: Row): Draft {
    const extraCells = row.cells.slice(width).filter((cell) => cell && !/^typing$/i.test(cell));
    if (delimiter && extraCells.length) flaw('extraCells');
    const [prompt, image] = [plain(one(row, 'question')), one(row, 'image')];
    const picture = image && into.rich.picture(image, one(row, 'alt'));
    if (!prompt.length && !image) flaw('noPrompt');
    const key = asShown(keyOf(row), row);
    const isUnmarked = key.kind === 'choice' && !key.right.length;
    return {
      prompt: picture ? [...prompt, { tag: 'div', children: picture }] : prompt,
      key,
      unplaced: [...(isUnmarked ? all(row, 'answer').filter(Boolean) : []), ...extraCells],
      explanation: plain(one(row, 'explanation')),
      ...{ topic: one(row, 'topic'), level: one(row, 'level'), seconds: one(row, 'seconds') },
    };
  }

  function salvage(row: Row): Remains {
    const listed = (texts: string[], isRight: boolean) =>
      texts.filter(Boolean).map((text) => ({ text, isRight }));
    const options = listed(optionsOf(row), false);
    const others = [...listed(all(row, 'answer'), true), ...listed(all(row, 'wrong'), false)];
    return { prompt: one(row, 'question'), answers: options.length ? options : others };
  }

  const header = String(rows[at]!.cells);
  // Templates come with numbered rows, filled-in times, and a row of instructions.
  const isQuestion = (row: Row) =>
    String(row.cells) !== header &&
    !row.cells.every((cell) => /^(:?-{3,}:?)?$/.test(cell)) &&
    !/^text of the question/i.test(one(row, 'question')) &&
    (['question', 'answer', 'option', 'wrong', 'term', 'definition'] as const).some((role) =>
      all(row, role).some(Boolean),
    );
  const body = rows.slice(at + 1).filter(isQuestion);
  into.expect(body.length);
  // A program's list may count from 0, and every key would then be one choice out.
  const keyed = body.filter((row) => optionsOf(row).some(Boolean));
  const countsFromZero =
    name === 'table' &&
    keyed.some((row) => one(row, 'answer') === '0' && !optionsOf(row).includes('0')) &&
    !keyed.some((row) => Number(one(row, 'answer')) === optionsOf(row).filter(Boolean).length);
  if (name !== 'terms')
    return body.forEach((row) =>
      into.add(
        'row',
        row.number,
        () => read(row),
        () => salvage(row),
      ),
    );
  readCards(
    body.map((row) => ({ number: row.number, sides: [one(row, 'term'), one(row, 'definition')] })),
    'row',
    '',
    into,
    { mayHaveHeader: false },
  );
}
