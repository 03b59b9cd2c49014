// Works out a formula's value.
import { fail, Miscalculation } from './faults.js';
import type { Formula, Term } from './formula.js';
import { amountOf, areEqual, FUNCTIONS, modulo } from './functions.js';
import { compare, divide, isAmount, power, resultOf, type Amount, type Value } from './value.js';

/** What a formula needs from the dealing that it is part of. */
export interface Scope {
  valueOf(name: string): Value;
  /** Counts work, and throws once there has been too much. */
  spend(steps: number): void;
}

/** Arithmetic on long numbers, and a search for factors, take about this many times as long as a sum. */
const SLOW_STEP = 25;
const LONG_NUMBER = 10n ** 15n;

const ARITHMETIC: Record<string, (a: Amount, b: Amount) => Value> = {
  '+': (a, b) => resultOf(a.value.add(b.value), a, b),
  '-': (a, b) => resultOf(a.value.sub(b.value), a, b),
  '*': (a, b) => resultOf(a.value.mul(b.value), a, b),
  '/': divide,
  '%': modulo,
  '^': power,
  '<': (a, b) => compare(a, b) < 0,
  '<=': (a, b) => compare(a, b) <= 0,
  '>': (a, b) => compare(a, b) > 0,
  '>=': (a, b) => compare(a, b) >= 0,
};

function truthOf(value: Value): boolean {
  if (typeof value === 'boolean') return value;
  throw new Miscalculation('needsCondition');
}

function apply(name: string, values: Value[]): Value {
  if (Object.hasOwn(FUNCTIONS, name)) return FUNCTIONS[name]!.call(values);
  const [first, second] = values as [Value, Value?];
  if (name === 'not') return !truthOf(first);
  if (second === undefined) return { ...amountOf(first), value: amountOf(first).value.neg() };
  if (name === '=' || name === '!=') return areEqual(first, second) === (name === '=');
  return ARITHMETIC[name]!(amountOf(first), amountOf(second));
}

const isLong = (value: Value) =>
  isAmount(value) && (value.value.n > LONG_NUMBER || value.value.d > LONG_NUMBER);

function valueOf(term: Term, scope: Scope): Value {
  scope.spend(1);
  if (term.is === 'value') return term.value;
  if (term.is === 'name') return scope.valueOf(term.name);
  const { name, operands } = term;
  const operand = (at: number) => valueOf(operands[at]!, scope);
  // These three leave alone what they do not need, so that `b != 0 and a/b > 2` is safe.
  if (name === 'if') return operand(truthOf(operand(0)) ? 1 : 2);
  if (name === 'and') return truthOf(operand(0)) && truthOf(operand(1));
  if (name === 'or') return truthOf(operand(0)) || truthOf(operand(1));
  const values = operands.map((_, at) => operand(at));
  const result = apply(name, values);
  const isSlow = isLong(result) || values.some(isLong) || /prime|factors/.test(name);
  if (isSlow) scope.spend(SLOW_STEP * values.length);
  return result;
}

function evaluateAs<Result>(formula: Formula, scope: Scope, check: (value: Value) => Result) {
  try {
    return check(valueOf(formula.term, scope));
  } catch (error) {
    if (error instanceof Miscalculation) fail(error.fault, { ...error.values, text: formula.text });
    throw error;
  }
}

export const evaluate = (formula: Formula, scope: Scope) =>
  evaluateAs(formula, scope, (value) => value);

export const evaluateAmount = (formula: Formula, scope: Scope) =>
  evaluateAs(formula, scope, amountOf);

export const evaluateCondition = (formula: Formula, scope: Scope) =>
  evaluateAs(formula, scope, truthOf);
