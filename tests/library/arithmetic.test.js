import { checkTopic } from './check-topic.js';
import { printedValue } from './number-solvers.js';

checkTopic('arithmetic', {
  'add-numbers': printedValue,
  'subtract-numbers': printedValue,
  'short-multiply': printedValue,
  'short-divide': printedValue,
  'operation-order': printedValue,
  'long-multiply': printedValue,
  'brackets-first': printedValue,
});
