import { checkTopic } from './check-topic.js';
import { isClose, onlyNumber, sumOf } from './search.js';

/** The mean is the point about which the values balance. */
const balancesAt = (values, point) => isClose(sumOf(values.map((value) => value - point)), 0);
const meanOf = (values) => onlyNumber((mean) => balancesAt(values, mean), { most: 30, places: 1 });

/** Crosses out the largest and the smallest, until one or two are left. */
function medianOf(values) {
  if (values.length <= 2) return meanOf(values);
  const ends = [Math.min(...values), Math.max(...values)];
  return medianOf(values.filter((value) => !ends.includes(value)));
}

checkTopic('averages', {
  'find-mode': ({ numbers }) => {
    const countOf = (value) => numbers.filter((each) => each === value).length;
    const most = Math.max(...numbers.map(countOf));
    return onlyNumber((value) => countOf(value) === most, { most: 30 });
  },
  'find-range': ({ numbers }) => Math.max(...numbers.flatMap((a) => numbers.map((b) => a - b))),
  'find-median': ({ numbers }) => medianOf(numbers),
  'find-mean': ({ numbers }) => meanOf(numbers),
  'even-median': ({ numbers }) => medianOf(numbers),
  'reverse-mean': ({ numbers: [mean, ...known] }) =>
    onlyNumber((fourth) => balancesAt([...known, fourth], mean), { most: 50 }),
  'frequency-mean': ({ numbers }) =>
    meanOf([0, 2, 4].flatMap((at) => Array(numbers[at]).fill(numbers[at + 1]))),
});
