// Works an expression out exactly, as one polynomial over another. Nothing is sampled or rounded.
import Fraction from 'fraction.js';
import type { Expression } from '../parse.js';
import { Unreadable } from '../unreadable.js';
import type { Effort } from './judgement.js';

/**
 * A number times powers of atoms. An atom is a letter, a prime under a root, or the name of something
 * that cannot be broken down, such as 2 to the power of n.
 */
export interface Term {
  coefficient: Fraction;
  powers: Map<string, Fraction>;
}

/** Its terms are collected, and none is zero. */
export type Polynomial = Term[];

export interface Quotient {
  top: Polynomial;
  bottom: Polynomial;
}

/** These keep any answer from tying up a page or a server. */
const MOST = { products: 6000, digits: 400, exponent: 1000, underRoot: 1e9, name: 500 };

const ONE = new Fraction(1);
const constant = (coefficient: Fraction): Polynomial =>
  collect([{ coefficient, powers: new Map() }]);
const whole = (top: Polynomial): Quotient => ({ top, bottom: constant(ONE) });
const atom = (name: string, exponent = ONE) =>
  whole([{ coefficient: ONE, powers: new Map([[name, exponent]]) }]);

const powersName = ({ powers }: Term) =>
  String([...powers].map(([name, exponent]) => `${name}^${exponent.toFraction()}`).sort());
const polynomialName = (terms: Polynomial) =>
  terms
    .map((term) => `${term.coefficient.toFraction()}*${powersName(term)}`)
    .sort()
    .join('+');

/** A name holds the names inside it many times over, so it could grow without end. */
function nameOf({ top, bottom }: Quotient): string {
  const name = `(${polynomialName(top)}/${polynomialName(bottom)})`;
  if (name.length > MOST.name) throw new Unreadable('tooBig');
  return name;
}

function collect(terms: Term[]): Polynomial {
  const byPowers = new Map<string, Term>();
  for (const term of terms) {
    const name = powersName(term);
    const coefficient = term.coefficient.add(byPowers.get(name)?.coefficient ?? 0);
    byPowers.set(name, { ...term, coefficient });
  }
  return [...byPowers.values()].filter(({ coefficient }) => !coefficient.equals(0));
}

const negated = (terms: Polynomial) =>
  terms.map((term) => ({ ...term, coefficient: term.coefficient.neg() }));

/** Multiplies powers together. A prime's whole powers join the number, so that √2 × √2 is 2. */
function termOf(number: Fraction, factors: [name: string, exponent: Fraction][]): Term {
  const sums = new Map<string, Fraction>();
  for (const [name, exponent] of factors) sums.set(name, exponent.add(sums.get(name) ?? 0));
  const term = { coefficient: number, powers: new Map<string, Fraction>() };
  for (const [name, exponent] of sums) {
    const isPrime = /^\d/.test(name);
    if (isPrime) term.coefficient = term.coefficient.mul(new Fraction(name).pow(exponent.floor()));
    const left = isPrime ? exponent.sub(exponent.floor()) : exponent;
    if (!left.equals(0)) term.powers.set(name, left);
  }
  return term;
}

function primeFactors(number: bigint): string[] {
  if (number > MOST.underRoot) throw new Unreadable('tooBig');
  const primes = [];
  let rest = Number(number);
  for (let prime = 2; prime * prime <= rest; prime++)
    for (; rest % prime === 0; rest /= prime) primes.push(prime);
  return (rest > 1 ? [...primes, rest] : primes).map(String);
}

/** Letters are taken to be positive, as they are in school, so the root of x² is x. */
function raiseTerm({ coefficient, powers }: Term, exponent: Fraction): Term {
  const digits = `${coefficient.n}${coefficient.d}`.length * exponent.abs().valueOf();
  if (digits > MOST.digits) throw new Unreadable('tooBig');
  const factors = [...powers].map(([name, power]): [string, Fraction] => [
    name,
    power.mul(exponent),
  ]);
  if (exponent.d === 1n) return termOf(coefficient.pow(exponent), factors);
  for (const prime of primeFactors(coefficient.n)) factors.push([prime, exponent]);
  for (const prime of primeFactors(coefficient.d)) factors.push([prime, exponent.neg()]);
  return termOf(ONE, factors);
}

