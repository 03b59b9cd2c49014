// A challenge or an invitation travels after the `#` of the page's address, which reaches no server
// and leaves an LMS's own query alone. The page may keep settings of its own there too.

const isLinkField = (field: string) => /^(for|chalkplay-[a-z]+)=/.test(field);

/** The `name=value` fields after the `#` that are the page's own, as they were written. */
export const pageFields = (hash = location.hash) =>
  hash
    .slice(1)
    .split('&')
    .filter((field) => field.includes('=') && !isLinkField(field));

const addressWith = (fields: string[]) =>
  location.href.split('#')[0] + (fields.length ? `#${fields.join('&')}` : '');

export const addressWithoutLink = () => addressWith(pageFields());

/** Gives this page's address, with a setting added for the element that has that id. */
export function linkWith(name: string, value: string, id: string): string {
  const owner = id ? [`for=${encodeURIComponent(id)}`] : [];
  return addressWith([...pageFields(), ...owner, `chalkplay-${name}=${value}`]);
}

/**
 * A chat may take the punctuation after a link for part of it. `-` and `_` stay, as base64url has
 * them.
 */
export function withoutTrailingPunctuation(text: string): string {
  let end = text.length;
  while (end && !/[\w-]/.test(text[end - 1]!)) end--;
  return text.slice(0, end);
}

/** The setting that the address carries for the element with that id. */
export function linkedValue(name: string, id: string): string | undefined {
  const fields = new URLSearchParams(location.hash.slice(1));
  const owner = fields.get('for') ?? id;
  if (owner !== id) return undefined;
  return withoutTrailingPunctuation(fields.get(`chalkplay-${name}`) ?? '') || undefined;
}
