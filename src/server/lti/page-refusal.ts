import * as v from 'valibot';
import type { Phrase } from '../../engine/phrase.js';
import { ENGLISH } from '../../engine/translator.js';
import { LAUNCH } from './wording.js';

/** A launch or a registration that is refused, with a page that says why. */
export class PageRefusal extends Error {
  constructor(
    readonly status: 400 | 401 | 403 | 404,
    readonly phrase: Phrase,
  ) {
    super(ENGLISH(phrase));
  }
}

/** Gives what a platform sent as the schema reads it, or refuses it and names the field at fault. */
export function readOrRefuse<Schema extends v.GenericSchema>(schema: Schema, data: unknown) {
  const { success, output, issues } = v.safeParse(schema, data, { abortEarly: true });
  if (success) return output as v.InferOutput<Schema>;
  // A claim's name is a long address, of which only the end means anything to a reader.
  const field = (v.getDotPath(issues[0]) ?? '').replace(/^.*\//, '');
  throw new PageRefusal(400, LAUNCH.badField.with({ field }));
}
