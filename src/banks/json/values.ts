// Looks into JSON whose shape is not known.
export type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && !!value && !Array.isArray(value);

export const isScalar = (value: unknown): value is string | number | boolean =>
  ['string', 'number', 'boolean'].includes(typeof value);

export function listOf(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  return value === undefined || value === null ? [] : [value];
}

/** Follows a path of names, and gives nothing where it ends early. */
export const valueAt = (value: unknown, ...path: string[]): unknown =>
  path.reduce((inner, name) => (isFields(inner) ? inner[name] : undefined), value);

/** Gives the text or number at the end of a path, or else no text. */
export function textAt(value: unknown, ...path: string[]): string {
  const found = valueAt(value, ...path);
  return isScalar(found) ? String(found) : '';
}

export const isString = (value: unknown) => typeof value === 'string';
