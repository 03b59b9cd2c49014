import assert from 'node:assert/strict';
import { agrees, compile, expanded, only, pairsOf, solutionsOf, typed } from './algebra.js';
import { checkTopic } from './check-topic.js';
import { range } from './number-solvers.js';

const askedIn = (text) => /(?:simplify|Solve|Factorise|Write|of) (.*?)(?:\.| in )/.exec(text)[1];

function roots({ text }) {
  const solutions = solutionsOf(askedIn(text));
  assert.equal(solutions.length, 2);
  return solutions;
}

/** Tries every pair of brackets that start alike. */
function factorised({ text }) {
  const expression = compile(askedIn(text));
  const ends = pairsOf(range(-12, 12)).filter(([p, q]) => p >= q);
  const [a, [p, q]] = only(
    pairsOf(range(1, 6), ends).filter(([a, [p, q]]) =>
      agrees(expression, (x) => (a * x + p) * (a * x + q)),
    ),
  );
  return typed(`(${a}x+${p})(${a}x+${q})`);
}

checkTopic('quadratics', {
  'double-brackets': ({ text }) => expanded(askedIn(text)),
  'solve-square': (seen) => only(roots(seen).filter((x) => x > 0 === /positive/.test(seen.text))),
  'read-roots': roots,
  'factorise-quadratic': factorised,
  'two-squares': factorised,
  'solve-quadratic': roots,
  'complete-square'({ text }) {
    const expression = compile(askedIn(text));
    const fits = ([p, q]) => agrees(expression, (x) => (x + p) ** 2 + q);
    return only(pairsOf(range(-10, 10), range(-60, 60)).filter(fits));
  },
  discriminant({ text }) {
    const expression = compile(askedIn(text).replace(' = 0', ''));
    // At any x, it is the gradient squared, less twice the second difference times the value.
    const [before, value, after] = [4, 5, 6].map((x) => expression({ x }));
    return ((after - before) / 2) ** 2 - 2 * (after - 2 * value + before) * value;
  },
});
