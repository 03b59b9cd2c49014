// Every text that can be translated, gathered from the source or from the build.
import { readdirSync } from 'node:fs';
import { join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';

export const wordingFilesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => /(wording(\/\w+)?|titles)\.[jt]s$/.test(path))
    .sort();

/** By section, in a language: English unless translations are given. */
export async function wordingIn(folder, translations = []) {
  const load = (path) => import(pathToFileURL(join(folder, path)));
  for (const path of wordingFilesIn(folder)) await load(path);
  const { SECTIONS } = await load('engine/language.js');
  const { createTranslator } = await load('i18n/translator.js');
  const { translate } = createTranslator({ tag: 'en', translations });
  const names = [...SECTIONS.keys()].sort();
  return Object.fromEntries(names.map((name) => [name, translate(name, SECTIONS.get(name))]));
}

/** As `[path, text]`. */
export const textsIn = (group, path) =>
  Object.entries(group).flatMap(([key, value]) => {
    const within = path ? `${path}.${key}` : key;
    return typeof value === 'string' ? [[within, value]] : textsIn(value, within);
  });
