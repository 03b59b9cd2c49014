// Makes the key of one row's question.
import type { GapKey } from '../../engine/questions/question.js';
import type { Translator } from '../../engine/translator.js';
import { choiceKey, isTrueFalse, textKey } from '../keys.js';
import { checkChoiceCount, doubt, flaw } from '../skips.js';
import { inSpanish, trueFalseKey } from '../true-false.js';
import { typedKey } from '../typed-key.js';
import { rightPlaces } from './answers.js';
import {
  asksForDate,
  checkChoice,
  checkNotFraction,
  isFilled,
  proseOf,
  type RowCells,
} from './cells.js';
import { alternatives, readingsOf } from './key-readings.js';
import type { KeyedRow, TableKeyStyle } from './key-style.js';
import { optionsOf, unmarked } from './options.js';
import type { Cell } from './rows.js';
import { TABLE_DOUBTS } from './wording.js';

const withoutSpaces = (text: string) => text.replace(/\s/g, '');

export interface KeyContext {
  t: Translator;
  style: TableKeyStyle;
  /** It is absent for a workbook. */
  delimiter?: string;
}

const UNMARKABLE_KINDS = /open|poll|draw|essay|slide/;
/** Their choices are all right, in some arrangement that no two sites write alike. */
const ARRANGED_KINDS = /^(re)?order|^match|^sequenc/;
const KINDS_KEPT_AS_WRITTEN = ['text', 'expression', 'quantity', 'date'];
const TRUE_FALSE_KIND = /^(true\W{0,3}(or )?false|t\W?f|boolean)$/;

const textsOf = (cells: Cell[]) => cells.map(({ text }) => text);

function split(cell: Cell): Cell[] {
  const texts = alternatives(cell.text);
  return texts.length === 1 ? [cell] : texts.map((text) => ({ text }));
}

/** Several columns hold several positions, or else one answer said in two ways. */
function keyIn(cells: RowCells): string {
  const answers = textsOf(cells.filled('answer'));
  return answers.every(({ length }) => length === 1) ? answers.join() : answers[0]!;
}

export const keyedRow = (cells: RowCells): KeyedRow => ({
  options: textsOf(optionsOf(cells)),
  key: keyIn(cells),
});

function keyOfChoices(choices: Cell[], right: number[], several = false): GapKey {
  checkChoiceCount(choices.filter(isFilled).length);
  textsOf(choices).forEach(checkChoice);
  return choiceKey(
    choices.flatMap((cell, at) =>
      isFilled(cell) ? { text: proseOf(cell), isRight: right.includes(at) } : [],
    ),
    several || right.length > 1,
  );
}

function keyAmongOptions(cells: RowCells, style: TableKeyStyle, several: boolean): GapKey {
  const options = optionsOf(cells);
  checkChoiceCount(options.filter(isFilled).length);
  const key = keyIn(cells);
  const starred = key ? undefined : unmarked(options);
  if (starred) return keyOfChoices(starred.options, starred.right, several);
  const texts = textsOf(options);
  if (cells.hasVariables && key.includes('[[') && !texts.includes(key)) {
    const at = texts.map(withoutSpaces).indexOf(withoutSpaces(key));
    if (at >= 0) return keyOfChoices(options, [at], several);
    // Which of the options it is will be known only when it is dealt.
    return keyOfChoices([{ text: key }, ...options], [0], several);
  }
  const readings = readingsOf(texts, key, style);
  const { byPosition, byText } = readings;
  const usual = style.usual && readings[style.usual];
  if (usual && byPosition && byText && String(byPosition) !== String(byText)) {
    doubt(TABLE_DOUBTS.likeOtherKeys, {
      text: key,
      choice: usual.map((at) => texts[at]).join(', '),
    });
    return keyOfChoices(options, usual, several);
  }
  return keyOfChoices(options, rightPlaces(texts, key, readings), several);
}

function keyToType(rights: Cell[], kind: string, prompt: string, context: KeyContext): GapKey {
  const { t, delimiter } = context;
  const [first = ''] = textsOf(rights);
  if (TRUE_FALSE_KIND.test(kind) && /^([tf10yn]|yes|no)$/i.test(first))
    return trueFalseKey(/^[t1y]/i.test(first), t);
  const wantsDate = kind === 'date' || asksForDate(prompt);
  const answers = rights.map(({ text, exact, asDate }) =>
    kind === 'text' ? text : ((wantsDate ? asDate : undefined) ?? exact ?? text),
  );
  return KINDS_KEPT_AS_WRITTEN.includes(kind)
    ? textKey(answers)
    : typedKey(answers, t, delimiter === ';');
}

/** Blooket marks a question to be typed in a column that has no header. */
function isBlooketTyping({ row, layout }: RowCells): boolean {
  const afterOptions = row.cells.slice(Math.max(0, ...(layout.columns.option ?? [])) + 1);
  return layout.name === 'blooket' && afterOptions.some((cell) => /^typing$/i.test(cell));
}

function keyAsStored(cells: RowCells, context: KeyContext): GapKey {
  const kind = cells.text('kind').toLowerCase();
  const prompt = cells.text('question');
  const options = optionsOf(cells).filter(isFilled);
  const answers = cells.filled('answer');
  const wrongs = cells.filled('wrong');
  if (UNMARKABLE_KINDS.test(kind) || (options.length && ARRANGED_KINDS.test(kind)))
    flaw('unsupported', { kind: cells.text('kind') });
  if (kind !== 'date' && !asksForDate(prompt))
    for (const { text } of [...answers, ...wrongs, ...options]) checkNotFraction(text);

  const isTyped = /blank|typ/.test(kind) || isBlooketTyping(cells);
  if (options.length && !isTyped) return keyAmongOptions(cells, context.style, /check/.test(kind));
  const rights = options.length ? options : answers.flatMap(split);
  if (!wrongs.length && cells.hasVariables) return textKey(textsOf(rights));
  if (!wrongs.length) return keyToType(rights, kind, prompt, context);
  const others = wrongs.length === 1 ? split(wrongs[0]!) : wrongs;
  return keyOfChoices([...rights, ...others], [...rights.keys()]);
}

export function keyOf(cells: RowCells, context: KeyContext): GapKey {
  const key = keyAsStored(cells, context);
  // A workbook stores a typed “verdadero” as TRUE, and shows it in its user's language.
  const isStored =
    !context.delimiter &&
    cells.layout.isSpanish &&
    cells.row.cells.some((cell) => /^(TRUE|FALSE)$/.test(cell));
  const isEnglish =
    key.kind === 'choice' && isTrueFalse(key) && /^(true|false)$/i.test(String(key.choices[0]));
  return isStored && isEnglish ? inSpanish(key, context.t) : key;
}
