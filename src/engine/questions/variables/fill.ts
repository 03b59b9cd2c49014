// Puts values into a text, and tidies what stands beside them: never `+ -3`, `1x`, `0x` or `x^1`.
// Only what a value caused is tidied, and the mathematics keeps its meaning.
import { isAmount, type Amount, type Value } from './value.js';
import { placesOf, write, type Notation } from './write.js';

/** Its one group is the formula. */
export const PLACEHOLDER = /\[\[([^[\]]*)\]\]/g;

/** Only so much of the text on either side of a value is looked at. */
const NEARBY = 60;

/** Stands for a value that has yet to be written, in the text after the one in hand. */
const LATER_VALUE = '7';

const SIGN_AT_END = /([-+−–])\s*$/;
/** The end of something that a sign can follow as an operator. */
const TERM_AT_END = /(?:[\d)}\]²³°%π]|(?:^|[^\p{L}\\])(?:\p{L}|[a-z]?[xyz]|ab)|\\pi)\s*$/u;
const OPERATOR_AT_END = /(?:[×÷*/·√]|\\times|\\div|\\cdot)\s*$/;
const POWER_NEXT = /^\s*[\^²³]/;
const OPERATOR_NEXT = /^\s*(?:[×÷*/·^²³(]|\\(?:times|div|cdot|left))/;
const POWER = String.raw`(?:\^(?:\{[^{}]*\}|\([^()]*\)|\d+|\p{L})|[²³])?`;

/** In ordinary text these letters are more often units than unknowns, and `1m` must keep its 1. */
const UNKNOWNS_IN_TEXT = new RegExp(
  String.raw`^(?:(?:[a-fijknqrt-zπθ]|[abxy][bcyz])(?!\p{L})${POWER}|[abxy]${POWER}[bcyz](?!\p{L})${POWER})+`,
  'u',
);
const UNKNOWNS_IN_MATHS = new RegExp(
  String.raw`^(?:(?:\p{L}|\\(?:pi|theta|alpha|beta)(?![a-z]))${POWER})+`,
  'u',
);
const UNIT_OR_ORDINAL = /^(?:[ckm]m|[km]g|ml|st|nd|rd|th)(?!\p{L})/u;

/** The letters, with their powers, of which a value is the coefficient. */
function unknownsAtStart(after: string, notation: Notation): string {
  if (UNIT_OR_ORDINAL.test(after)) return '';
  return (notation === 'text' ? UNKNOWNS_IN_TEXT : UNKNOWNS_IN_MATHS).exec(after)?.[0] ?? '';
}

/** A word, or a sign that ends one side of an equation. */
const BREAK =
  /[=<>≤≥≠≈,;:?]|\.\s|\\(?:[lg]eq?|neq?|approx)(?![a-z])|(?:^|[^\\\p{L}])\p{L}{3,}|\s\p{L}{2}\s/u;

/** Whether the sum that a value is in has a letter. Algebra has `x - 3`, and arithmetic `5 + (-3)`. */
function isInAlgebra(before: string, after: string): boolean {
  const sum = `${before.split(BREAK).at(-1)} ${after.split(BREAK)[0]}`;
  return /(?:^|[^\p{L}\\°])(?:[a-zπθ]|[a-z]?[xyz]|ab)(?!\p{L})/u.test(sum);
}

const negated = (amount: Amount): Amount => ({ ...amount, value: amount.value.neg() });

/** A sum of money has two decimal places, or none. */
function asPriced(amount: Amount, before: string, after: string): Amount {
  const isMoney = /\p{Sc}\s?$/u.test(before) || /^\s?€/.test(after);
  const isShort = amount.places === undefined && !amount.isInexact && placesOf(amount.value) === 1;
  return isMoney && isShort ? { ...amount, places: 2 } : amount;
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
      this.put(asPriced(amount, this.before, this.after));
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

  private put(amount: Amount): void {
    const { before, after, notation } = this;
    if (/\^$/.test(before) || (/\^\{$/.test(before) && after[0] === '}'))
      return this.putExponent(amount);
    const unknowns = unknownsAtStart(after, notation);
    const isCoefficient = !!unknowns || /^(\(|\\left\(|√|\\sqrt)/.test(after);
    const isFactor = OPERATOR_AT_END.test(before) || /[\p{L}\d).]$/u.test(before);
    if (isFactor || POWER_NEXT.test(after)) return this.putFactor(amount);
    if (isCoefficient || isInAlgebra(before, after))
      return this.putTerm(amount, unknowns, isCoefficient);
    const followsSign = SIGN_AT_END.test(before);
    this.done += this.text(amount, followsSign && amount.value.lt(0));
  }

  private text(amount: Amount, isBracketed = false): string {
    const text = write(amount, this.notation);
    if (!isBracketed) return text;
    return text.includes('\\frac') ? `\\left(${text}\\right)` : `(${text})`;
  }

  private putExponent(amount: Amount): void {
    const [mark = ''] = /\^\{?$/.exec(this.before)!;
    const hasBraces = mark.length > 1;
    if (amount.value.equals(1) && /\p{L}\^\{?$/u.test(this.before)) {
      this.takeBack(mark.length);
      if (hasBraces) this.next = this.next.slice(1);
    } else if (this.notation === 'tex') {
      this.done += hasBraces ? this.text(amount) : `{${this.text(amount)}}`;
    } else {
      this.done += this.text(amount, /[^\d.]/.test(this.text(amount)));
    }
  }

  private putFactor(amount: Amount): void {
    const text = this.text(amount);
    const isCompound = /\/|frac|×|times/.test(text);
    const needsOneTerm = POWER_NEXT.test(this.after) || /[/√]\s*$/.test(this.before);
    const isDivisor = this.notation === 'text' && /÷\s*$/.test(this.before);
    this.done += this.text(
      amount,
      amount.value.lt(0) || (isCompound && (needsOneTerm || isDivisor)),
    );
  }

  /** Writes a term of a sum in algebra, or the coefficient of one. */
  private putTerm(given: Amount, unknowns: string, isCoefficient: boolean): void {
    const [signText = '', sign] = SIGN_AT_END.exec(this.before) ?? [];
    const beforeSign = this.before.slice(0, this.before.length - signText.length);
    const isJoined = !!sign && TERM_AT_END.test(beforeSign);
    const isWholeTerm = unknowns
      ? unknowns.length <= this.next.length &&
        !OPERATOR_NEXT.test(this.after.slice(unknowns.length))
      : !isCoefficient &&
        !OPERATOR_NEXT.test(this.after) &&
        !/^\s?[\p{L}°%]{2}|^[\p{L}°%]/u.test(this.after.replace(/^\s\p{L}{2,}/u, ''));
    if (!given.value.n && isWholeTerm && this.dropTerm(unknowns, signText, isJoined)) return;

    const isFolded = !!sign && given.value.lt(0);
    const amount = isFolded ? negated(given) : given;
    if (isFolded) {
      const minus = this.notation === 'text' && this.done.includes('−') ? '−' : '-';
      const opposite = sign === '+' ? minus : '+';
      this.takeBack(signText.length);
      if (isJoined || sign === '+') this.done += opposite + signText.slice(1);
    }
    const text = this.text(amount);
    if (isCoefficient && /^-?1$/.test(text)) this.done += text.slice(0, -1);
    else if (isCoefficient && text.includes('/')) this.done += text.replace(/[^-]+/, '($&)');
    else this.done += text;
  }

  /** Leaves out a term that is zero, and says whether it could. One that stands alone is written 0. */
  private dropTerm(unknowns: string, signText: string, isJoined: boolean): boolean {
    const rest = this.next.slice(unknowns.length);
    const [nextSignText, nextSign] = /^\s*([-+−–])\s*/.exec(rest) ?? [];
    if (!isJoined && !nextSignText && !unknowns) return false;
    this.takeBack(signText.length);
    if (isJoined) this.done = this.done.trimEnd();
    else if (!nextSignText) this.done += '0';
    const firstSign = nextSign === '+' ? '' : nextSign;
    this.next = !isJoined && nextSignText ? firstSign + rest.slice(nextSignText.length) : rest;
    return true;
  }
}

export function fill(
  text: string,
  notation: Notation,
  valueOf: (formula: string) => Value,
): string {
  const texts = [''];
  const amounts: Amount[] = [];
  for (const [at, piece] of text.split(PLACEHOLDER).entries()) {
    const value = at % 2 ? valueOf(piece) : piece;
    // A word joins the text at once, as it may be the letter that a coefficient stands before.
    if (!isAmount(value)) {
      texts.push(texts.pop()! + value);
    } else {
      amounts.push(value);
      texts.push('');
    }
  }
  return new Writer(notation).join(texts, amounts);
}
