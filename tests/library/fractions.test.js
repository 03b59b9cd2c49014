import { checkTopic } from './check-topic.js';
import { isClose, onlyNumber, simplestFraction, upTo } from './search.js';

checkTopic('fractions', {
  'equal-fractions': ({ numbers: [a, b, bottom] }) => onlyNumber((top) => top * b === a * bottom),
  'cancel-fraction': ({ numbers: [top, bottom] }) => simplestFraction(top / bottom),
  // Of every `bottom` things in a row, the first `top` are counted.
  'fraction-of': ({ numbers: [top, bottom, amount] }) =>
    upTo(amount).filter((thing) => thing % bottom < top).length,
  'mixed-numbers': ({ numbers: [wholes, a, b, bottom] }) =>
    onlyNumber((top) => isClose(top / bottom, wholes + a / b)),
  'add-fractions': ({ text, numbers: [a, b, c, d] }) =>
    simplestFraction(text.includes('+') ? a / b + c / d : a / b - c / d),
  'multiply-fractions': ({ numbers: [a, b, c, d] }) => simplestFraction((a / b) * (c / d)),
  'divide-fractions': ({ numbers: [a, b, c, d] }) => simplestFraction(a / b / (c / d)),
});
