// Finds the ways in which a key can name choices: by their positions, or by what they say.
import { indexOfLetter } from '../keys.js';
import { LIMITS } from '../limits.js';

/** Each is the places of the choices that the key names, if it can be read in that way. */
export interface KeyReadings {
  byPosition?: number[];
  byText?: number[];
}

/** How a file's keys are written. */
export interface KeyStyle {
  /** The file's format says that a key is a position wherever it can be one. */
  isAlwaysPosition?: boolean;
  /** The number of the first choice. */
  first?: 0 | 1;
}

const NUMBER = /^[-−+]?(\d{1,20}([.,]\d{1,20})?|\.\d{1,20})$/;
/** These could be thousands, so they are the same only if they are spelt the same. */
const GROUPED = /^[-−+]?[1-9]\d{0,2},\d{3}$/;
const LABELLED = /^\(?([a-h])[.):]\s*([^]+)$/i;

/** Splits a cell at each `|`, unless that leaves an empty part, as `|x|` is one answer. */
export function alternatives(cell: string): string[] {
  const parts = cell.split('|').map((part) => part.trim());
  return parts.every(Boolean) ? parts : [cell].filter(Boolean);
}

const numberIn = (text: string) =>
  NUMBER.test(text) && !GROUPED.test(text) ? Number(text.replace(',', '.').replace('−', '-')) : NaN;

/** A choice may begin with its own letter, which a key that repeats the choice leaves out. */
function withoutLabel(option: string, at: number): string {
  const [, letter = '', text = ''] = LABELLED.exec(option) ?? [];
  return indexOfLetter(letter) === at ? text : option;
}

/** Makes a function that gives a text's place among the choices, or else -1. */
function finderIn(options: string[]): (text: string) => number {
  const lowered = options.map((option) => option.toLowerCase());
  const unlabelled = lowered.map(withoutLabel);
  const numbers = options.map(numberIn);
  return (text) =>
    [
      options.indexOf(text),
      lowered.indexOf(text.toLowerCase()),
      numbers.indexOf(numberIn(text)),
      // A lone sign is far more likely a position than the rest of a labelled choice.
      text.length > 1 ? unlabelled.indexOf(text.toLowerCase()) : -1,
    ].find((at) => at >= 0) ?? -1;
}

/** A spreadsheet can turn the positions `2,4` into the decimal 2.4, but among numbers it is a number. */
function isDecimalAmong(options: string[], key: string): boolean {
  if (/^\d+\.\d+$/.test(key)) return options.some((option) => /\d/.test(option));
  return /^\d+,\d+$/.test(key) && options.some((option) => /^\d+,\d+$/.test(option));
}

function positionsIn(options: string[], key: string, first: number): number[] | undefined {
  const positions = key
    .replace(/\b(option|opci[oó]n|answer|choice)[ _]?(?=\w\b)/gi, '')
    .split(/[\s,;.&|()[\]]+/)
    .filter((mark) => mark && mark !== 'and')
    .map((mark) => (/^[a-h]$/i.test(mark) ? indexOfLetter(mark) : Number(mark) - first));
  return positions.length && positions.every((at) => options[at]) ? positions : undefined;
}

export function readingsOf(
  options: string[],
  key: string,
  { isAlwaysPosition = false, first = 1 }: KeyStyle = {},
): KeyReadings {
  if (!key) return {};
  const find = finderIn(options);
  // A key such as `B) Paris` gives a position and a text, which must agree.
  const [, letter = '', words] = LABELLED.exec(key) ?? [];
  if (words && find(words) === indexOfLetter(letter)) return { byText: [find(words)] };

  const texts = alternatives(key);
  if (texts.length > LIMITS.choices) return {};
  const byText = [[find(key)], texts.map(find)].find((found) => !found.includes(-1));
  // Some programs write every number with a point, and so the position 2 as 2.0.
  const marks = key.replace(/^(\d)\.0+$/, '$1');
  const isNumber = (marks !== key && byText) || isDecimalAmong(options, marks);
  const byPosition = isAlwaysPosition || !isNumber ? positionsIn(options, marks, first) : undefined;
  return isAlwaysPosition && byPosition ? { byPosition } : { byPosition, byText };
}
