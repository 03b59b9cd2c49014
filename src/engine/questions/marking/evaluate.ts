import Fraction from 'fraction.js';
import type { Expression } from './parse.js';
import { Unreadable } from './unreadable.js';

/** The coefficients of x and of y, then the constant. */
export type Linear = [x: Fraction, y: Fraction, constant: Fraction];

/** Keeps a tower of powers from tying up the page. */
const MOST_DIGITS = 400;

const ZERO = new Fraction(0);
const ONE = new Fraction(1);

const constant = (value: Fraction): Linear => [ZERO, ZERO, value];
const scale = (form: Linear, by: Fraction) => form.map((each) => each.mul(by)) as Linear;
const add = (a: Linear, b: Linear) => a.map((each, index) => each.add(b[index]!)) as Linear;
export const subtract = (a: Linear, b: Linear) => add(a, scale(b, ONE.neg()));

export function constantOf(form: Linear | null): Fraction | null {
  return form && form[0].equals(0) && form[1].equals(0) ? form[2] : null;
}

function power(base: Linear, exponent: Fraction): Linear | null {
  if (exponent.equals(1)) return base;
  const value = constantOf(base);
  if (!value) return null;
  const digits = `${value.n}${value.d}`.length * Number(exponent.n);
  if (exponent.d !== 1n || digits > MOST_DIGITS) throw new Unreadable('tooBig');
  if (value.equals(0) && exponent.lt(0)) throw new Unreadable('byZero');
  return constant(value.pow(exponent));
}

function operate(sign: string, left: Linear | null, right: Linear | null): Linear | null {
  const leftValue = constantOf(left);
  const rightValue = constantOf(right);
  if (sign === '/' && rightValue?.equals(0)) throw new Unreadable('byZero');
  if (!left || !right) return null;
  switch (sign) {
    case '+':
      return add(left, right);
    case '-':
      return subtract(left, right);
    case '/':
      return rightValue && scale(left, rightValue.inverse());
    case '^':
      return rightValue && power(left, rightValue);
    default:
      return leftValue ? scale(right, leftValue) : rightValue && scale(left, rightValue);
  }
}

/** The exact value, or null for an expression that is well formed but not linear. */
export function evaluate(expression: Expression): Linear | null {
  switch (expression.is) {
    case 'number':
      return constant(new Fraction(expression.text));
    case 'letter':
      return expression.letter === 'x' ? [ONE, ZERO, ZERO] : [ZERO, ONE, ZERO];
    case 'brackets':
      return evaluate(expression.of);
    case 'minus':
      return operate('-', constant(ZERO), evaluate(expression.of));
    case 'root':
      return null;
    case 'modulus': {
      const value = constantOf(evaluate(expression.of));
      return value && constant(value.abs());
    }
    case 'operation':
      return operate(expression.sign, evaluate(expression.left), evaluate(expression.right));
  }
}
