// The key of a question whose answer is a number, with any doubts about how its file wrote that.
import type Fraction from 'fraction.js';
import {
  formatExact,
  keyOfNumbers,
  numbersOf,
  parseExact,
  type NumberAnswer,
} from '../engine/questions/amount-keys.js';
import { AMBIGUOUS_COMMA } from '../engine/questions/marking/numeral.js';
import type { ChoiceKey, MathsKey, QuantityKey, Range } from '../engine/questions/question.js';
import { keyAsWritten } from './keys.js';
import { LIMITS } from './limits.js';
import { doubt, flaw } from './skips.js';
import { SKIPS, DOUBTS } from './wording.js';

/** Matches a mixed number, a fraction, or a decimal with a point or a comma and perhaps an exponent. */
export const NUMBER =
  /^[-+−]?(\d{1,30} \d{1,9}\/\d{1,9}|\d{1,30}\/\d{1,9}|(\d{1,30}([.,]\d{0,30})?|[.,]\d{1,30})(e[-+]?\d{1,2})?)$/i;

function textOfNumber(answer: NumberAnswer): string {
  if ('least' in answer) return `${answer.least}..${answer.most}`;
  return Number(answer.tolerance ?? 0) === 0
    ? answer.value
    : `${answer.value} ± ${answer.tolerance}`;
}

/**
 * Gives the reader of one key's numbers, and warns of any that could be two. Where another of them
 * has a decimal comma, so has `3,142`.
 */
function readerFor(texts: string[], isKnownToHaveCommas: boolean): (text: string) => Fraction {
  const hasDecimalComma = (text: string) =>
    /^[^,.]*,\d+$/.test(text) && !AMBIGUOUS_COMMA.test(text);
  const hasCommas = isKnownToHaveCommas || texts.some(hasDecimalComma);
  const read = (text: string) =>
    parseExact(hasCommas && AMBIGUOUS_COMMA.test(text.trim()) ? text.replace(',', '.') : text)!;
  for (const text of texts) {
    const mayBeThousands = AMBIGUOUS_COMMA.test(hasCommas ? text.replace('.', ',') : text);
    if (mayBeThousands)
      doubt(DOUBTS.readAs, {
        doubt: SKIPS.twoNumbers.with({ text }),
        text: formatExact(read(text)),
      });
  }
  return read;
}

/** As in Moodle, an answer in this unit is the key times `multiplier`. The first is the key's own. */
export interface Unit {
  name: string;
  multiplier: string;
  /** It is written before the number, as money is. */
  isBefore?: boolean;
}

function withUnits(key: MathsKey, [own, ...rest]: Unit[]): MathsKey | QuantityKey {
  if (!own) return key;
  const ranges = key.within ?? [[key.expected, key.expected]];
  const others = rest.slice(0, LIMITS.choices).flatMap(({ name, multiplier }) => {
    const factor = parseExact(multiplier)?.abs();
    const scaled = (range: Range) => range.map((end) => formatExact(factor!.mul(end))) as Range;
    return factor ? { name, within: ranges.map(scaled) } : [];
  });
  const unit = { name: own.name, ...(own.isBefore && { isBefore: true }) };
  return { ...key, kind: 'quantity', unit, ...(others.length && { others }) };
}

export function numberKey(
  given: NumberAnswer[],
  units: Unit[] = [],
  hasDecimalCommas = false,
): MathsKey | QuantityKey | ChoiceKey {
  const answers = given.slice(0, LIMITS.choices);
  if (!answers.length) {
    flaw('noAnswer');
    return keyAsWritten([]);
  }
  const { value } = answers[0]!;
  const texts = [...answers.flatMap(numbersOf), value || '0'].map((text) =>
    text.trim().replace('−', '-'),
  );
  const unreadable = texts.find((text) => !parseExact(text));
  if (unreadable !== undefined) {
    flaw('notANumber', { text: unreadable });
    return keyAsWritten(answers.map(textOfNumber));
  }
  return withUnits(keyOfNumbers(answers, readerFor(texts, hasDecimalCommas)), units);
}
