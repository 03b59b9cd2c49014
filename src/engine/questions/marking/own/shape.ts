// Tells how an expression is written, whatever its value: multiplied out, factorised, or like another.
import Fraction from 'fraction.js';
import type { Expression } from '../parse.js';
import { print } from '../print.js';
import type { Algebra, Polynomial } from './algebra.js';

interface Factor {
  base: Expression;
  exponent?: Expression;
  /** It divides. */
  isBelow: boolean;
}

const unbracketed = (expression: Expression): Expression =>
  expression.is === 'brackets' ? unbracketed(expression.of) : expression;

const isSum = (expression: Expression) =>
  expression.is === 'operation' && (expression.sign === '+' || expression.sign === '-');

/** Each term keeps its sign. A sum in brackets is one term, unless it is the whole expression. */
function termsOf(expression: Expression): Expression[] {
  const split = (part: Expression): Expression[] => {
    if (part.is !== 'operation' || !isSum(part)) return [part];
    return [...split(part.left), part.sign === '-' ? { is: 'minus', of: part.right } : part.right];
  };
  return split(unbracketed(expression));
}

/** A minus sign is no factor. */
function factorsOf(given: Expression, isBelow = false): Factor[] {
  const expression = unbracketed(given);
  if (expression.is === 'minus') return factorsOf(expression.of, isBelow);
  if (expression.is !== 'operation' || isSum(expression)) return [{ base: expression, isBelow }];
  const { sign, left, right } = expression;
  if (sign === '^') return [{ base: unbracketed(left), exponent: right, isBelow }];
  return [...factorsOf(left, isBelow), ...factorsOf(right, sign === '/' ? !isBelow : isBelow)];
}

function hasSquareFactor(number: number): boolean {
  for (let root = 2; root * root <= number; root++) if (number % (root * root) === 0) return true;
  return false;
}

/**
 * Names the place that a factor takes in a simple term, which has each place once: its number above,
 * its number below, its surd, and each letter. It gives nothing for a factor that is not worked out.
 */
function placeOf({ base, exponent, isBelow }: Factor): string | undefined {
  if (exponent && !/^[-(]*\d+([./]\d+)?\)*$/.test(print(exponent))) return undefined;
  if (base.is === 'letter') return base.letter;
  if (exponent) return undefined;
  if (base.is === 'number') return isBelow ? 'below' : 'above';
  const under = base.is === 'root' && unbracketed(base.of);
  if (under && under.is === 'letter') return under.letter;
  const isSurd = under && under.is === 'number' && /^\d+$/.test(under.text);
  return isSurd && !isBelow && !hasSquareFactor(Number(under.text)) ? 'surd' : undefined;
}

function areSimple(factors: Factor[]): boolean {
  const places = factors.map(placeOf);
  if (places.includes(undefined) || new Set(places).size < places.length) return false;
  const [above = '1', below] = ['above', 'below'].map((place) => {
    const factor = factors[places.indexOf(place)];
    return factor && print(factor.base);
  });
  if (!below) return true;
  const areWhole = /^\d+$/.test(above + below);
  return (
    areWhole && below !== '1' && new Fraction(BigInt(above), BigInt(below)).d === BigInt(below)
  );
}

/** It has no brackets left, and no two of its terms are alike. */
export function isExpanded(expression: Expression, algebra: Algebra): boolean {
  const terms = termsOf(expression);
  return (
    terms.every((term) => areSimple(factorsOf(term))) &&
    terms.length === Math.max(1, algebra.valueOf(expression).top.length)
  );
}

const timesOf = ({ exponent }: Factor) => (exponent ? Number(print(unbracketed(exponent))) : 1);

const countOf = (factors: Factor[]) => factors.reduce((sum, factor) => sum + timesOf(factor), 0);

const bracketsOf = (expression: Expression) =>
  factorsOf(expression).filter(({ base }) => isSum(base));

