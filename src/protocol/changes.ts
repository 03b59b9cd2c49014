// A move changes little of what a device sees, so after a first whole view only changes are sent.
// Each end keeps its own copy of the view, and changes it in step with the other.
import { copy } from '../engine/copy.js';

/**
 * By key: a plain value as itself, an object or a list that is new as `[value]`, one that has
 * changed inside as its own `Changes`, and a key that has gone as `[]`. A list's `length` is a key.
 */
export interface Changes {
  [key: string]: string | number | boolean | null | [] | [unknown] | Changes;
}

type Fields = Record<string, unknown>;

const isNested = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

/** Brings one key of `known` up to date, and gives its change if it had one. */
function takeChange(known: Fields, key: string | number, after: unknown) {
  const before = known[key];
  if (before === after) return undefined;
  if (!isNested(after)) {
    known[key] = after;
    return after === undefined ? [] : after;
  }
  if (isNested(before) && Array.isArray(before) === Array.isArray(after))
    return takeChanges(before, after);
  known[key] = copy(after);
  return [after];
}

/** Changes `known` to match `latest`, and gives what changed, if anything did. */
export function takeChanges(known: object, latest: object): Changes | undefined {
  const before = known as Fields;
  const after = latest as Fields;
  let changes: Fields | undefined;
  if (Array.isArray(latest)) {
    if (before.length !== latest.length) {
      before.length = latest.length;
      changes = { length: latest.length };
    }
    for (let at = 0; at < latest.length; at++) {
      const change = takeChange(before, at, latest[at] ?? null);
      if (change !== undefined) (changes ??= {})[at] = change;
    }
    return changes as Changes | undefined;
  }
  for (const key in after) {
    // A teacher's question file can hold this key, and it must not reach every object's prototype.
    const change = key === '__proto__' ? undefined : takeChange(before, key, after[key]);
    if (change !== undefined) (changes ??= {})[key] = change;
  }
  for (const key in before) {
    if (before[key] === undefined || Object.hasOwn(after, key)) continue;
    before[key] = undefined;
    (changes ??= {})[key] = [];
  }
  return changes as Changes | undefined;
}

/** Changes `known` as the other end's copy was changed. */
export function applyChanges(known: object, changes: Changes): void {
  const fields = known as Fields;
  for (const key in changes) {
    if (key === '__proto__') continue;
    const change = changes[key];
    if (!isNested(change)) fields[key] = change;
    else if (!Array.isArray(change)) applyChanges(fields[key] as object, change as Changes);
    else if (change.length) fields[key] = change[0];
    else delete fields[key];
  }
}
