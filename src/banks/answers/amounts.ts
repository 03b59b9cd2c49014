// Makes the key of a number or a quantity from a file's answers, whose commas may be decimal ones.
import { keyOfAmounts, type Amount } from '../../engine/questions/amount-keys.js';
import { AMBIGUOUS_COMMA } from '../../engine/questions/marking/numeral.js';
import type { MathsKey, QuantityKey } from '../../engine/questions/question.js';
import { numberKey } from '../number-key.js';

export function amountsKey(
  amounts: Amount[],
  texts: string[],
  hasDecimalCommas = false,
): MathsKey | QuantityKey {
  // A decimal comma is shown as a point, and must never be read again as thousands.
  const withPoint = (text: string) => {
    const isDecimal = /^-?\d+,\d+$/.test(text) && !AMBIGUOUS_COMMA.test(text);
    return isDecimal || (hasDecimalCommas && /^\D*\d+,\d{3}(?![\d,.])/.test(text))
      ? text.replace(',', '.')
      : text;
  };
  return keyOfAmounts(
    amounts,
    texts.map(withPoint),
    (answers) => numberKey(answers, [], hasDecimalCommas) as MathsKey,
  );
}
