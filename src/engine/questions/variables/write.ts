// Writes one value as a teacher would.
import type Fraction from 'fraction.js';
import { raised } from '../raised.js';
import { TEMPLATE_LIMITS } from './limits.js';
import { isAmount, magnitudeOf, powerOfTen, rounded, type Amount, type Value } from './value.js';

/** Ordinary text, the plain notation that stands between backticks, or TeX. */
export type Notation = 'text' | 'maths' | 'tex';

/** An inexact amount is written to so many decimal places, and to at least so many figures. */
const INEXACT = { places: 2, figures: 3 };
/** 1/1024 has a decimal that ends, but nobody would write it. */
const MOST_DECIMAL_FIGURES = 6;

const NARROW_SPACE = '\u202f';

const placesShownOf = ({ value }: Amount) =>
  Math.max(INEXACT.places, INEXACT.figures - 1 - magnitudeOf(value));

/** How many decimal places a number has. It gives nothing for one whose decimal never ends. */
export function placesOf({ d }: Fraction): number | undefined {
  let rest = d;
  const counts = [2n, 5n].map((prime) => {
    let count = 0;
    for (; rest % prime === 0n; rest /= prime) count++;
    return count;
  });
  return rest === 1n ? Math.max(...counts) : undefined;
}

function decimalText(value: Fraction, places: number): string {
  const isWhole = value.d === 1n && !places;
  const { n, s } = isWhole ? value : rounded(value, places).mul(powerOfTen(places));
  const figures = String(n).padStart(places + 1, '0');
  const text = places ? `${figures.slice(0, -places)}.${figures.slice(-places)}` : figures;
  return s < 0 && n ? `-${text}` : text;
}

function fractionText({ s, n, d }: Fraction, isMixed: boolean, notation: Notation): string {
  const whole = isMixed && n > d ? n / d : 0n;
  const top = n - whole * d;
  const part = notation === 'tex' ? `\\frac{${top}}{${d}}` : `${top}/${d}`;
  return `${s < 0 ? '-' : ''}${whole ? `${whole} ` : ''}${part}`;
}

function standardText({ value, isInexact }: Amount, notation: Notation): string {
  const isEndless = isInexact || placesOf(value) === undefined;
  const shown = isEndless ? rounded(value, INEXACT.figures - 1 - magnitudeOf(value)) : value;
  const exponent = magnitudeOf(shown);
  const mantissa = shown.div(powerOfTen(exponent));
  const first = decimalText(mantissa, placesOf(mantissa)!);
  if (notation === 'tex') return `${first} \\times 10^{${exponent}}`;
  if (notation === 'text') return `${first} × 10${raised(String(exponent))}`;
  return `${first} × 10^${exponent < 0 ? `(${exponent})` : exponent}`;
}

/** Spaces mean the same in every language, as commas and points do not. */
function inGroups(text: string, notation: Notation): string {
  const space = notation === 'tex' ? '\\,' : NARROW_SPACE;
  return text.replace(/\d{5,}(?=\.|$)/, (whole, at: number) =>
    text[at - 1] === '.' ? whole : whole.replace(/\B(?=(\d{3})+$)/g, space),
  );
}

/** The number of places to write it with. It gives nothing for an amount that is written as a fraction. */
function placesFor(amount: Amount): number | undefined {
  const { value, style, isInexact } = amount;
  if (amount.places !== undefined) return amount.places;
  if (isInexact) return Math.min(placesShownOf(amount), TEMPLATE_LIMITS.digits);
  if (value.d === 1n) return 0;
  const places = placesOf(value);
  if (style === 'fraction' || style === 'mixed' || places === undefined) return undefined;
  const isAwkward = value.n === 1n && places + magnitudeOf(value) >= MOST_DECIMAL_FIGURES;
  return isAwkward ? undefined : places;
}

export function write(value: Value, notation: Notation = 'text'): string {
  if (!isAmount(value)) return String(value);
  if (value.style === 'standard') return standardText(value, notation);
  const places = placesFor(value);
  if (places === undefined) return fractionText(value.value, value.style === 'mixed', notation);
  const text = decimalText(value.value, places);
  return value.style === 'grouped' ? inGroups(text, notation) : text;
}
