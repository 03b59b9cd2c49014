import { checkTopic } from './check-topic.js';
import { isClose, onlyNumber, simplestFraction } from './search.js';

checkTopic('decimals', {
  'compare-decimals':
    ({ numbers: [bound] }) =>
    (choice) =>
      Number(choice) > bound,
  'add-decimals': ({ numbers: [a, b] }) =>
    onlyNumber((sum) => isClose(sum - b, a), { most: 10, places: 2 }),
  'to-decimal': ({ numbers: [top, bottom] }) =>
    onlyNumber((value) => isClose(value * bottom, top), { most: 1, places: 3 }),
  'to-fraction': ({ numbers: [value] }) => simplestFraction(value),
  'multiply-decimals': ({ numbers: [a, b] }) =>
    onlyNumber((product) => isClose(product / b, a), { most: 2, places: 3 }),
  'divide-decimals': ({ numbers: [a, b] }) => onlyNumber((result) => isClose(result * b, a)),
  'recurring-decimal': ({ text }) =>
    simplestFraction(Number(`0.${/\.(\d+)…/.exec(text)[1].repeat(3)}`)),
});
