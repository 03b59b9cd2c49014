// What a formula can give, and the arithmetic of its numbers. They are exact fractions wherever the
// true value is one.
import Fraction from 'fraction.js';
import { Miscalculation } from './faults.js';
import { TEMPLATE_LIMITS } from './limits.js';

export type Style = 'fraction' | 'mixed' | 'standard' | 'grouped';

export interface Amount {
  value: Fraction;
  /** The value only comes close, as to √2, with the precision of a floating-point number. */
  isInexact?: boolean;
  /** How it is to be written, where the teacher has said or shown that. */
  style?: Style;
  /** It is written with just so many decimal places. */
  places?: number;
}

export type Value = Amount | string | boolean;

export const isAmount = (value: Value): value is Amount => typeof value === 'object';

export const exactly = (value: Fraction | number | bigint): Amount => ({
  value: new Fraction(value),
});

export const powerOfTen = (exponent: number) =>
  exponent < 0 ? new Fraction(1n, 10n ** BigInt(-exponent)) : new Fraction(10n ** BigInt(exponent));

const { digits } = TEMPLATE_LIMITS;
const TOO_LARGE = 10n ** BigInt(digits);

/** A float that is this close to a short decimal is taken for it, as √2 × √2 is for 2. */
const SNAP = { figures: 8, tolerance: 4e-15 };

function decimalOf(float: number, figures: number): Fraction {
  const [mantissa, exponent] = float.toExponential(figures - 1).split('e');
  const whole = BigInt(mantissa!.replace('.', ''));
  return new Fraction(whole).mul(powerOfTen(Number(exponent) - figures + 1));
}

function checkSize(float: number): void {
  if (Number.isNaN(float)) throw new Miscalculation('noValue');
  if (float && !(Math.abs(Math.log10(Math.abs(float))) < digits))
    throw new Miscalculation('tooLarge', { max: digits });
}

/** For a float whose true value is known to be no fraction. */
function inexactly(float: number): Amount {
  checkSize(float);
  return { value: decimalOf(float, 17), isInexact: true };
}

export function fromFloat(float: number): Amount {
  checkSize(float);
  const short = Number(float.toPrecision(SNAP.figures));
  const isShort = Math.abs(short - float) <= Math.abs(float) * SNAP.tolerance;
  return isShort ? { value: decimalOf(short, SNAP.figures) } : inexactly(float);
}

export const toFloat = ({ value }: Amount) => value.valueOf();

/** The result of arithmetic on some amounts. Sums of fractions are written as fractions. */
export function resultOf(value: Fraction, ...from: Amount[]): Amount {
  const isLong = value.n >= TOO_LARGE || value.d >= TOO_LARGE;
  if (isLong) return inexactly(value.valueOf());
  if (from.some(({ isInexact }) => isInexact)) return fromFloat(value.valueOf());
  const isFraction = from.some(({ style }) => style === 'fraction' || style === 'mixed');
  return isFraction ? { value, style: 'fraction' } : { value };
}

export function divide(top: Amount, bottom: Amount): Amount {
  if (!bottom.value.n) throw new Miscalculation('divisionByZero');
  return resultOf(top.value.div(bottom.value), top, bottom);
}

/** Newton's method, which comes down from above. It gives nothing unless the root is whole. */
function wholeRoot(radicand: bigint, index: bigint): bigint | undefined {
  if (radicand < 2n) return radicand;
  let root = BigInt(Math.ceil(Number(radicand) ** (1 / Number(index)) * (1 + 1e-12)));
  for (;;) {
    const next = ((index - 1n) * root + radicand / root ** (index - 1n)) / index;
    if (next >= root) return root ** index === radicand ? root : undefined;
    root = next;
  }
}

/** No higher root of a number within the limit is tried exactly. */
const HIGHEST_EXACT_ROOT = 100n;

function exactPower({ n, d }: Fraction, exponent: Fraction): Fraction | undefined {
  if (exponent.d > HIGHEST_EXACT_ROOT) return undefined;
  const [top, bottom] = [n, d].map((part) =>
    exponent.d === 1n ? part : wholeRoot(part, exponent.d),
  );
  if (top === undefined || bottom === undefined) return undefined;
  const length = Math.log10(Number(top > bottom ? top : bottom)) * Number(exponent.n);
  if (length >= digits) return undefined;
  // A base of 0 or 1 has no length, and its exponent may be vast.
  const times = length ? exponent.n : 1n;
  const power = new Fraction(top ** times, bottom ** times);
  return exponent.s < 0 ? power.inverse() : power;
}

export function power(base: Amount, exponent: Amount): Amount {
  const { value } = base;
  if (!exponent.value.n) return exactly(1);
  if (!value.n && exponent.value.s < 0) throw new Miscalculation('divisionByZero');
  if (!value.n) return exactly(0);
  if (value.s < 0 && exponent.value.d % 2n === 0n) throw new Miscalculation('noValue');
  const size = Math.abs(toFloat(base));
  if (Math.abs(Math.log10(size) * toFloat(exponent)) >= digits)
    throw new Miscalculation('hugePower', { max: digits });

  const sign = value.s < 0 && exponent.value.n % 2n ? -1 : 1;
  const float = sign * size ** toFloat(exponent);
  if (base.isInexact || exponent.isInexact) return fromFloat(float);
  const exact = exactPower(value, exponent.value);
  return exact ? resultOf(exact.mul(sign), base) : inexactly(float);
}

/** Inexact amounts that agree this closely are equal. */
const CLOSE = 1e-13;

export function compare(a: Amount, b: Amount): number {
  const mayBeClose = a.isInexact || b.isInexact;
  if (mayBeClose && Math.abs(toFloat(a) - toFloat(b)) <= Math.abs(toFloat(a)) * CLOSE) return 0;
  return a.value.compare(b.value);
}

/** A half goes away from zero, as it is taught. */
export function rounded(value: Fraction, places: number): Fraction {
  const scale = powerOfTen(places);
  const whole = value.abs().mul(scale).add(1, 2).floor();
  return whole.div(scale).mul(value.s);
}

/** The power of ten in a number's standard form. */
export function magnitudeOf(value: Fraction): number {
  if (!value.n) return 0;
  const guess = String(value.n).length - String(value.d).length;
  return value.abs().lt(powerOfTen(guess)) ? guess - 1 : guess;
}
