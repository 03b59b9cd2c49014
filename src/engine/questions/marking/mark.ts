// Marks the typed mathematics of the built-in questions.
import type Fraction from 'fraction.js';
import { ENGLISH, type Translator } from '../../translator.js';
import type { TypedKey } from '../question.js';
import { constantOf, type Linear } from './evaluate.js';
import { isGradientInterceptForm } from './form.js';
import { looksLikePoint, readLine, readNumber, readPoint, type Reading } from './read.js';
import { tidy } from './tidy.js';
import { Unreadable } from './unreadable.js';

export type Verdict =
  | {
      verdict: 'correct' | 'wrong';
      /** How it was read, in plain notation. */
      readAs: string;
    }
  | { verdict: 'unreadable'; reason: string };

type Read = { readAs: string } | { verdict: 'unreadable'; reason: string };

const READERS = { number: readNumber, point: readPoint, line: readLine };

const sameNumber = (a: Fraction | 'undefined', b: Fraction | 'undefined') =>
  a === 'undefined' || b === 'undefined' ? a === b : a.equals(b);

const isWithin = (value: Fraction | 'undefined', ranges: [string, string][]) =>
  value !== 'undefined' && ranges.some(([least, most]) => value.gte(least) && value.lte(most));

/** Two equations are one line when each is a multiple of the other. */
const sameLine = (a: Linear, b: Linear) =>
  !constantOf(a) &&
  !constantOf(b) &&
  a.every((_, i) => a.every((_, j) => a[i]!.mul(b[j]!).equals(a[j]!.mul(b[i]!))));

/** @internal */
export function orUnreadable<Result>(read: () => Result, t: Translator) {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { verdict: 'unreadable', reason: t(error.phrase) } as const;
  }
}

/** A key that cannot be read is the author's mistake, so it throws rather than blame the pupil. */
function expectedValue<Value>(read: (text: string) => Reading<Value>, expected: string): Value {
  const reading = orUnreadable(() => read(tidy(String(expected))), ENGLISH);
  if ('value' in reading && reading.value) return reading.value;
  throw new RangeError(`The expected answer “${expected}” cannot be read as that kind.`);
}

function compare<Value>(
  read: (text: string) => Reading<Value>,
  same: (typed: Value, expected: Value) => boolean,
  expected: string,
  text: string,
): Verdict {
  const wanted = expectedValue(read, expected);
  const { value, readAs } = read(text);
  return { verdict: value && same(value, wanted) ? 'correct' : 'wrong', readAs };
}

function markText({ kind, expected, form, asPoint, within = [] }: TypedKey, text: string): Verdict {
  switch (kind) {
    case 'number':
      return asPoint && looksLikePoint(text)
        ? markText({ kind: 'point', expected: asPoint }, text)
        : compare(readNumber, (a, b) => sameNumber(a, b) || isWithin(a, within), expected, text);
    case 'point':
      return compare(readPoint, (a, b) => a[0].equals(b[0]) && a[1].equals(b[1]), expected, text);
    case 'line': {
      const inForm = !form || isGradientInterceptForm(readLine(text).sides);
      return compare(readLine, (a, b) => inForm && sameLine(a, b), expected, text);
    }
    default:
      throw new RangeError(`The kind “${kind}” is not number, point or line.`);
  }
}

/**
 * Does what `markAnswer` does, and gives its reasons in any language.
 * @internal
 */
export function markTyped(key: TypedKey, typed: string, t: Translator): Verdict {
  const text = ['string', 'number'].includes(typeof typed) ? String(typed) : '';
  return orUnreadable(() => markText(key, tidy(text)), t);
}

/** Marks typed text exactly. Text that cannot be read is no attempt, and comes with the reason. */
export function markAnswer(key: TypedKey, typed: string): Verdict {
  return markTyped(key, typed, ENGLISH);
}

/** How text would be read, without the key: for showing while it is typed. */
export function readAnswer(
  kind: TypedKey['kind'],
  typed: string,
  t: Translator,
  takesPoint = false,
): Read {
  return orUnreadable(() => {
    const text = tidy(typed);
    return { readAs: READERS[takesPoint && looksLikePoint(text) ? 'point' : kind](text).readAs };
  }, t);
}
