import assert from 'node:assert/strict';
import { compile, INTEGERS, only, pairsOf, polynomialThrough } from './algebra.js';
import { checkTopic } from './check-topic.js';
import { range } from './number-solvers.js';

const hasEqualSteps = (terms) =>
  new Set(terms.slice(1).map((term, at) => term - terms[at])).size === 1;

/** The rule is made from three terms, and must give the fourth too. */
function nthTerm({ numbers: terms }) {
  const printed = polynomialThrough(terms, 'n');
  assert.equal(compile(printed)({ n: 4 }), terms[3]);
  return printed;
}

checkTopic('sequences', {
  'next-term': ({ numbers }) => only(INTEGERS.filter((next) => hasEqualSteps([...numbers, next]))),
  'missing-term': ({ numbers: [first, last] }) =>
    only(pairsOf(range(first, last)).filter((pair) => hasEqualSteps([first, ...pair, last])))[0],
  'use-nth-term': ({ text, numbers }) => compile(/is (.*)\./.exec(text)[1])({ n: numbers.at(-1) }),
  'nth-term': nthTerm,
  'geometric-term'({ numbers: [first, second, third] }) {
    // Each term of a geometric sequence is the geometric mean of its neighbours.
    assert.equal(first * third, second ** 2);
    return third ** 2 / second;
  },
  fibonacci({ numbers }) {
    const leadsThere = ([...terms]) => {
      while (terms.length < 5) terms.push(terms.at(-1) + terms.at(-2));
      return String(terms.slice(3)) === String(numbers);
    };
    return only(pairsOf(range(0, 20)).filter(leadsThere))[0];
  },
  'which-term'({ numbers: [wanted, ...terms] }) {
    while (terms.at(-1) < wanted) terms.push(2 * terms.at(-1) - terms.at(-2));
    assert.ok(hasEqualSteps(terms));
    return terms.indexOf(wanted) + 1;
  },
  'quadratic-term': nthTerm,
});
