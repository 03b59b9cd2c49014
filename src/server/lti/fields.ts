// The schemas of values that come from a platform.
import * as v from 'valibot';
import { isBlank, tidyName } from '../room/names.js';
import { text } from '../schemas/common.js';

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/;
const LONGEST_URL = 2000;

export const isLoopback = ({ hostname }: URL) => LOOPBACK.test(hostname);

/** Whether it is an HTTPS address, or an HTTP one that never leaves this computer. */
export function isSecure(address: string): boolean {
  if (!URL.canParse(address)) return false;
  const url = new URL(address);
  if (url.username || url.password) return false;
  return url.protocol === 'https:' || (url.protocol === 'http:' && isLoopback(url));
}

export const idText = v.pipe(v.string(), v.regex(/^[^\p{Cc}\p{Cs}]{1,255}$/u));

/** Ids are strings by the specification, but Moodle gives some as numbers. */
export const platformId = v.union([idText, v.pipe(v.number(), v.transform(String))]);

export const url = v.pipe(text(LONGEST_URL), v.regex(/^[^\p{Cc}\s]+$/u), v.url());
export const secureUrl = v.pipe(url, v.check(isSecure, 'It must start with https://'));

/** A value that a launch can do without is left out if it makes no sense. */
export const ifUsable = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.fallback(v.optional(schema), undefined);

/** Makes a name or a title that can be stored and shown. It is empty if there is none. */
export function shortened(given: string | undefined, most: number): string {
  const name = tidyName(tidyName(given ?? '').slice(0, most));
  return isBlank(name) ? '' : name;
}

export const PERSON = {
  name: ifUsable(v.string()),
  given_name: ifUsable(v.string()),
  family_name: ifUsable(v.string()),
};

export const fullNameOf = (person: { [Key in keyof typeof PERSON]?: string }) =>
  person.name?.trim() || [person.given_name, person.family_name].join(' ');
