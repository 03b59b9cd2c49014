import { checkTopic } from './check-topic.js';
import { evaluate, missingNumber, printedValue, range, sumsIn, theOnly } from './number-solvers.js';
import { simplestFraction } from './search.js';

checkTopic('powers', {
  'power-value': ({ numbers: [base, power] }) => evaluate(Array(power).fill(base).join(' × ')),
  'square-roots': ({ numbers: [square] }) =>
    theOnly(range(1, 200), (each) => each * each === square),
  'estimate-root': ({ numbers: [number] }) =>
    theOnly(range(1, 20), (each) => Math.abs(Math.sqrt(number) - each) <= 0.5),
  'index-laws': ({ text }) => missingNumber(text, 20),
  'power-of-power': ({ text }) => missingNumber(text, 50),
  'negative-powers': ({ text }) => simplestFraction(evaluate(sumsIn(text)[0])),
  'fractional-powers': printedValue,
});
