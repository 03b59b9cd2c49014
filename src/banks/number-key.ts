// The key of a question whose answer is a number. Its ranges are worked out in exact fractions.
import Fraction from 'fraction.js';
import type { ChoiceKey, TypedKey } from '../engine/questions/question.js';
import { keyAsWritten } from './keys.js';
import { LIMITS } from './limits.js';
import { flaw } from './skips.js';

const MOST_DECIMALS = 200;

/** Matches a mixed number, a fraction, or a decimal with a point or a comma and perhaps an exponent. */
export const NUMBER =
  /^[-+−]?(\d{1,30} \d{1,9}\/\d{1,9}|\d{1,30}\/\d{1,9}|(\d{1,30}([.,]\d{0,30})?|[.,]\d{1,30})(e[-+]?\d{1,2})?)$/i;

const isNumber = (text: string) => NUMBER.test(text.trim()) && !/\/0+$/.test(text.trim());

function parseExact(text: string): Fraction {
  const [digits = '', power = 0] = text
    .trim()
    .replace('−', '-')
    .replace(',', '.')
    .replace(/^\+|\.$/g, '')
    .split(/e/i);
  return new Fraction(digits).mul(new Fraction(10).pow(Number(power)));
}

/** Gives a decimal where there is one that ends, and otherwise a fraction. */
function formatExact(value: Fraction): string {
  const decimal =
    10n ** BigInt(MOST_DECIMALS) % value.d ? undefined : value.toString(MOST_DECIMALS);
  return decimal ?? value.toFraction();
}

export type NumberAnswer =
  { value: string; tolerance?: string } | { value?: string; least: string; most: string };

const numbersOf = (answer: NumberAnswer) =>
  'least' in answer ? [answer.least, answer.most] : [answer.value, answer.tolerance || '0'];

function textOfNumber(answer: NumberAnswer): string {
  if ('least' in answer) return `${answer.least}..${answer.most}`;
  return Number(answer.tolerance ?? 0) === 0
    ? answer.value
    : `${answer.value} ± ${answer.tolerance}`;
}

/** As in Moodle, an answer in this unit is the key times `multiplier`. The first is the key's own. */
export interface Unit {
  name: string;
  multiplier: string;
  /** It is written before the number, as money is. */
  isBefore?: boolean;
}

export function numberKey(answers: NumberAnswer[], units: Unit[] = []): TypedKey | ChoiceKey {
  void units;
  if (!answers.length) {
    flaw('noAnswer');
    return keyAsWritten([]);
  }
  const texts = [...answers.slice(0, LIMITS.choices).flatMap(numbersOf), answers[0]!.value || '0'];
  const unreadable = texts.find((text) => !isNumber(text));
  if (unreadable !== undefined) {
    flaw('notANumber', { text: unreadable });
    return keyAsWritten(answers.map(textOfNumber));
  }
  const ranges = answers.slice(0, LIMITS.choices).map((answer) => {
    if ('least' in answer)
      return [parseExact(answer.least), parseExact(answer.most)].sort((a, b) => a.compare(b));
    const value = parseExact(answer.value);
    const tolerance = parseExact(answer.tolerance || '0').abs();
    return [value.sub(tolerance), value.add(tolerance)];
  });
  const { value } = answers[0]!;
  const middle = value ? parseExact(value) : ranges[0]![0]!.add(ranges[0]![1]!).div(2);
  const within = ranges.map((range) => range.map(formatExact) as [string, string]);
  const expected = value?.includes('/') ? middle.toFraction() : formatExact(middle);
  const isExact = within.flat().every((end) => end === formatExact(middle));
  return { kind: 'number', expected, ...(!isExact && { within }) };
}
