import assert from 'node:assert/strict';
import { checkTopic } from './check-topic.js';
import { evaluate, printedValue, range, sumsIn, theOnly, tidied } from './number-solvers.js';

const COLUMNS = {
  thousands: 1000,
  hundreds: 100,
  tens: 10,
  ones: 1,
  tenths: 0.1,
  hundredths: 0.01,
};

/** Every other digit is turned to zero. */
function worthOfDigit({ numbers: [digit, number] }) {
  const figures = [...String(number)];
  const kept = theOnly(range(0, figures.length - 1), (at) => figures[at] === String(digit));
  return Number(figures.map((each, at) => (at === kept || each === '.' ? each : 0)).join(''));
}

checkTopic('place-value', {
  'digit-value': worthOfDigit,
  'build-a-number': ({ text }) =>
    ['thousands', 'hundreds', 'tens', 'ones']
      .map((column) => new RegExp(`(\\d) ${column}`).exec(text)?.[1] ?? 0)
      .join(''),
  'more-or-less': ({ text, numbers: [jump, start] }) =>
    range(1, jump).reduce((at) => (text.includes('more') ? at + 1 : at - 1), start),
  'move-digits': printedValue,
  'decimal-digit': worthOfDigit,
  regrouping({ text, numbers: [number] }) {
    const size = COLUMNS[/many (\w+)/.exec(text)[1]];
    return theOnly(range(1, 1000), (count) => tidied(count * size) === number);
  },
  'related-facts'({ text }) {
    const [known, product, asked] = sumsIn(text).map(evaluate);
    assert.equal(known, product);
    return asked;
  },
});