/** It is a sum times something more, and is divided by nothing but a number. */
export function isProduct(expression: Expression): boolean {
  const factors = factorsOf(expression);
  const above = factors.filter(({ base, isBelow }) => !isBelow && print(base) !== '1');
  const hasNumberBelow = factors.some(({ isBelow }) => isBelow);
  const hasOne = factors.some(({ base }) => print(base) === '1');
  return (
    bracketsOf(expression).length > 0 &&
    factors.every((factor) => Number.isInteger(timesOf(factor)) && timesOf(factor) > 0) &&
    factors.every(({ base, isBelow }) => !isBelow || base.is === 'number') &&
    // A half of a sum is a product when it is written as (1/2)(a + b), but not as (a + b)/2.
    (countOf(above) > 1 || (hasNumberBelow && hasOne))
  );
}

/** Its numbers are whole, and no number or letter could be taken outside it. */
function hasNoCommonFactor([first, ...rest]: Polynomial): boolean {
  if (!first) return false;
  const divisor = rest.reduce((gcd, { coefficient }) => gcd.gcd(coefficient), first.coefficient);
  const isInAll = (name: string) => rest.every(({ powers }) => powers.has(name));
  return divisor.abs().equals(1) && ![...first.powers.keys()].some(isInAll);
}

/** It is factorised at least as far as the key, which has the same value. */
export function isFactorised(typed: Expression, key: Expression, algebra: Algebra): boolean {
  const brackets = bracketsOf(typed);
  const wanted = bracketsOf(key);
  const isFinished = ({ base }: Factor) => {
    const value = algebra.valueOf(base);
    const isInKey = () =>
      wanted.some((each) => algebra.areEqualButForSign(value, algebra.valueOf(each.base)));
    return isExpanded(base, algebra) && (hasNoCommonFactor(value.top) || isInKey());
  };
  return (
    isProduct(typed) &&
    countOf(brackets) >= countOf(wanted) &&
    brackets.every(isFinished) &&
    areSimple(factorsOf(typed).filter(({ base }) => !isSum(base)))
  );
}

/** Counts the numbers and letters in an expression. */
function sizeOf(expression: Expression): number {
  if (expression.is === 'operation') return sizeOf(expression.left) + sizeOf(expression.right);
  return 'of' in expression ? sizeOf(expression.of) : 1;
}

/** Lists a product of numbers, such as prime factors. Its powers are written out if that is asked. */
function numberFactors(expression: Expression, writesOut: boolean): string | undefined {
  const factors = factorsOf(expression);
  if (!factors.every(({ base }) => base.is === 'number')) return undefined;
  const names = factors.flatMap((factor) => {
    const name = `${factor.isBelow ? '/' : ''}${print(factor.base)}`;
    const times = timesOf(factor);
    if (writesOut && Number.isInteger(times) && times > 0) return Array<string>(times).fill(name);
    return `${name}^${Number.isNaN(times) ? '?' : times}`;
  });
  return String(names.sort());
}

/** It has the key's terms in any order, and none is written at greater length. */
export function hasTermsOf(typed: Expression, key: Expression, algebra: Algebra): boolean {
  const hasPowers = factorsOf(key).some(({ exponent }) => exponent);
  const wantedFactors = numberFactors(key, !hasPowers);
  if (wantedFactors) return numberFactors(typed, !hasPowers) === wantedFactors;
  const unmatched = termsOf(typed);
  for (const wanted of termsOf(key)) {
    const value = algebra.valueOf(wanted);
    const at = unmatched.findIndex(
      (term) =>
        (sizeOf(term) <= sizeOf(wanted) || areSimple(factorsOf(term))) &&
        algebra.areEqual(algebra.valueOf(term), value),
    );
    if (at < 0) return false;
    unmatched.splice(at, 1);
  }
  return !unmatched.length;
}

/** Whether it is one sum divided by a number, which is as simple as its terms divided one by one. */
export function isSumOverNumber(expression: Expression): boolean {
  const [sum, number, more] = factorsOf(expression);
  return (
    !more && isSum(sum!.base) && !sum!.exponent && !!number?.isBelow && number.base.is === 'number'
  );
}
