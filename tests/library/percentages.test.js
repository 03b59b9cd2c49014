import { checkTopic } from './check-topic.js';
import { isClose, onlyNumber } from './search.js';

const changedBy = (amount, percent) => amount + (amount / 100) * percent;

checkTopic('percentages', {
  'to-percentage': ({ numbers: [value] }) => onlyNumber((percent) => isClose(percent / 100, value)),
  'percent-of': ({ numbers: [percent, amount] }) =>
    onlyNumber((part) => isClose(part / amount, percent / 100)),
  'percent-score': ({ numbers: [score, total] }) =>
    `${onlyNumber((percent) => percent * total === 100 * score)}%`,
  'new-price': ({ text, numbers: [price, percent] }) => {
    const wanted = text.includes('goes up') ? 100 + percent : 100 - percent;
    return `£${onlyNumber((after) => isClose((100 * after) / price, wanted))}`;
  },
  'percent-change': ({ text, numbers: [before, after] }) =>
    onlyNumber((percent) =>
      isClose(changedBy(before, text.includes('increase') ? percent : -percent), after),
    ),
  'reverse-percent': ({ numbers: [percent, price] }) =>
    onlyNumber((original) => isClose(changedBy(original, -percent), price)),
  'compound-change': ({ text, numbers: [start, percent, years] }) =>
    Array(years)
      .fill(text.includes('gains') ? percent : -percent)
      .reduce(changedBy, start)
      .toFixed(2),
});
