import { compile, only, pairsOf, solutionsOf, typed } from './algebra.js';
import { checkTopic } from './check-topic.js';
import { range } from './number-solvers.js';

const solved = ({ text }) => only(solutionsOf(/Solve (.*)\./.exec(text)[1]));

checkTopic('equations', {
  'one-step': ({ text }) => only(solutionsOf(/If (.*),/.exec(text)[1], 'n')),
  'two-step': solved,
  'solve-brackets': (seen) => `x = ${solved(seen)}`,
  'solve-fraction': solved,
  'both-sides': solved,
  'form-equation': ({ numbers: [extra, children, total] }) =>
    only(range(1, total).filter((price) => price + extra + children * price === total)),
  'change-subject'({ text }) {
    const [, wanted, subject, printed] = /Make (\w) the subject of (\w) = (.*)\./.exec(text);
    // The inverse is the line through the same two points, with their coordinates swapped.
    const [atZero, atOne] = [0, 1].map((value) => compile(printed)({ [wanted]: value }));
    const run = atOne - atZero;
    return typed(`${wanted} = ${subject}/${run}+${-atZero}/${run}`);
  },
  simultaneous({ text }) {
    const equations = text.match(/\d*x [-+] \d*y = -?\d+/g).map(compile);
    const fits = ([x, y]) => equations.every((holds) => holds({ x, y }));
    return only(pairsOf(range(-20, 20)).filter(fits));
  },
});
