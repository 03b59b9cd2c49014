// Reads tidied text as a number, a point or a line, in any of the ways that pupils write them.
import type Fraction from 'fraction.js';
import { constantOf, evaluate, subtract, type Linear } from './evaluate.js';
import { readNumeral } from './numeral.js';
import { parse, type Expression } from './parse.js';
import { print } from './print.js';
import { Unreadable } from './unreadable.js';

/** What tidied text says. A null value is well formed, but not the kind of thing asked for. */
export interface Reading<Value> {
  value: Value | null;
  /** The same in plain notation, to show back. */
  readAs: string;
}

const UNDEFINED = /^(undefined|not defined|no (gradient|slope)|infinit[ey]|∞)$/;
/** `m =`, `f(3) =`, `y-intercept =` or a bare `=` before a number. */
const NUMBER_LABEL = /^([a-z][a-z -]*(\([^()=]*\))?)? ?= ?/;
const NAMED_PAIR = /^([xy]) ?=(.+?) ?(?:[,;&|]|and)? ?([xy]) ?=(.+)$/;

function readValue(text: string): Reading<Fraction> {
  if (/[a-wz]/.test(text)) throw new Unreadable('justNumbers');
  const expression = parse(text);
  return { value: constantOf(evaluate(expression)), readAs: print(expression) };
}

/** `(0,3)` is taken for a point, although a comma with no brackets may be a decimal one. */
export const looksLikePoint = (text: string) =>
  /^[a-z]? ?=? ?\(.*[,;|].*\)$|[,;][ -]/.test(text) || NAMED_PAIR.test(text);

/** Reads what the parser of sums cannot: grouped thousands, `3e8`, and an x for times in standard form. */
function readSpecialNumeral(text: string): Reading<Fraction> | undefined {
  const isSpecial = /\d[ '’٬]\d{3}(?! ?\/)|[.,].*[.,]|[ex]/.test(text) && !text.includes('*');
  const numeral = isSpecial ? readNumeral(text) : undefined;
  return numeral && { value: numeral.value, readAs: numeral.readAs };
}

export function readNumber(text: string): Reading<Fraction | 'undefined'> {
  const bare = text.replace(NUMBER_LABEL, '');
  if (UNDEFINED.test(bare)) return { value: 'undefined', readAs: 'undefined' };
  if (looksLikePoint(text) || bare.includes('=')) throw new Unreadable('oneNumber');
  return readSpecialNumeral(bare) ?? readValue(bare);
}

function withoutOuterBrackets(text: string): string {
  let depth = 0;
  const firstLevelAt = [...text].findIndex((character) => {
    depth += Number(character === '(') - Number(character === ')');
    return depth <= 0;
  });
  const wraps = text.startsWith('(') && firstLevelAt === text.length - 1;
  return wraps ? text.slice(1, -1).trim() : text;
}

function splitPair(text: string): string[] {
  const named = NAMED_PAIR.exec(text);
  if (named) {
    const [, letter, first = '', other, second = ''] = named;
    if (letter === other) throw new Unreadable('twoNumbers');
    return letter === 'x' ? [first, second] : [second, first];
  }
  // A comma between digits may be a decimal one, so any clearer separator comes first.
  const separator = [/[;|]/, /,(?!\d)/].find((each) => each.test(text)) ?? /,/;
  const parts = text.split(separator);
  if (parts.length === 3 && /^-?\d+,\d+,\d+$/.test(text)) throw new Unreadable('whichComma');
  return parts;
}

export function readPoint(text: string): Reading<[Fraction, Fraction]> {
  const unlabelled = text.replace(/^(\( ?x ?[,;|] ?y ?\) ?=|[a-z]'? ?=?) ?(?=\(.*\)$)/, '');
  const parts = splitPair(withoutOuterBrackets(NAMED_PAIR.test(text) ? text : unlabelled));
  if (parts.length !== 2 || parts.some((part) => !part.trim())) throw new Unreadable('twoNumbers');
  const [x, y] = parts.map(readValue) as [Reading<Fraction>, Reading<Fraction>];
  return { value: x.value && y.value && [x.value, y.value], readAs: `(${x.readAs}, ${y.readAs})` };
}

export interface LineReading extends Reading<Linear> {
  sides: [Expression, Expression];
}

/** The value is one side minus the other. */
export function readLine(text: string): LineReading {
  const parts = text.replace(/\b[fg] ?\( ?x ?\)/, 'y').split(/([=<>≤≥≠])/);
  const [before = '', relation, after = ''] = parts;
  if (parts.length !== 3 || !before.trim()) throw new Unreadable('oneEquation');
  const sides: LineReading['sides'] = [parse(before), parse(after)];
  const [left, right] = sides.map(evaluate);
  return {
    sides,
    value: relation === '=' && left && right ? subtract(left, right) : null,
    readAs: sides.map(print).join(` ${relation} `),
  };
}
