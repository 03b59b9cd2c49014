// Writes numbers, terms and lines in the plain notation that questions use.
import Fraction from 'fraction.js';

type Rational = number | Fraction;

export const ratio = (top: number, bottom: number) => new Fraction(top, bottom);

/** Writes a fraction as gradients are written, which is improper: `-3/2`. */
export const numberText = (value: Rational) => new Fraction(value).toFraction();

/** Brackets a negative number, so that it can follow a sign: `(-3)`. */
export function bracketed(value: Rational): string {
  const text = numberText(value);
  return text.startsWith('-') ? `(${text})` : text;
}

/** A term to follow another: ` - 3`, or nothing for zero. */
export function added(value: Rational): string {
  const amount = new Fraction(value);
  if (amount.equals(0)) return '';
  return ` ${amount.lt(0) ? '-' : '+'} ${numberText(amount.abs())}`;
}

/** `x`, `-x`, `3x` or `-(1/2)x`. */
export function termText(coefficient: Rational, letter = 'x'): string {
  const value = new Fraction(coefficient);
  const size = numberText(value.abs());
  const written = size.includes('/') ? `(${size})` : size;
  const factor = size === '1' ? '' : written;
  return `${value.lt(0) ? '-' : ''}${factor}${letter}`;
}

/** The same, to follow another term: ` - 3x`. */
export const addedTerm = (coefficient: Rational, letter = 'x') =>
  ` + ${termText(coefficient, letter)}`.replace('+ -', '- ');

/** `mx + c` */
export const ruleText = (m: Rational, c: Rational) => `${termText(m)}${added(c)}`;

export const lineText = (m: Rational, c: Rational) => `y = ${ruleText(m, c)}`;
