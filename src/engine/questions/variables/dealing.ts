// One choice of values for a question's variables.
import { evaluate, evaluateAmount, evaluateCondition, type Scope } from './evaluate.js';
import { fail, VariablesFault } from './faults.js';
import type { Formula } from './formula.js';
import { TEMPLATE_LIMITS } from './limits.js';
import type { Definition, RangeDefinition, Variables } from './statements.js';
import { powerOfTen, resultOf, type Amount, type Value } from './value.js';
import { placesOf } from './write.js';

/** Gives a whole number from 0 to one less than `count`. */
export type Picker = (count: number) => number;

/** Without a step, `0.1..0.9` goes in tenths. */
function usualStep(ends: Amount[]): Amount {
  const places = ends.map(
    ({ places, value, isInexact }) => places ?? (isInexact ? 0 : (placesOf(value) ?? 0)),
  );
  return { value: powerOfTen(-Math.max(...places)) };
}

/** A fault takes about as long to make as so many steps of arithmetic. */
export const STEPS_A_FAULT = 100;

interface Span {
  from: Amount;
  step: Amount;
  count: number;
}

/** A range that depends on no variable is the same in every dealing. */
const fixedSpans = new WeakMap<RangeDefinition, Span>();

/** A variable is picked only when it is first needed, so a condition that fails early costs little. */
export class Dealing implements Scope {
  /** What the picker gave, in order. The same picks make the same dealing. */
  readonly picks: number[] = [];
  steps = 0;
  private readonly values = new Map<string, Value>();
  private readonly rowNumbers = new Map<Definition, number>();

  constructor(
    private readonly variables: Variables,
    private readonly picker: Picker,
  ) {}

  spend(steps: number): void {
    this.steps += steps;
    if (this.steps > TEMPLATE_LIMITS.steps) fail('tooMuchWork');
  }

  valueOf(name: string): Value {
    this.spend(1);
    if (!this.values.has(name)) this.values.set(name, this.pickValue(name));
    return this.values.get(name)!;
  }

  /**
   * Gives a condition that does not hold. One that cannot be worked out is a fault only if all the
   * others hold, so `where b != 0` guards a division wherever it is written.
   */
  findUnmet(): Formula | undefined {
    let fault: VariablesFault | undefined;
    for (const condition of this.variables.conditions) {
      try {
        if (!evaluateCondition(condition, this)) return condition;
      } catch (error) {
        if (!(error instanceof VariablesFault) || error.fault === 'tooMuchWork') throw error;
        this.spend(STEPS_A_FAULT);
        fault ??= error;
      }
    }
    if (fault) throw fault;
    return undefined;
  }

  private pick(count: number): number {
    if (count === 1) return 0;
    this.picks.push(this.picker(count));
    return this.picks.at(-1)!;
  }

  private pickValue(name: string): Value {
    const definition = this.variables.definitions.get(name)!;
    if (definition.is === 'range') return this.pickInRange(definition);
    const { names, rows } = definition;
    if (!this.rowNumbers.has(definition)) this.rowNumbers.set(definition, this.pick(rows.length));
    return evaluate(rows[this.rowNumbers.get(definition)!]![names.indexOf(name)]!, this);
  }

  private pickInRange(range: RangeDefinition): Amount {
    const { from, step, count } = fixedSpans.get(range) ?? this.measure(range);
    return resultOf(from.value.add(step.value.mul(this.pick(count))), from, step);
  }

  private measure(range: RangeDefinition): Span {
    const { text } = range;
    const from = evaluateAmount(range.from, this);
    const to = evaluateAmount(range.to, this);
    const step = range.step ? evaluateAmount(range.step, this) : usualStep([from, to]);
    if (step.value.lte(0)) fail('badStep', { text });
    const count = to.value.sub(from.value).div(step.value).floor().valueOf() + 1;
    if (count < 1) fail('emptyRange', { text });
    if (count > TEMPLATE_LIMITS.range) fail('longRange', { text, max: TEMPLATE_LIMITS.range });
    const span = { from, step, count };
    if (![range.from, range.to, range.step].some((end) => end?.names.length))
      fixedSpans.set(range, span);
    return span;
  }
}
