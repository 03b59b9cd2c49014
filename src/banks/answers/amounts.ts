// Makes the key of a number or a quantity from answers as a teacher types them, such as `3.1 ± 0.1 m`.
import { AMBIGUOUS_COMMA } from '../../engine/questions/marking/numeral.js';
import { partsOf, type Parts } from '../../engine/questions/marking/own/amount.js';
import { LONGEST_ANSWER } from '../../engine/questions/marking/tidy.js';
import type { MathsKey, QuantityKey, Unit } from '../../engine/questions/question.js';
import { numberKey, parseExact, type NumberAnswer } from '../number-key.js';

export interface Amount {
  answer: NumberAnswer;
  /** Such as the x of `x = 4`. */
  label?: string;
  unit?: Unit;
}

const raised = (power: string) =>
  power.replace(/[-\d]/g, (sign) => '⁻⁰¹²³⁴⁵⁶⁷⁸⁹'['-0123456789'.indexOf(sign)]!);

const unitShown = (name: string) =>
  name.replace(/\^\(?(-?\d)\)?/g, (_, power: string) => raised(power));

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

/** A number with no unit is in the first unit that is given. Each amount must be one that `amountIn` gave. */
export function amountsKey(
  amounts: Amount[],
  texts: string[],
  hasDecimalCommas = false,
): MathsKey | QuantityKey {
  const unit = amounts.find((amount) => amount.unit)?.unit;
  const nameOf = (amount: Amount) => (amount.unit ?? unit)?.name;
  const keyIn = (name?: string) =>
    numberKey(
      amounts.filter((amount) => nameOf(amount) === name).map(({ answer }) => answer),
      [],
      hasDecimalCommas,
    ) as MathsKey;
  const key = keyIn(unit?.name);
  // A decimal comma is shown as a point, and must never be read again as thousands.
  const withPoint = (text: string) => {
    const isDecimal = /^-?\d+,\d+$/.test(text) && !AMBIGUOUS_COMMA.test(text);
    return isDecimal || (hasDecimalCommas && /^\D*\d+,\d{3}(?![\d,.])/.test(text))
      ? text.replace(',', '.')
      : text;
  };
  const written = texts.map(withPoint);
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
