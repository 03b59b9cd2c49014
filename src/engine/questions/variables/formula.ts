// Parses a formula into a tree. The tree is only ever walked by `evaluate.ts`, and never run as code.
import Fraction from 'fraction.js';
import { replaceAll, type Replacement } from '../marking/replacements.js';
import { fail } from './faults.js';
import { FUNCTIONS } from './functions.js';
import { TEMPLATE_LIMITS } from './limits.js';
import { exactly, fromFloat, powerOfTen, type Amount, type Value } from './value.js';

export type Term =
  | { is: 'value'; value: Value }
  | { is: 'name'; name: string }
  /** An operator, `if`, or one of `FUNCTIONS`. A minus with one operand negates it. */
  | { is: 'call'; name: string; operands: Term[] };

export interface Formula {
  /** As the teacher wrote it. */
  text: string;
  term: Term;
  /** The variables that it uses. */
  names: string[];
}

export const NAME = /^\p{L}[\p{L}\d_]*$/u;

/** Word processors curl quotation marks, and not always the right way round. */
export const QUOTED = /["“”][^"“”]*["“”]/;

const TOKEN = new RegExp(
  `${QUOTED.source}|\\d*\\.\\d+|\\d+|\\p{L}[\\p{L}\\d_]*|[<>=!]=|<>|\\*\\*|\\S`,
  'gu',
);

/** Other ways to write an operator. */
const SPELLINGS: Replacement[] = [
  [/^[×·]$/, '*'],
  [/^÷$/, '/'],
  [/^[−–]$/, '-'],
  [/^\*\*$/, '^'],
  [/^==$/, '='],
  [/^(≠|<>)$/, '!='],
  [/^≤$/, '<='],
  [/^≥$/, '>='],
];

const COMPARISONS = ['=', '!=', '<', '<=', '>', '>='];
const RAISED: Record<string, number> = { '²': 2, '³': 3 };
export const KEYWORDS = ['and', 'or', 'not', 'pi', 'π'];

export const isFunction = (name: string) =>
  name.toLowerCase() === 'if' || Object.hasOwn(FUNCTIONS, name.toLowerCase());

const call = (name: string, ...operands: Term[]): Term => ({ is: 'call', name, operands });

/** A decimal is written as it was typed, so that a price of 1.50 keeps its zero. */
function numberIn(token: string): Amount {
  const { digits } = TEMPLATE_LIMITS;
  if (token.length > digits) fail('tooLarge', { text: token, max: digits });
  const [whole, decimals = ''] = token.split('.');
  const value = new Fraction(BigInt(whole + decimals)).mul(powerOfTen(-decimals.length));
  return decimals ? { value, places: decimals.length } : { value };
}

/** Each method reads one level of precedence, from the loosest down. */
class Parser {
  readonly names = new Set<string>();
  private readonly tokens: string[];
  private at = 0;
  private depth = 0;

  constructor(private readonly text: string) {
    if (text.length > TEMPLATE_LIMITS.characters) fail('tooIntricate', { text });
    this.tokens = (text.match(TOKEN) ?? []).map((token) => replaceAll(token, SPELLINGS));
    if (this.tokens.length > TEMPLATE_LIMITS.tokens) fail('tooIntricate', { text });
  }

  whole(): Term {
    const term = this.either();
    if (this.next) this.refuse();
    return term;
  }

  private get next(): string {
    return this.tokens[this.at] ?? '';
  }

  private take(...wanted: string[]): string | undefined {
    const token = this.next.toLowerCase();
    if (!wanted.includes(token)) return undefined;
    this.at++;
    return token;
  }

  private refuse(): never {
    const { text, next: found } = this;
    if (found === ',' && /\d,\d/.test(text)) fail('decimalComma', { text });
    fail(found ? 'unreadable' : 'unfinished', { text, found });
  }

  private nested(read: () => Term): Term {
    if (++this.depth > TEMPLATE_LIMITS.depth) fail('tooIntricate', { text: this.text });
    const term = read();
    this.depth--;
    return term;
  }

  private joined(operators: string[], read: () => Term): Term {
    let term = read();
    for (let operator; (operator = this.take(...operators));) term = call(operator, term, read());
    return term;
  }

  private either(): Term {
    return this.joined(['or'], () => this.joined(['and'], () => this.negation()));
  }

  private negation(): Term {
    if (!this.take('not')) return this.comparison();
    const operand = this.nested(() => this.negation());
    return call('not', operand);
  }

  /** `1 < a < 5` is two comparisons, which must both hold. */
  private comparison(): Term {
    let left = this.sum();
    let chain: Term | undefined;
    for (let operator; (operator = this.take(...COMPARISONS));) {
      const right = this.sum();
      const link = call(operator, left, right);
      chain = chain ? call('and', chain, link) : link;
      left = right;
    }
    return chain ?? left;
  }

  private sum(): Term {
    return this.joined(['+', '-'], () => this.product());
  }

  /** A product may be written as in algebra: `2a`, `2(a + 1)` or `(a + 1)(a - 1)`. */
  private product(): Term {
    let term = this.signed();
    for (;;) {
      const operator = this.take('*', '/', '%') ?? (this.isFactorNext() ? '*' : undefined);
      if (!operator) return term;
      term = call(operator, term, this.signed());
    }
  }

  private isFactorNext(): boolean {
    const followsFactor = /[\d)]$/.test(this.tokens[this.at - 1]!);
    // 3e8 would be 3 times a variable named e8, which nobody means.
    return followsFactor && /^[\p{L}(√]/u.test(this.next) && !/^(and|or|e\d+)$/i.test(this.next);
  }

  private signed(): Term {
    const sign = this.take('-', '+');
    if (!sign) return this.power();
    const operand = this.nested(() => this.signed());
    return sign === '-' ? call('-', operand) : operand;
  }

  private power(): Term {
    const base = this.atom();
    const raised = this.take(...Object.keys(RAISED));
    if (raised) return call('^', base, { is: 'value', value: exactly(RAISED[raised]!) });
    if (!this.take('^')) return base;
    const exponent = this.nested(() => this.signed());
    return call('^', base, exponent);
  }

  private atom(): Term {
    const token = this.next;
    if (this.take('(')) return this.closed(this.nested(() => this.either()));
    if (this.take('√')) {
      const radicand = this.nested(() => this.atom());
      return call('sqrt', radicand);
    }
    if (this.take('pi', 'π')) {
      // Spreadsheets write it as a function.
      if (this.next === '(' && this.tokens[this.at + 1] === ')') this.at += 2;
      return { is: 'value', value: fromFloat(Math.PI) };
    }
    const isName = NAME.test(token) && !KEYWORDS.includes(token.toLowerCase());
    if (!isName && !QUOTED.test(token) && !/\d/.test(token)) this.refuse();
    this.at++;
    if (isName) return this.take('(') ? this.functionCall(token) : this.variable(token);
    if (token.length > TEMPLATE_LIMITS.word) fail('tooIntricate', { text: token });
    return { is: 'value', value: QUOTED.test(token) ? token.slice(1, -1) : numberIn(token) };
  }

  private closed(term: Term): Term {
    if (!this.take(')')) this.refuse();
    return term;
  }

  private variable(name: string): Term {
    this.names.add(name);
    return { is: 'name', name };
  }

  private functionCall(written: string): Term {
    const { text } = this;
    const name = written.toLowerCase();
    if (!isFunction(name)) fail('unknownFunction', { name: written, text });
    const operands = [];
    do operands.push(this.nested(() => this.either()));
    while (this.take(','));
    const [least, most] = FUNCTIONS[name]?.takes ?? [3, 3];
    const term = this.closed(call(name, ...operands));
    if (operands.length < least || operands.length > most) fail('argumentCount', { name, text });
    return term;
  }
}

export function parseFormula(written: string): Formula {
  const text = written.trim();
  const parser = new Parser(text);
  return { text, term: parser.whole(), names: [...parser.names] };
}
