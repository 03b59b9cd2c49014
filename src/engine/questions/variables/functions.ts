// The functions that a formula may call. `if` is not among them, as it leaves one of its values unworked.
import Fraction from 'fraction.js';
import { Miscalculation } from './faults.js';
import { TEMPLATE_LIMITS } from './limits.js';
import {
  compare,
  divide,
  exactly,
  fromFloat,
  isAmount,
  magnitudeOf,
  power,
  resultOf,
  rounded,
  toFloat,
  type Amount,
  type Style,
  type Value,
} from './value.js';
import { placesOf, write } from './write.js';

export interface FormulaFunction {
  /** How many values it takes, at least and at most. */
  takes: [least: number, most: number];
  call(values: Value[]): Value;
}

const MOST_PLACES = 30;
/** Factors are found by trial. */
const MOST_TO_FACTORISE = 1_000_000;

export function amountOf(value: Value): Amount {
  if (isAmount(value)) return value;
  throw new Miscalculation('needsNumber', { value: String(value) });
}

function wholeOf(amount: Amount, min: number, max: number): number {
  const float = toFloat(amount);
  if (amount.value.d === 1n && float >= min && float <= max) return float;
  throw new Miscalculation('needsWhole', { min, max, value: write(amount) });
}

export function areEqual(a: Value, b: Value): boolean {
  return isAmount(a) && isAmount(b) ? !compare(a, b) : write(a) === write(b);
}

function numeric(least: number, most: number, call: (...amounts: Amount[]) => Value) {
  const takes: FormulaFunction['takes'] = [least, most];
  return { takes, call: (values: Value[]) => call(...values.map(amountOf)) };
}

const ofOne = (call: (amount: Amount) => Value) => numeric(1, 1, call);
const ofMany = (call: (amounts: Amount[]) => Value) => numeric(1, Infinity, (...all) => call(all));
const ofFloat = (call: (float: number) => number) =>
  ofOne((amount) => {
    const float = call(toFloat(amount));
    return fromFloat(float === -Infinity ? NaN : float);
  });
const inStyle = (style: Style) => ofOne((amount) => ({ ...amount, style }));
const inOrder = (amounts: Amount[]) => [...amounts].sort(compare);
const root = (amount: Amount, index: Amount) => power(amount, divide(exactly(1), index));

export function modulo(amount: Amount, divisor: Amount): Amount {
  const times = divide(amount, divisor).value.floor();
  return resultOf(amount.value.sub(divisor.value.mul(times)), amount, divisor);
}

const DEGREE = Math.PI / 180;

/** The angle is reduced exactly, so that sin 180° is 0 and not nearly 0. */
function sine(degrees: Fraction): number {
  const angle = modulo({ value: degrees }, exactly(360)).value;
  if (angle.gte(180)) return -sine(angle.sub(180));
  return Math.sin((angle.gt(90) ? new Fraction(180).sub(angle) : angle).valueOf() * DEGREE);
}

const cosine = (degrees: Fraction) => sine(degrees.add(90));

function tangent({ value }: Amount): Amount {
  if (!cosine(value)) throw new Miscalculation('divisionByZero');
  return fromFloat(sine(value) / cosine(value));
}

function primeFactorsOf(amount: Amount): number[] {
  let rest = wholeOf(amount, 1, MOST_TO_FACTORISE);
  const primes = [];
  for (let prime = 2; prime * prime <= rest; prime++)
    for (; rest % prime === 0; rest /= prime) primes.push(prime);
  return rest > 1 ? [...primes, rest] : primes;
}

function productOfPrimes(amount: Amount): string {
  const primes = primeFactorsOf(amount);
  const powers = [...new Set(primes)].map((prime) => {
    const times = primes.filter((each) => each === prime).length;
    return times > 1 ? `${prime}^${times}` : prime;
  });
  return powers.join(' × ') || '1';
}

function factorsOf(amount: Amount): string {
  const factors = new Set([1]);
  for (const prime of primeFactorsOf(amount))
    for (const factor of [...factors]) factors.add(factor * prime);
  const text = [...factors].sort((a, b) => a - b).join(', ');
  if (text.length > TEMPLATE_LIMITS.word)
    throw new Miscalculation('tooLarge', { max: TEMPLATE_LIMITS.word });
  return text;
}

