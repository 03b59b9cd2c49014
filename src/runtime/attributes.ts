import type { PropertyDeclarations } from 'lit';
import type { OptionSchema } from '../engine/options.js';
import { camelCase, toNumber } from '../engine/settings.js';

/** Text that is no number is kept as it was written, so that the error can quote it. */
export function numeric(text: string | null) {
  const number = toNumber(text);
  return Number.isNaN(number) ? (text ?? undefined) : number;
}

/** A switch is on when its attribute is present, unless that says `false`, as Vue may write it. */
export const onOrOff = (text: string | null) => text !== null && text !== 'false';

const CONVERSIONS = { text: {}, number: { converter: numeric }, switch: { converter: onOrOff } };

/** A reactive property, with its attribute, for each of a game's own options. */
export const propertiesFor = (schema: OptionSchema): PropertyDeclarations =>
  Object.fromEntries(
    Object.entries(schema).map(([attribute, { type }]) => [
      camelCase(attribute),
      { attribute, ...CONVERSIONS[type] },
    ]),
  );
