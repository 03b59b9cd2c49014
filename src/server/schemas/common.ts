import * as v from 'valibot';
import { MOST_EXTRA } from '../../engine/questions/timing.js';
import { quote } from '../../engine/settings.js';
import { refuse } from '../refusal.js';
import { isBlank, tidyName } from '../room/names.js';

export const text = (most: number) => v.pipe(v.string(), v.maxLength(most));
export const whole = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
export const list = <Item extends v.GenericSchema>(item: Item, most: number) =>
  v.pipe(v.array(item), v.maxLength(most));

export const count = whole(0, 1e7);
export const point = v.strictTuple([whole(-1000, 1000), whole(-1000, 1000)]);

export const token = v.pipe(v.string(), v.regex(/^[\w-]{24,100}$/));

export const extraTime = v.union([
  v.literal('unlimited'),
  v.pipe(v.number(), v.minValue(1), v.maxValue(MOST_EXTRA)),
]);

export const visibleName = (most: number) =>
  v.pipe(
    text(1000),
    v.transform((typed) => {
      const name = tidyName(typed);
      return isBlank(name) ? refuse('blankName') : name;
    }),
    v.maxLength(most),
  );

export function parseJson(body: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(body));
  } catch {
    refuse('malformed', { reason: 'JSON' });
  }
}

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
