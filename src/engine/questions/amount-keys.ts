// Makes the key of a number or a quantity from answers as a teacher types them, such as
// `3.1 ± 0.1 m`. Its ranges are worked out in exact fractions.
import Fraction from 'fraction.js';
import { AMBIGUOUS_COMMA, readNumeral } from './marking/numeral.js';
import { partsOf, tidyAmount, type Parts } from './marking/own/amount.js';
import { LONGEST_ANSWER } from './marking/tidy.js';
import type { MathsKey, QuantityKey, Range, Unit } from './question.js';
import { raised } from './raised.js';

const MOST_DECIMALS = 200;

/** Gives nothing for text that is not one number. `12,500` is read as thousands. */
export function parseExact(text: string): Fraction | undefined {
  // Most are whole numbers, and a large file has tens of thousands.
  if (/^\d{1,15}$/.test(text)) return new Fraction(Number(text));
  if (text.length > LONGEST_ANSWER || !/\p{N}/u.test(text)) return undefined;
  return readNumeral(tidyAmount(text).toLowerCase())?.value;
}

/** Gives a decimal where there is one that ends, and otherwise a fraction. */
export function formatExact(value: Fraction): string {
  const decimal =
    10n ** BigInt(MOST_DECIMALS) % value.d ? undefined : value.toString(MOST_DECIMALS);
  return decimal ?? value.toFraction();
}

export type NumberAnswer =
  { value: string; tolerance?: string } | { value?: string; least: string; most: string };

export const numbersOf = (answer: NumberAnswer) =>
  'least' in answer ? [answer.least, answer.most] : [answer.value, answer.tolerance || '0'];

export interface Amount {
  answer: NumberAnswer;
  /** Such as the x of `x = 4`. */
  label?: string;
  unit?: Unit;
}

const unitShown = (name: string) =>
  name.replace(/\^\(?(-?\d)\)?/g, (_, power: string) => raised(power));

export function withUnit(text: string, unit?: Unit): string {
  if (!unit) return text;
  if (unit.isBefore) return unit.name + text;
  return /^[%°]/.test(unit.name) ? text + unit.name : `${text} ${unit.name}`;
}

/** Reads a number, one with a tolerance, or a range, with any label and unit. */
export function amountIn(text: string): Amount | undefined {
  if (text.length > LONGEST_ANSWER || !/\p{N}/u.test(text)) return undefined;
  const [first = '', sign, second = '', more] = text.split(/(±|\+\/?-|\.\.)/);
  const pieces = sign ? [first, second] : [first];
  if (more || !pieces.every((piece) => /\p{N}/u.test(piece))) return undefined;
  const [start, end = start] = pieces.map(partsOf);
  // No price has three decimal places, so the comma of £1,250 is in no doubt.
  const numberIn = ({ number }: Parts) =>
    start!.isUnitBefore && AMBIGUOUS_COMMA.test(number) ? number.replace(',', '') : number;
  const [value, other] = [numberIn(start!), numberIn(end!)];
  // Such as `(1,2)`, which is a point.
  if (value.startsWith('(')) return undefined;
  const name = start!.unit ?? end!.unit;
  // A tolerance in another unit, such as a percentage, is not read.
  if (!parseExact(value) || !parseExact(other) || (end!.unit ?? name) !== name) return undefined;
  if (sign && sign !== '..' && end!.unit === '%' && !start!.unit) return undefined;
  const unit = name && { name: unitShown(name), ...(start!.isUnitBefore && { isBefore: true }) };
  const answer =
    sign === '..' ? { least: value, most: other } : { value, tolerance: sign && other };
  return { answer, label: start!.label, ...(unit && { unit }) };
}

/** There must be an answer, and `read` must be able to read every number. */
export function keyOfNumbers(
  answers: NumberAnswer[],
  read = (text: string) => parseExact(text)!,
): MathsKey {
  const { value } = answers[0]!;
  const ranges = answers.map((answer) => {
    if ('least' in answer)
      return [read(answer.least), read(answer.most)].sort((a, b) => a.compare(b));
    const tolerance = read(answer.tolerance || '0').abs();
    return [read(answer.value).sub(tolerance), read(answer.value).add(tolerance)];
  });
  const middle = value ? read(value) : ranges[0]![0]!.add(ranges[0]![1]!).div(2);
  const within = ranges.map((range) => range.map(formatExact) as Range);
  const expected = value?.includes('/') ? middle.toFraction() : formatExact(middle);
  const isExact = within.flat().every((end) => end === formatExact(middle));
  return { kind: 'number', expected, ...(!isExact && { within }) };
}

/** A number with no unit is in the first unit that is given. Each amount must be one that `amountIn` gave. */
export function keyOfAmounts(
  amounts: Amount[],
  written: string[],
  keyOf: (answers: NumberAnswer[]) => MathsKey = keyOfNumbers,
): MathsKey | QuantityKey {
  const unit = amounts.find((amount) => amount.unit)?.unit;
  const nameOf = (amount: Amount) => (amount.unit ?? unit)?.name;
  const keyIn = (name?: string) =>
    keyOf(amounts.filter((amount) => nameOf(amount) === name).map(({ answer }) => answer));
  const key = keyIn(unit?.name);
  const isPlainRange =
    !unit &&
    !amounts[0]!.label &&
    amounts.some(({ answer }) => 'least' in answer || answer.tolerance);
  const saysMore = !isPlainRange && String(written) !== key.expected;
  if (!unit) return { ...key, ...(saysMore && { written }) };
  const otherNames = [...new Set(amounts.map(nameOf))].filter((name) => name !== unit.name);
  const others = otherNames.map((name) => {
    const { expected, within } = keyIn(name);
    return { name: name!, within: within ?? [[expected, expected] as [string, string]] };
  });
  return { ...key, kind: 'quantity', written, unit, ...(others.length && { others }) };
}
