import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from './run.js';
import { wordingIn } from './wording.js';

/** What a translator starts from. No page loads these. */
export async function writeTranslationFiles() {
  const [lib, folder] = ['lib', 'translations'].map((name) => join(ROOT, 'dist', name));
  const spanish = await import(pathToFileURL(join(lib, 'i18n/es/teachers.js')));
  mkdirSync(folder);
  for (const [lang, translations] of Object.entries({ en: [], es: [spanish.default] })) {
    const json = JSON.stringify(await wordingIn(lib, translations), null, 2);
    writeFileSync(join(folder, `${lang}.json`), `${json}\n`);
  }
}
