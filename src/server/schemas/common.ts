import * as v from 'valibot';
import { quote } from '../../engine/settings.js';
import { refuse } from '../refusal.js';

export const text = (most: number) => v.pipe(v.string(), v.maxLength(most));
export const whole = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
export const list = <Item extends v.GenericSchema>(item: Item, most: number) =>
  v.pipe(v.array(item), v.maxLength(most));

export const count = whole(0, 1e7);
export const point = v.strictTuple([whole(-1000, 1000), whole(-1000, 1000)]);

/** Gives the data as the schema reads it, or refuses it as malformed. */
export function checked<Data>(schema: v.GenericSchema, data: unknown): Data {
  const { success, output, issues } = v.safeParse(schema, data, { abortEarly: true });
  if (success) return output as Data;
  const [issue] = issues;
  const path = v.getDotPath(issue);
  return refuse('malformed', {
    reason: `${path ? `${quote(path)}: ` : ''}${quote(issue.message)}`,
  });
}
