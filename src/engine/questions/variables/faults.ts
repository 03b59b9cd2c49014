import { GameError } from '../../errors.js';
import type { Values } from '../../phrase.js';
import { quote } from '../../settings.js';
import { DIAGRAM_FAULTS } from '../diagram/wording.js';
import { VARIABLE_FAULTS } from './wording.js';

const FAULTS = { ...VARIABLE_FAULTS, ...DIAGRAM_FAULTS };

export type FaultName = keyof typeof FAULTS;

/** Something is wrong with a template, or with one dealing of it. */
export class VariablesFault extends GameError {
  constructor(
    readonly fault: FaultName,
    values: Values,
  ) {
    super('bad-questions', FAULTS[fault].with(values));
  }
}

/** The teacher's own text is cut short, so that the reason stays readable. */
export function faultOf(name: FaultName, values: Values = {}): VariablesFault {
  const quoted = Object.entries(values).map(([key, value]) => [
    key,
    typeof value === 'string' ? quote(value) : value,
  ]);
  return new VariablesFault(name, Object.fromEntries(quoted));
}

export function fail(name: FaultName, values?: Values): never {
  throw faultOf(name, values);
}

/** Arithmetic throws this, as it does not know which formula it is part of. `evaluate` adds that. */
export class Miscalculation {
  constructor(
    readonly fault: FaultName,
    readonly values: Values = {},
  ) {}
}
