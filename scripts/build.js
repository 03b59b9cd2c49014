import { chmodSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { installIfMissing, ROOT, runToolsTogether } from './lib/run.js';
import { writeTranslationFiles } from './lib/translation-files.js';

installIfMissing();
// This needs packages that may only just have been installed.
const { compile } = await import('./lib/compiled-library.js');

console.log('Building…');
const dist = join(ROOT, 'dist');
rmSync(dist, { recursive: true, force: true });
await compile(join(dist, 'lib'));
await writeTranslationFiles();
await runToolsTogether(
  ['typescript', 'tsc', ['--emitDeclarationOnly']],
  ['rollup', 'rollup', ['--config', '--silent', '--failAfterWarnings']],
  [
    '@custom-elements-manifest/analyzer',
    'cem',
    ['analyze', '--quiet', '--config', 'scripts/manifest.config.js'],
  ],
);
chmodSync(join(dist, 'cli.js'), 0o755);
