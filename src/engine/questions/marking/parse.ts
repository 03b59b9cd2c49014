// Parses what a pupil typed into a tree, which `evaluate` works out and `print` writes back.
import { Unreadable } from './unreadable.js';

export type Expression =
  /** A decimal, or a mixed number such as `1 1/2`. */
  | { is: 'number'; text: string }
  | { is: 'letter'; letter: string }
  | { is: 'minus' | 'brackets' | 'modulus' | 'root'; of: Expression }
  /** The sign is empty for a product written without one. */
  | {
      is: 'operation';
      sign: '+' | '-' | '*' | '/' | '^' | '';
      left: Expression;
      right: Expression;
    };

const TOKEN = /\d+ \d+ ?\/ ?\d+(?![\d.,])|[\d.,]+|\S/gu;
const startsNumber = (token: string) => /^[\d.,]/.test(token);
const isLetter = (token: string) => /^\p{L}/u.test(token);

function readNumber(token: string): Expression {
  if (token.includes('/')) {
    if (/\/ ?0+$/.test(token)) throw new Unreadable('byZero');
    return { is: 'number', text: token.replace(/ ?\/ ?/, '/') };
  }
  if (/^[1-9]\d{0,2},\d{3}$/.test(token)) throw new Unreadable('thousands', { text: token });
  if (!/^(\d+|\d*[.,]\d+)$/.test(token)) throw new Unreadable('badNumber', { text: token });
  return { is: 'number', text: token.replace(',', '.').replace(/^\./, '0.') };
}

/** Products and quotients run left to right, written or not, so `1/2x` is half of x. */
class Parser {
  private at = 0;
  private openBars = 0;

  constructor(
    private readonly tokens: string[],
    private readonly isAlgebra: boolean,
  ) {}

  whole(): Expression {
    const expression = this.sum();
    if (this.next === ')') throw new Unreadable('unopened');
    if (this.next) throw this.stray(this.next);
    return expression;
  }

  private get next(): string {
    return this.tokens[this.at] ?? '';
  }

  private take<Sign extends string>(...signs: Sign[]): Sign | undefined {
    const sign = signs.find((each) => each === this.next);
    if (sign) this.at++;
    return sign;
  }

  private sum(): Expression {
    let left = this.product();
    for (let sign = this.take('+', '-'); sign; sign = this.take('+', '-')) {
      left = { is: 'operation', sign, left, right: this.product() };
    }
    return left;
  }

  private product(): Expression {
    let left = this.signed();
    for (;;) {
      const sign = this.take('*', '/') ?? (this.startsFactor() ? '' : undefined);
      if (sign === undefined) return left;
      left = { is: 'operation', sign, left, right: this.signed() };
    }
  }

  /** A number cannot be an unsigned factor: `x2` might mean twice x or x squared. */
  private startsFactor(): boolean {
    const { next } = this;
    return isLetter(next) || next === '(' || next === '√' || (next === '|' && !this.openBars);
  }

  private signed(): Expression {
    const sign = this.take('+', '-');
    if (sign) return sign === '-' ? { is: 'minus', of: this.signed() } : this.signed();
    const left = this.atom();
    return this.take('^') ? { is: 'operation', sign: '^', left, right: this.signed() } : left;
  }

  private atom(): Expression {
    const token = this.next;
    this.at++;
    if (startsNumber(token)) return readNumber(token);
    if (this.isAlgebra ? isLetter(token) : /^[xy]$/.test(token))
      return { is: 'letter', letter: token };
    if (this.isAlgebra && token === '√') return { is: 'root', of: this.atom() };
    if (token === '(') return { is: 'brackets', of: this.upTo(')') };
    if (token === '|') {
      this.openBars++;
      const of = this.upTo('|');
      this.openBars--;
      return { is: 'modulus', of };
    }
    throw token ? this.stray(token) : new Unreadable('unfinished');
  }

  private upTo(closer: string): Expression {
    const inside = this.sum();
    if (this.take(closer)) return inside;
    throw this.next ? this.stray(this.next) : new Unreadable('unclosed');
  }

  private stray(token: string): Unreadable {
    if (isLetter(token)) return new Unreadable('strangeLetter', { letter: token });
    if (/^\d/.test(token)) return new Unreadable('missingSign', { text: token });
    const reason = '*/^)'.includes(token) ? 'missingBefore' : 'strangeSign';
    return new Unreadable(reason, { sign: token });
  }
}

/** Takes tidied text with no equals sign. A line has only x and y, and algebra any letter, and roots. */
export function parse(text: string, within: 'line' | 'algebra' = 'line'): Expression {
  return new Parser(text.match(TOKEN) ?? [], within === 'algebra').whole();
}
