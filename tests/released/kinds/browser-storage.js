// Takes what a browser keeps out of one profile, and puts it into another.
import * as site from '../../helpers/site.js';

/** Runs in the page. It puts in what it is given, and gives all that is kept. */
export async function transfer({ local = {}, designs = {} } = {}) {
  const done = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const opening = indexedDB.open('chalkplay');
  opening.onupgradeneeded = () => opening.result.createObjectStore('designs');
  const store = (await done(opening)).transaction('designs', 'readwrite').objectStore('designs');
  for (const [key, value] of Object.entries(designs)) store.put(value, key);
  const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
  await new Promise((resolve) => (store.transaction.oncomplete = resolve));
  Object.assign(localStorage, local);
  return {
    local: { ...localStorage },
    designs: Object.fromEntries(keys.map((key, at) => [key, values[at]])),
  };
}

/** Runs in the page. */
function shiftClock(ms) {
  const realNow = Date.now;
  Date.now = () => realNow() + ms;
}

/** Has code that runs in Node keep its local storage in an object, and gives that back. */
export function useAsLocalStorage(kept) {
  const storage = {
    getItem: (key) => kept[key] ?? null,
    setItem: (key, text) => (kept[key] = text),
    removeItem: (key) => delete kept[key],
  };
  Object.defineProperty(globalThis, 'localStorage', { value: storage, configurable: true });
  return kept;
}

/** An address without its server, whose port is different each time. */
export const pathOf = (address) => address.slice(new URL(address).origin.length);

/** Opens one of a server's pages in a new profile, which holds any `storage`, and whose clock starts at any `time`. */
export async function pageWithStorage({ url }, path, storage, time) {
  const page = await site.newPage();
  if (time) await page.evaluateOnNewDocument(shiftClock, time - Date.now());
  if (storage) {
    await page.goto(`${url}/dist/LICENSES.txt`);
    await page.evaluate(transfer, storage);
  }
  await page.goto(url + path);
  return page;
}
