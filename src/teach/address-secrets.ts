/** What a teacher's link, a colleague's link and the download's link carry after their `#`. */
export interface Secrets {
  teacher?: string;
  share?: string;
  computer?: string;
}

const NAMES = ['teacher', 'share', 'computer'] as const;

/** Takes any secrets out of the address bar, and leaves the rest of the address. */
export function takeSecrets(): Secrets | undefined {
  const fields = new URLSearchParams(location.hash.slice(1));
  if (!NAMES.some((name) => fields.has(name))) return undefined;
  const secrets: Secrets = {};
  for (const name of NAMES) {
    // An e-mail may take the full stop after a link for part of it.
    if (fields.has(name)) secrets[name] = fields.get(name)!.replace(/[^\w-]/g, '');
    fields.delete(name);
  }
  const rest = String(fields);
  history.replaceState(null, '', location.pathname + location.search + (rest && `#${rest}`));
  return secrets;
}
