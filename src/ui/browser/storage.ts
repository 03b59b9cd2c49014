import { fingerprint } from '../../engine/hash.js';

const PREFIX = 'chalkplay:';

/** Even naming `localStorage` throws where it is blocked. */
function attempt<Result>(use: (storage: Storage) => Result, otherwise: Result): Result {
  try {
    return use(localStorage);
  } catch {
    return otherwise;
  }
}

export const stored = (key: string) => attempt((storage) => storage.getItem(PREFIX + key), null);

/** Says whether it was kept. */
export function store(key: string, value: string): boolean {
  return attempt((storage) => {
    storage.setItem(PREFIX + key, value);
    return true;
  }, false);
}

export const unstore = (key: string) =>
  attempt((storage) => storage.removeItem(PREFIX + key), undefined);

export const storedKeys = (start: string) =>
  attempt((storage) => Object.keys(storage), [])
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length));

/** An LMS tells its pages apart by the query alone. */
export const pageName = () => fingerprint(location.pathname + location.search);

export const isOff = (storage: unknown) => String(storage).trim().toLowerCase() === 'off';

/** The name that a page has given an element's save, if it has. */
export const nameOfSave = (storage: unknown) =>
  isOff(storage) ? '' : String(storage ?? '').trim();

/** By tab and not by browser, so that two tabs can sit at one game. */
export function keptInTab<Value>(key: string): Value | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX + key)!) ?? undefined;
  } catch {
    return undefined;
  }
}

export function keepInTab(key: string, value: unknown = null): void {
  try {
    if (value === null) sessionStorage.removeItem(PREFIX + key);
    else sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // It lasts as long as the page.
  }
}
