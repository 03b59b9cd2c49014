import { checkTopic } from './check-topic.js';
import { missingNumber, printedValue, range, theOnly } from './number-solvers.js';

const byAdding = ({ numbers: [a, b] }) => range(1, b).reduce((sum) => sum + a, 0);

function bySubtracting({ numbers: [total, divisor] }) {
  let [times, left] = [0, total];
  for (; left >= divisor; left -= divisor) times++;
  return [times, left];
}

checkTopic('times-tables', {
  'multiply-facts': byAdding,
  'divide-facts': printedValue,
  'missing-dividend': ({ text }) => [missingNumber(text, 150)],
  'multiply-tens': byAdding,
  remainders: bySubtracting,
  'equal-products': ({ text }) => [missingNumber(text, 50)],
  'remainder-story': ({ numbers: [size, people] }) =>
    theOnly(range(1, 20), (count) => count * size >= people && (count - 1) * size < people),
});
