// Puts values into a text, and tidies what stands beside them: never `+ -3`, `1x`, `0x` or `x^1`.
// Only what a value caused is tidied, and the mathematics keeps its meaning.
import {
  endsTerm,
  endsWithOperator,
  isInAlgebra,
  isMoney,
  mayStartSum,
  signAtEnd,
  startsWithGroup,
  startsWithPower,
  unknownsAtStart,
  wantsBraces,
} from './surroundings.js';
import { isAmount, type Amount, type Value } from './value.js';
import { placesOf, write, type Notation } from './write.js';

/** Its one group is the formula. */
export const PLACEHOLDER = /\[\[([^[\]]*)\]\]/g;

/** Only so much of the text on either side of a value is looked at. */
const NEARBY = 60;

/** Stands for a value that has yet to be written, in the text after the one in hand. */
const LATER_VALUE = '7';

/** A sum of money has two decimal places, or none. A rate such as £1.459 a litre keeps its own. */
function asMoney(amount: Amount): Amount {
  const places = amount.places ?? (amount.isInexact ? undefined : placesOf(amount.value));
  const isEndless = places === undefined && amount.value.abs().gte(0.1);
  return !amount.style && (places === 1 || isEndless) ? { ...amount, places: 2 } : amount;
}

const ORDINAL_ENDINGS: Record<string, string> = { 1: 'st', 2: 'nd', 3: 'rd' };

/** The ending for a whole number that is written so: 21st, but 11th. */
const ordinalEnding = (text: string) =>
  (!/1\d$/.test(text) && ORDINAL_ENDINGS[text.slice(-1)]) || 'th';

const bracketed = (text: string) =>
  text.includes('\\frac') ? `\\left(${text}\\right)` : `(${text})`;

/** `1` and `-1` lose their figure, and a fraction is kept clear of the letter. */
function asCoefficient(text: string): string {
  if (/^-?1$/.test(text)) return text.slice(0, -1);
  return text.includes('/') ? text.replace(/[^-]+/, '($&)') : text;
}

/** Writes a text from left to right. Each value may take back a little of what is on either side. */
class Writer {
  private done = '';
  /** The text after the value in hand, up to the next value. */
  private next = '';
  /** The text after that. */
  private later = '';

  constructor(private readonly notation: Notation) {}

  /** There is one more text than there are amounts. */
  join(texts: string[], amounts: Amount[]): string {
    this.done = texts[0]!;
    for (const [at, amount] of amounts.entries()) {
      this.next = texts[at + 1]!;
      this.later = ['', ...texts.slice(at + 2, at + 8)].join(LATER_VALUE);
      if (isMoney(this.before, this.after)) this.putMoney(asMoney(amount));
      else this.put(amount);
      if (this.notation === 'text' && amount.value.d === 1n)
        this.next = this.next.replace(/^th(?!\p{L})/u, () => ordinalEnding(this.before));
      this.done += this.next;
    }
    return this.done;
  }

  private get before(): string {
    return this.done.slice(-NEARBY);
  }

  private get after(): string {
    return (this.next.slice(0, NEARBY) + this.later).slice(0, NEARBY);
  }

  private takeBack(count: number): void {
    this.done = this.done.slice(0, this.done.length - count);
  }

  /** A debt is written -£5. After a sign or an operator it is bracketed like any other number. */
  private putMoney(amount: Amount): void {
    const [symbol] = /\p{Sc}$/u.exec(this.before) ?? [];
    const isAfterLetters = /[\p{L}\\]\p{Sc}$/u.test(this.before);
    if (!symbol || isAfterLetters || amount.value.gte(0)) return this.put(amount);
    this.takeBack(symbol.length);
    const text = write(amount, this.notation).replace('-', () => `-${symbol}`);
    this.done += signAtEnd(this.before) || endsWithOperator(this.before) ? bracketed(text) : text;
  }

