// Solvers that try each candidate in turn, and so share no formula with the family that they check.
import { range, theOnly } from './number-solvers.js';

export const isClose = (a, b) => Math.abs(a - b) < 1e-9;

export const sumOf = (numbers) => numbers.reduce((sum, each) => sum + each, 0);

/** The whole numbers from 1 to `last`. */
export const upTo = (last) => range(1, last);

/** Gives the one number above 0 and up to `most`, with at most so many decimal places, that fits. */
export function onlyNumber(fits, { most = 1000, places = 0 } = {}) {
  const scale = 10 ** places;
  return theOnly(upTo(most * scale), (count) => fits(count / scale)) / scale;
}

/** The first denominator that fits is the smallest, so the fraction is in its simplest form. */
export function simplestFraction(value) {
  const bottom = upTo(1000).find((each) => isClose(value * each, Math.round(value * each)));
  return `${Math.round(value * bottom)}/${bottom}`;
}