function toPlaces(amount: Amount, count = exactly(0)): Amount {
  const places = wholeOf(count, -MOST_PLACES, MOST_PLACES);
  return { value: rounded(amount.value, places), places: Math.max(0, places) };
}

/** Zeros that are significant are written, as in 2.50. */
function toFigures({ value }: Amount, count: Amount): Amount {
  const placesIn = (number: Fraction) => wholeOf(count, 1, MOST_PLACES) - 1 - magnitudeOf(number);
  const result = rounded(value, placesIn(value));
  return { value: result, places: Math.max(0, placesIn(result)) };
}

const combined = (combine: (a: Fraction, b: Fraction) => Fraction) =>
  ofMany((all) => all.reduce((a, b) => resultOf(combine(a.value, b.value), a, b)));

const highestCommonFactor = combined((a, b) => a.gcd(b));

export const FUNCTIONS: Record<string, FormulaFunction> = {
  abs: ofOne((amount) => ({ ...amount, value: amount.value.abs() })),
  sign: ofOne((amount) => exactly(compare(amount, exactly(0)))),
  sqrt: ofOne((amount) => root(amount, exactly(2))),
  cbrt: ofOne((amount) => root(amount, exactly(3))),
  root: numeric(2, 2, root),
  exp: ofFloat(Math.exp),
  ln: ofFloat(Math.log),
  log: ofFloat(Math.log10),

  round: numeric(1, 2, (amount, count) => exactly(toPlaces(amount, count).value)),
  fixed: numeric(2, 2, toPlaces),
  sigfigs: numeric(2, 2, toFigures),
  floor: ofOne(({ value }) => exactly(value.floor())),
  ceil: ofOne(({ value }) => exactly(value.ceil())),

  hcf: highestCommonFactor,
  gcd: highestCommonFactor,
  lcm: combined((a, b) => a.lcm(b)),
  mod: numeric(2, 2, modulo),
  numerator: ofOne(({ value }) => exactly(value.s * value.n)),
  denominator: ofOne(({ value }) => exactly(value.d)),
  factors: ofOne(factorsOf),
  primefactors: ofOne(productOfPrimes),

  sin: ofOne(({ value }) => fromFloat(sine(value))),
  cos: ofOne(({ value }) => fromFloat(cosine(value))),
  tan: ofOne(tangent),
  asin: ofFloat((ratio) => Math.asin(ratio) / DEGREE),
  acos: ofFloat((ratio) => Math.acos(ratio) / DEGREE),
  atan: ofFloat((ratio) => Math.atan(ratio) / DEGREE),

  min: ofMany((all) => inOrder(all)[0]!),
  max: ofMany((all) => inOrder(all).at(-1)!),
  smallest: numeric(
    2,
    Infinity,
    (place, ...all) => inOrder(all)[wholeOf(place, 1, all.length) - 1]!,
  ),
  choose: {
    takes: [2, Infinity],
    call: ([place, ...all]) => all[wholeOf(amountOf(place!), 1, all.length) - 1]!,
  },

  whole: ofOne(({ value, isInexact }) => value.d === 1n && !isInexact),
  prime: ofOne(
    (amount) => amount.value.d === 1n && amount.value.gt(1) && primeFactorsOf(amount).length === 1,
  ),
  different: {
    takes: [2, 20],
    call: (all) => all.every((a, at) => all.slice(0, at).every((b) => !areEqual(a, b))),
  },

  fraction: ofOne(({ value, isInexact }) => ({ value, isInexact, style: 'fraction' })),
  mixed: ofOne(({ value, isInexact }) => ({ value, isInexact, style: 'mixed' })),
  // A decimal that never ends is rounded, as any inexact value is.
  decimal: ofOne(({ value, isInexact }) => ({
    value,
    isInexact: isInexact || placesOf(value) === undefined,
  })),
  standard: inStyle('standard'),
  grouped: inStyle('grouped'),
  digits: numeric(2, 2, (amount, count) =>
    String(wholeOf(amount, 0, Number.MAX_SAFE_INTEGER)).padStart(
      wholeOf(count, 1, MOST_PLACES),
      '0',
    ),
  ),
  text: { takes: [1, 1], call: ([value]) => write(value!) },
};