function numberIn({ top, bottom }: Quotient): Fraction | undefined {
  const [term, second] = top;
  if (second || term?.powers.size || bottom.length > 1) return undefined;
  return term?.coefficient ?? new Fraction(0);
}

/** Once the effort is spent, it refuses the answer. */
export class Algebra {
  /** `letterOf` says which letters are the same one. */
  constructor(
    private readonly letterOf: (letter: string) => string,
    private readonly effort: Effort,
  ) {}

  areEqual(a: Quotient, b: Quotient): boolean {
    return !this.subtract(a, b).top.length;
  }

  areEqualButForSign(a: Quotient, b: Quotient): boolean {
    return this.areEqual(a, b) || !this.add(a, b).top.length;
  }

  subtract(a: Quotient, b: Quotient): Quotient {
    return this.add(a, { ...b, top: negated(b.top) });
  }

  valueOf(expression: Expression): Quotient {
    switch (expression.is) {
      case 'number':
        return whole(constant(new Fraction(expression.text)));
      case 'letter':
        return atom(this.letterOf(expression.letter));
      case 'brackets':
        return this.valueOf(expression.of);
      case 'minus':
        return this.subtract(whole([]), this.valueOf(expression.of));
      case 'root':
        return this.raise(this.valueOf(expression.of), new Fraction(1, 2));
      case 'modulus':
        return atom(`|${nameOf(this.valueOf(expression.of))}|`);
      case 'operation':
        return this.operate(
          expression.sign,
          this.valueOf(expression.left),
          this.valueOf(expression.right),
        );
    }
  }

  private operate(sign: string, left: Quotient, right: Quotient): Quotient {
    if (sign === '+') return this.add(left, right);
    if (sign === '-') return this.subtract(left, right);
    if (sign === '/') return this.multiply(left, this.raise(right, ONE.neg()));
    if (sign !== '^') return this.multiply(left, right);
    const exponent = numberIn(right);
    return exponent ? this.raise(left, exponent) : atom(`${nameOf(left)}^${nameOf(right)}`);
  }

  private add(a: Quotient, b: Quotient): Quotient {
    const top = collect([...this.expand(a.top, b.bottom), ...this.expand(b.top, a.bottom)]);
    return { top, bottom: this.expand(a.bottom, b.bottom) };
  }

  private multiply(a: Quotient, b: Quotient): Quotient {
    return { top: this.expand(a.top, b.top), bottom: this.expand(a.bottom, b.bottom) };
  }

  /** The bottom of what this gives is 1 or a sum, as one term goes on top with a negative power. */
  private raise(base: Quotient, exponent: Fraction): Quotient {
    if (exponent.n > MOST.exponent) throw new Unreadable('tooBig');
    const { top, bottom } = base;
    const [term] = top;
    if (!term && exponent.lte(0)) throw new Unreadable('byZero');
    if (!term) return base;
    const isWhole = exponent.d === 1n;
    if (top.length === 1 && bottom.length === 1 && (isWhole || term.coefficient.gt(0)))
      return whole([raiseTerm(term, exponent)]);
    if (!isWhole) return atom(nameOf(base), exponent);
    const factor = exponent.lt(0) ? this.inverse(base) : base;
    let result = whole(constant(ONE));
    for (let times = 0; times < exponent.n; times++) result = this.multiply(result, factor);
    return result;
  }

  private inverse({ top, bottom }: Quotient): Quotient {
    if (top.length > 1) return { top: bottom, bottom: top };
    return whole(this.expand(bottom, [raiseTerm(top[0]!, ONE.neg())]));
  }

  private expand(a: Polynomial, b: Polynomial): Polynomial {
    this.effort.products += a.length * b.length;
    if (this.effort.products > MOST.products) throw new Unreadable('tooBig');
    const products = a.flatMap((first) =>
      b.map((second) =>
        termOf(first.coefficient.mul(second.coefficient), [...first.powers, ...second.powers]),
      ),
    );
    if (products.some(({ coefficient: { n, d } }) => `${n}${d}`.length > MOST.digits))
      throw new Unreadable('tooBig');
    return collect(products);
  }
}