  private put(amount: Amount): void {
    const { before, after, notation } = this;
    const text = write(amount, notation);
    const unknowns = unknownsAtStart(before, after, notation);
    const isFactor = endsWithOperator(before) || /[\p{L}\d).}]$/u.test(before);
    const isSignedZero = !amount.value.n && signAtEnd(before)?.isBetween === false;
    const followsRelation = /\\(?:[lg]eq?|neq?|approx)$/.test(before);
    if (notation === 'tex' && wantsBraces(before)) this.done += `{${text}}`;
    else if (endsWithOperator(before) && unknowns) this.putProduct(text, unknowns);
    else if ((isFactor && !followsRelation) || startsWithPower(after)) this.putFactor(text);
    else if (unknowns || isSignedZero || startsWithGroup(after) || isInAlgebra(before, after))
      this.putTerm(amount, unknowns);
    else this.done += signAtEnd(before) && text[0] === '-' ? bracketed(text) : text;
  }

  /** Writes a coefficient that follows an operator, as in `3x × (-2y)`. */
  private putProduct(text: string, unknowns: string): void {
    const term = text === '0' ? text : asCoefficient(text) + unknowns;
    this.done += text[0] === '-' ? bracketed(term) : term;
    this.next = this.next.slice(unknowns.length);
  }

  private putFactor(text: string): void {
    const { before, after, notation } = this;
    const isDivisor = /[/√∛]\s*$/.test(before) || (notation === 'text' && /÷\s*$/.test(before));
    const mustBeWhole = isDivisor || startsWithPower(after);
    const isCompound = /\/|frac|×|times/.test(text);
    this.done += text[0] === '-' || (isCompound && mustBeWhole) ? bracketed(text) : text;
  }

  /** Writes a term of a sum in algebra, or the coefficient of one. */
  private putTerm(given: Amount, unknowns: string): void {
    const { before, after, notation } = this;
    const isWholeTerm = endsTerm(after.slice(unknowns.length));
    if (!given.value.n && isWholeTerm && this.dropTerm(unknowns)) return;
    const sign = signAtEnd(before);
    const isFolded = sign && given.value.lt(0);
    if (isFolded) {
      const minus = notation === 'text' && this.done.includes('−') ? '−' : '-';
      const opposite = (sign.isPlus ? minus : '+') + sign.text.slice(1);
      this.takeBack(sign.text.length);
      if (sign.isBetween || sign.isPlus) this.done += opposite;
    }
    const text = write(isFolded ? { ...given, value: given.value.neg() } : given, notation);
    this.done += unknowns || startsWithGroup(after) ? asCoefficient(text) : text;
  }

  /** Leaves out a term that is zero, and says whether it could. One that stands alone is written 0. */
  private dropTerm(unknowns: string): boolean {
    const sign = signAtEnd(this.before);
    const rest = this.next.slice(unknowns.length);
    const [nextSign] = /^\s*[-+−–]\s*/.exec(rest) ?? [];
    const isFirst = !sign?.isBetween;
    if (isFirst && !unknowns && !nextSign && !sign) return false;
    this.takeBack(sign?.text.length ?? 0);
    if (!isFirst) {
      this.done = this.done.trimEnd();
      this.next = rest;
      this.dropIdleBrackets();
    } else if (nextSign && mayStartSum(this.before, this.notation)) {
      this.next = nextSign.trim().replace('+', '') + rest.slice(nextSign.length);
    } else {
      this.next = `0${rest}`;
    }
    return true;
  }

  /** `(x + 0)(x + 2)` becomes `x(x + 2)`. The brackets of `f(x)` stay. */
  private dropIdleBrackets(): void {
    const [, letter] = /(?:^|[^\p{L}0])\((\p{L})$/u.exec(this.before) ?? [];
    if (!letter || !this.next.startsWith(')')) return;
    this.takeBack(2);
    this.done += letter;
    this.next = this.next.slice(1);
  }
}

/** Adds a power to the text before it, and takes any closing brace from the text after it. */
function withExponent(before: string, amount: Amount, after: string, notation: Notation) {
  const hasBraces = before.endsWith('{');
  if (amount.value.equals(1) && /\p{L}\^\{?$/u.test(before.slice(-NEARBY)))
    return before.slice(0, hasBraces ? -2 : -1) + after.slice(hasBraces ? 1 : 0);
  const text = write(amount, notation);
  if (hasBraces) return before + text + after;
  if (notation === 'tex') return `${before}{${text}}${after}`;
  return before + (/[^\d.]/.test(text) ? bracketed(text) : text) + after;
}

export function fill(
  text: string,
  notation: Notation,
  valueOf: (formula: string) => Value,
): string {
  const [first = '', ...pieces] = text.split(PLACEHOLDER);
  const texts = [first];
  const amounts: Amount[] = [];
  // Words and powers join the text first, as they may be part of the term that a coefficient begins.
  for (let at = 0; at < pieces.length; at += 2) {
    const [before, value, after] = [texts.pop()!, valueOf(pieces[at]!), pieces[at + 1]!];
    if (!isAmount(value)) {
      texts.push(before + value + after);
    } else if (before.endsWith('^') || (before.endsWith('^{') && after.startsWith('}'))) {
      texts.push(withExponent(before, value, after, notation));
    } else {
      amounts.push(value);
      texts.push(before, after);
    }
  }
  return new Writer(notation).join(texts, amounts);
}
