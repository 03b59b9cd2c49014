// Works with printed algebra by trying numbers in it, which is not how any family finds its answer.
import assert from 'node:assert/strict';
import { range, theOnly } from './number-solvers.js';

const AS_JAVASCRIPT = { '×': '*', '÷': '/', '^': '**', '≤': '<=', '≥': '>=', '=': '===' };

/** Makes a function of the letters' values from an expression, an equation or an inequality. */
export function compile(printed) {
  assert.match(printed, /^[-+×÷/^=<>≤≥()\d a-z]+$/);
  const code = printed
    .replace(/(?<=[\da-z)])(?=[a-z(])/g, '*')
    .replace(/(?<=^|\()-/g, '0-')
    .replace(/[×÷^≤≥=]/g, (sign) => AS_JAVASCRIPT[sign])
    .replace(/[a-z]/g, 'values.$&');
  return new Function('values', `return ${code}`);
}

/** Wide enough to hold every answer and every coefficient. */
export const INTEGERS = range(-200, 200);

export const only = (found) => theOnly(found, () => true);

export const pairsOf = (firsts, seconds = firsts) =>
  firsts.flatMap((first) => seconds.map((second) => [first, second]));

/** The integers for which an equation or an inequality holds, in order. */
export function solutionsOf(printed, letter = 'x') {
  const holds = compile(printed);
  return INTEGERS.filter((value) => holds({ [letter]: value }));
}

/** Whether a printed expression in `x` has the values of a function. Five points fix a quartic. */
export const agrees = (expression, rule) =>
  [1, 2, 3, 5, 7].every((x) => expression({ x }) === rule(x));

/** Writes a sum as a careless pupil might, with every 1 and 0 left in but no doubled sign. */
export const typed = (text) => text.replaceAll('+-', '-');

/** Gives the polynomial of degree 2 or less that has these values at 1, 2 and 3. */
export function polynomialThrough([first, second, third], letter) {
  const a = (third - 2 * second + first) / 2;
  const b = second - first - 3 * a;
  const terms = [
    [a, `${letter}^2`],
    [b, letter],
    [first - a - b, ''],
  ];
  return typed(terms.flatMap(([times, power]) => (times ? times + power : [])).join('+'));
}

/** Multiplies out an expression in `x`, from nothing but its values. */
export function expanded(printed) {
  const expression = compile(printed);
  return polynomialThrough(
    [1, 2, 3].map((x) => expression({ x })),
    'x',
  );
}
