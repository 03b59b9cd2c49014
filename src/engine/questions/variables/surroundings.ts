// Reads what stands on either side of a value, which decides how the value is written.
import type { Notation } from './write.js';

const POWER = String.raw`(?:\^(?:\{[^{}]*\}|\([^()]*\)|\d+|\p{L})|[²³])?`;

/** In ordinary text the other letters are more often units, and `1m` must keep its 1. */
const UNKNOWNS_IN_TEXT = new RegExp(
  String.raw`^(?:[abxy]${POWER}[bcyz]|[a-fijknqrt-zπθ])(?!\p{L})${POWER}`,
  'u',
);
const UNKNOWNS_IN_MATHS = new RegExp(
  String.raw`^(?:(?:\p{L}|\\(?:pi|theta|alpha|beta)(?![a-z]))${POWER})+`,
  'u',
);
const UNIT_OR_ORDINAL = /^(?:[ckm]m|[km]g|ml|st|nd|rd|th)(?!\p{L})/u;

/** Among words these are units too, as in “a 1c coin”, “a load of 1t” and “at 1a.m.”. */
const UNIT_IN_SENTENCE = /^(?:[cdkt](?:\s\p{L}{2}|[.,?]|$)|a\.m)/u;

/** The letters, with their powers, of which a value is the coefficient. */
export function unknownsAtStart(before: string, after: string, notation: Notation): string {
  const followsWord =
    notation === 'text' && /\p{L},?\s$/u.test(before) && !endsWithOperator(before);
  if (UNIT_OR_ORDINAL.test(after) || (followsWord && UNIT_IN_SENTENCE.test(after))) return '';
  const [unknowns = ''] =
    (notation === 'text' ? UNKNOWNS_IN_TEXT : UNKNOWNS_IN_MATHS).exec(after) ?? [];
  // The letters of 1e5 and 1x4 are no unknowns.
  return /^\d/.test(after.slice(unknowns.length)) ? '' : unknowns;
}

export const startsWithGroup = (after: string) =>
  /^(?:[(√∛]|\\left\(|\\(?:sqrt|sin|cos|tan|ln|log))/.test(after);

export const startsWithPower = (after: string) => /^\s*[\^²³]/.test(after);

/** An x between two numbers, with spaces round it, is a keyboard's multiplication sign. */
export const endsWithOperator = (before: string) =>
  /(?:[×÷*/·√∛±]|\\pm|\b(?:sin|sen|cos|tan)|\\times|\\div|\\cdot)\s*$|[\d)] x $/.test(before);

const RELATION = String.raw`[=<>≤≥≠≈]|\\(?:[lg]eq?|neq?|approx)(?![a-z])`;

const SUM_START = new RegExp(String.raw`(?:^|[([{,;:]|${RELATION})\s*$`);
const WORD_AT_END = /(?:^|[^\\\p{L}])(\p{L}{2,})\s+$/u;
const FUNCTION_NAME = /^(?:sin|sen|cos|tan|log|ln|times|por|by|minus|menos|of|de)$/i;

/** Whether a sum may begin here, so that its first term is nothing else's operand. */
export function mayStartSum(before: string, notation: Notation): boolean {
  const word = notation === 'text' && WORD_AT_END.exec(before)?.[1];
  return SUM_START.test(before) || (!!word && !FUNCTION_NAME.test(word));
}

const TERM_END = new RegExp(
  String.raw`^\s*(?:$|[-+−–)\]},;?]|\.(?!\d)|\\right|${RELATION})|^\s\p{L}{2}`,
  'u',
);

/** Whether nothing more is multiplied into a term that is followed by this. */
export const endsTerm = (after: string) => TERM_END.test(after);

export interface Sign {
  /** The sign, with the spaces after it. */
  text: string;
  isPlus: boolean;
  /** What comes before it. */
  before: string;
  /** It stands between two terms, and is not just the sign of one. */
  isBetween: boolean;
}

export function signAtEnd(text: string): Sign | undefined {
  const [sign] = /[-+−–]\s*$/.exec(text) ?? [];
  if (!sign) return undefined;
  const before = text.slice(0, -sign.length);
  const startsWord = sign.length === 1 && WORD_AT_END.test(before);
  const isOwn = SUM_START.test(before) || endsWithOperator(before) || startsWord;
  return { text: sign, isPlus: sign[0] === '+', before, isBetween: !isOwn };
}

/** Such as the (a) of a question with several parts. */
const PART_LABEL = String.raw`^\s*[a-h]\)\s|(?:^|\s)\([a-h]\)\s`;

/** A word, a part's label, or a sign that ends one side of an equation. */
const BREAK = new RegExp(
  String.raw`${RELATION}|${PART_LABEL}|[,;:?]|\.\s|(?:^|[^\\\p{L}])\p{L}{3,}`,
  'u',
);

/** A letter that only stands near a number may be a word, as in “a 3-0 win”. */
const UNKNOWN = String.raw`(?:[a-zπθ]|[abxy][bcyz])`;
const UNKNOWN_IN_SUM = new RegExp(
  String.raw`(?:[-+−(]\s*|[\d)])${UNKNOWN}(?!\p{L})|(?:^|[^\p{L}\\°])${UNKNOWN}(?:\s*[-+−)]|[\^²³]|\/\d)`,
  'u',
);

/** Whether the sum that a value is in has a letter. Algebra has `x - 3`, and arithmetic `5 + (-3)`. */
export const isInAlgebra = (before: string, after: string) =>
  UNKNOWN_IN_SUM.test(`${before.split(BREAK).at(-1)}1${after.split(BREAK)[0]}`);

export const isMoney = (before: string, after: string) =>
  /\p{Sc}\s?$/u.test(before) || /^\s?(?:€|euros\b|dollars\b|dólares\b)/.test(after);

/** TeX would give a command only the first digit of a number that has no braces. */
export const wantsBraces = (before: string) =>
  /(?:_|\\sqrt|\\[dt]?frac(?:\{[^{}]*\})?)$/.test(before);
