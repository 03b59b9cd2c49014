import { checkTopic } from './check-topic.js';
import { printedValue, range } from './number-solvers.js';

checkTopic('negative-numbers', {
  'order-negatives':
    ({ numbers: [low, high] }) =>
    (choice) =>
      range(low, high).includes(Number(choice)),
  'rise-and-fall': ({ text, numbers: [start, change] }) =>
    range(1, change).reduce((at) => (text.includes('rises') ? at + 1 : at - 1), start),
  'temperature-gap': ({ numbers: [night, noon] }) => range(night + 1, noon).length,
  'add-negatives': printedValue,
  'subtract-negatives': printedValue,
  'multiply-negatives': printedValue,
  'square-negatives': printedValue,
});
