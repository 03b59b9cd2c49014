import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from './run.js';
import { publicWordingFilesIn, wordingIn } from './wording.js';

/** Writes the files that someone who translates Chalkplay starts from. No page loads them. */
export async function writeTranslationFiles() {
  const lib = join(ROOT, 'dist/lib');
  const folder = join(ROOT, 'dist/translations');
  const spanish = await import(pathToFileURL(join(lib, 'i18n/es/classes/index.js')));
  const files = publicWordingFilesIn(lib);
  mkdirSync(folder);
  for (const [lang, translations] of Object.entries({ en: [], es: [spanish.default] })) {
    const json = JSON.stringify(await wordingIn(lib, { files, translations }), null, 2);
    writeFileSync(join(folder, `${lang}.json`), `${json}\n`);
  }
}
