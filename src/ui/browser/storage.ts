// Local and session storage, under Chalkplay's prefix. Nothing here throws where storage is blocked
// or full.
import { fingerprint } from '../../engine/hash.js';

const PREFIX = 'chalkplay:';

/** Gives `fallback` if storage fails. Even naming `localStorage` throws where it is blocked. */
function withStorage<Result>(use: (storage: Storage) => Result, fallback: Result): Result {
  try {
    return use(localStorage);
  } catch {
    return fallback;
  }
}

export const stored = (key: string) =>
  withStorage((storage) => storage.getItem(PREFIX + key), null);

/** Returns whether the value was stored. */
export function store(key: string, value: string): boolean {
  return withStorage((storage) => {
    storage.setItem(PREFIX + key, value);
    return true;
  }, false);
}

export const unstore = (key: string) =>
  withStorage((storage) => storage.removeItem(PREFIX + key), undefined);

export const storedKeys = (prefix: string) =>
  withStorage((storage) => Object.keys(storage), [])
    .filter((key) => key.startsWith(PREFIX + prefix))
    .map((key) => key.slice(PREFIX.length));

/** Identifies this page in storage keys. An LMS tells its pages apart by the query alone. */
export const pageName = () => fingerprint(location.pathname + location.search);

/** Whether an element's `storage` attribute forbids storing. */
export const isOff = (storage: unknown) => String(storage).trim().toLowerCase() === 'off';

/** The name that an element's `storage` attribute gives its save. It is empty if there is none. */
export const nameOfSave = (storage: unknown) =>
  isOff(storage) ? '' : String(storage ?? '').trim();

/**
 * Reads session storage, which each tab has to itself, so two tabs can take two seats at a game.
 */
export function keptInTab<Value>(key: string): Value | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX + key)!) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Writes to session storage. With no value, it removes the key. */
export function keepInTab(key: string, value: unknown = null): void {
  try {
    if (value === null) sessionStorage.removeItem(PREFIX + key);
    else sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // Without storage, the value is only lost when the page is reloaded.
  }
}
