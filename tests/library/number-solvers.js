// What the solvers of the topics on number share. They search, count and evaluate in plain JavaScript.
import assert from 'node:assert/strict';

/** The whole numbers from one to another, with both ends. */
export const range = (from, to) => Array.from({ length: to - from + 1 }, (_, at) => from + at);

/** The one candidate that passes. A question with none, or with two, fails its test. */
export function theOnly(candidates, passes) {
  const found = candidates.filter(passes);
  assert.equal(found.length, 1, `The answers are: ${found}`);
  return found[0];
}

/** Takes off the error of floating point, as in 0.30000000000000004. */
export const tidied = (float) => Number(float.toPrecision(12));

/** Has JavaScript work out printed arithmetic, such as `(-3)^2 - 4 × (-2)`. */
export function evaluate(printed) {
  assert.match(printed, /^[-+×÷/^().\d ]+$/);
  const code = printed.replaceAll('×', '*').replaceAll('÷', '/').replaceAll('^', '**');
  return tidied(new Function(`return ${code}`)());
}

/** The runs of arithmetic in a text, in order. Words and `=` end a run. */
export const sumsIn = (text) => text.match(/[-(\d](?:[-+×÷/^().\d ]*[\d)])?/g);

/** Solves a question that prints one sum, and asks for its value. */
export const printedValue = ({ text }) => evaluate(theOnly(sumsIn(text), Boolean));

/** The numbers from 0 to `most` are tried in the gap of a printed equation, or in place of its `n`. */
export function missingNumber(text, most) {
  const [equation] = /[(\d_].*=.*?(?=\. |$)/.exec(text);
  return theOnly(range(0, most), (tried) => {
    const [left, right] = equation.replace(/_+|n/, tried).split('=').map(evaluate);
    return left === right;
  });
}
