import { chmodSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { installIfMissing, ROOT, runToolsTogether } from './lib/run.js';
import { writeTranslationFiles } from './lib/translation-files.js';

installIfMissing();
// This needs packages that may only just have been installed.
const { compile, CompiledLibrary } = await import('./lib/compiled-library.js');
const { joinCompiledWorkers } = await import('./lib/workers.js');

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
await joinCompiledWorkers(new CompiledLibrary(join(dist, 'lib')));
chmodSync(join(dist, 'cli.js'), 0o755);
