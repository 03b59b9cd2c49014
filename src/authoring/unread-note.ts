// A reload loses the files that are being read, and the tables that wait for their columns. Their
// names outlast it, so that the teacher can be told.
import type { Translator } from '../engine/translator.js';
import { keepInTab, keptInTab } from '../ui/browser/storage.js';
import { IMPORTS } from './import-wording.js';

const keyOf = (storeName: string) => `unread:${storeName}`;

/** A whole folder may be dropped, so only the first is named. */
export function nameSome([name = '', ...others]: string[], t: Translator): string {
  return others.length ? t(IMPORTS.andMore, { name, count: others.length }) : name;
}

export function noteUnread(storeName: string, names: string[]): void {
  keepInTab(keyOf(storeName), names.length ? names : null);
}

/** Gives what to tell the teacher, once, if the page was left with files unread. */
export function takeUnreadNote(storeName: string, t: Translator): string | undefined {
  const names = keptInTab<string[]>(keyOf(storeName));
  keepInTab(keyOf(storeName));
  return names && t(IMPORTS.interrupted, { names: nameSome(names, t), count: names.length });
}
