/** What a teacher's link and a colleague's link carry after their `#`. */
export interface Secrets {
  teacher?: string;
  share?: string;
}

/** Takes any secrets out of the address bar, and leaves the rest of the address. */
export function takeSecrets(): Secrets | undefined {
  const fields = new URLSearchParams(location.hash.slice(1));
  if (!fields.has('teacher') && !fields.has('share')) return undefined;
  const secrets: Secrets = {};
  for (const name of ['teacher', 'share'] as const) {
    // An e-mail may take the full stop after a link for part of it.
    if (fields.has(name)) secrets[name] = fields.get(name)!.replace(/[^\w-]/g, '');
    fields.delete(name);
  }
  const rest = String(fields);
  history.replaceState(null, '', location.pathname + location.search + (rest && `#${rest}`));
  return secrets;
}
