// A move changes little of what a teacher sees, so after the first overview only changes are sent.
import type { Overview, OverviewChanges, PupilOverview } from './messages.js';

type Fields = Record<string, unknown>;

/** What has not changed is mostly the very same object, which saves writing it out to compare. */
function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, at) => isSame(item, b[at]));
  return JSON.stringify(a) === JSON.stringify(b);
}

function changedFields(before: Fields, after: Fields): Fields {
  const changed: Fields = {};
  for (const name of Object.keys({ ...before, ...after }))
    if (!isSame(before[name], after[name])) changed[name] = after[name] ?? null;
  return changed;
}

const withFields = (before: object | undefined, changed: Fields) =>
  Object.fromEntries(Object.entries({ ...before, ...changed }).filter(([, each]) => each !== null));

const isEmpty = (fields: object) => !Object.keys(fields).length;

/** It gives nothing if nothing has changed. */
export function changesBetween(before: Overview, after: Overview): OverviewChanges | undefined {
  const { pupils: pupilsBefore, ...fieldsBefore } = before;
  const { pupils: pupilsAfter, ...fieldsAfter } = after;
  const unmatched = new Map(pupilsBefore.map((pupil) => [pupil.id, pupil]));
  const pupils: OverviewChanges['pupils'] = {};
  for (const pupil of pupilsAfter) {
    const changed = changedFields({ ...unmatched.get(pupil.id) }, { ...pupil });
    if (!isEmpty(changed)) pupils[pupil.id] = changed;
    unmatched.delete(pupil.id);
  }
  const fields = changedFields(fieldsBefore, fieldsAfter);
  const changes = { fields, pupils, removed: [...unmatched.keys()] };
  return Object.values(changes).every(isEmpty) ? undefined : changes;
}

export function withChanges(before: Overview, changes: OverviewChanges): Overview {
  const pupils = new Map<number, object>(before.pupils.map((pupil) => [pupil.id, pupil]));
  for (const id of changes.removed) pupils.delete(id);
  // A new pupil has the highest id so far, and so belongs at the end.
  for (const [id, changed] of Object.entries(changes.pupils))
    pupils.set(Number(id), withFields(pupils.get(Number(id)), changed));
  const fields = withFields(before, changes.fields) as unknown as Overview;
  return { ...fields, pupils: [...pupils.values()] as PupilOverview[] };
}
