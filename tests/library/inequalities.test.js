import { compile, INTEGERS, only, pairsOf, solutionsOf } from './algebra.js';
import { checkTopic } from './check-topic.js';
import { range } from './number-solvers.js';

/** JavaScript cannot chain comparisons, so `a < b < c` is tried as two. */
function compileChain(printed) {
  const [left, first, middle, second, right] = printed.split(/([<>≤≥])/);
  const parts = [left + first + middle, ...(second ? [middle + second + right] : [])].map(compile);
  return (values) => parts.every((holds) => holds(values));
}

/** The halves tell `x > 3` from `x ≥ 4`. */
const HALVES = range(-60, 60).map((twice) => twice / 2);
const allowsSame = (a, b) => HALVES.every((x) => a({ x }) === b({ x }));

const askedIn = (text) => compileChain(/(?:Solve|satisfy) (.*?)[.,?]/.exec(text)[1]);

function counted({ text }) {
  const holds = askedIn(text);
  return INTEGERS.filter((n) => holds({ n })).length;
}

const solved =
  ({ text }) =>
  (choice) =>
    allowsSame(askedIn(text), compile(choice));

checkTopic('inequalities', {
  'write-inequality'({ text, numbers: [n] }) {
    const meanings = {
      'less than': ({ x }) => x < n,
      'more than': ({ x }) => x > n,
      'at most': ({ x }) => !(x > n),
      'at least': ({ x }) => !(x < n),
    };
    return (choice) => allowsSame(compile(choice), meanings[/is (\w+ \w+)/.exec(text)[1]]);
  },
  'count-integers': counted,
  'best-integer': ({ text }) =>
    solutionsOf(/which (.*)\?/.exec(text)[1], 'n').at(text.includes('smallest') ? 0 : -1),
  'solve-inequality': solved,
  'within-budget'({ numbers: [entry, price, money] }) {
    let rides = 0;
    for (let purse = money - entry; purse >= price; purse -= price) rides++;
    return rides;
  },
  'flip-the-sign': solved,
  'double-inequality'({ text }) {
    const holds = askedIn(text);
    const [, between] = /form p (. x .) q/.exec(text);
    const fits = ([low, high]) => allowsSame(holds, compileChain(`${low} ${between} ${high}`));
    return only(pairsOf(range(-10, 10)).filter(fits));
  },
  'square-inequality': counted,
});
