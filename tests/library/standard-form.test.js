import { checkTopic } from './check-topic.js';
import { evaluate, printedValue } from './number-solvers.js';

/** It is spelt as a pupil would type it, as in `3.4x10^-5`. */
const inStandardForm = (number) => number.toExponential().replace(/e\+?/, 'x10^');

const rewritten = ({ numbers: [number] }) => inStandardForm(number);
const workedOut = (seen) => inStandardForm(printedValue(seen));

checkTopic('standard-form', {
  'from-standard': printedValue,
  'large-standard': rewritten,
  'small-standard': rewritten,
  'compare-standard': (seen) => (choice) => evaluate(choice) > printedValue(seen),
  'multiply-standard': workedOut,
  'divide-standard': workedOut,
  'add-standard': workedOut,
});
