// Every text that can be translated, gathered from the source or from the build.
import { readdirSync } from 'node:fs';
import { join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';

export const wordingFilesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => /wording(\/\w+)?\.[jt]s$/.test(path))
    .sort();

/**
 * Only a server's own pages, or the static site's, show the texts in these folders. Those pages take
 * no translation from a developer, so the keys of their texts are private.
 */
const SERVER_PAGES = /^(teach|learn|server|page\/(admin|site)|protocol\/(classes|lti))\//;

/** The files whose texts a public element can show. */
export const publicWordingFilesIn = (folder) =>
  wordingFilesIn(folder).filter((path) => !SERVER_PAGES.test(path));

/** The phrases in a module's exports, or in any group of them. */
export function phrasesIn(value) {
  if (value?.isPhrase) return [value];
  return value && typeof value === 'object' ? Object.values(value).flatMap(phrasesIn) : [];
}

/** The texts in `files`, grouped by section. They are in English unless translations are given. */
export async function wordingIn(
  folder,
  { files = wordingFilesIn(folder), translations = [], onFault } = {},
) {
  const load = (path) => import(pathToFileURL(join(folder, path)));
  const { createTranslator } = await load('i18n/translator.js');
  const t = createTranslator({ tag: 'en', translations }, onFault);
  const phrases = phrasesIn(await Promise.all(files.map(load)));
  const sections = {};
  for (const phrase of phrases) {
    const { section, path } = phrase;
    let group = (sections[section.name] ??= {});
    let english = section.english;
    for (const key of path.slice(0, -1)) {
      english = english[key];
      group = group[key] ??= Array.isArray(english) ? [] : {};
    }
    group[path.at(-1)] = t(phrase);
  }
  return Object.fromEntries(Object.entries(sections).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Flattens a group of texts into pairs of a dotted key and a text. */
export const textsIn = (group, path) =>
  Object.entries(group).flatMap(([key, value]) => {
    const keyPath = path ? `${path}.${key}` : key;
    return typeof value === 'string' ? [[keyPath, value]] : textsIn(value, keyPath);
  });
