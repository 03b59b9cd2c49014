import MagicString from 'magic-string';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { NO_MAP } from './source-maps.js';

/** How libsql loads the build for this kind of computer, which is a package of its own. */
const LOADING = 'require(`@libsql/${target}`)';

/**
 * The package leaves the binary out, as it may be installed on another kind of computer. There it
 * comes with `libsql`, whose version package.json pins to that of the code which is bundled here.
 */
const LOADER = `import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

export function loadBinary(target) {
  const fromHere = createRequire(import.meta.url);
  const beside = fileURLToPath(new URL(\`sqlite-\${target}.node\`, import.meta.url));
  if (existsSync(beside)) return fromHere(beside);
  return createRequire(fromHere.resolve('libsql'))(\`@libsql/\${target}\`);
}`;
const LOADER_ID = 'chalkplay:sqlite-binary';

/** On Linux, npm may install the builds for both C libraries. */
const isForAnotherLibc = (target) =>
  target.includes('musl') && !!process.report.getReport().header.glibcVersionRuntime;

/** A Rollup plugin that puts SQLite's binary beside the command, so that `dist` serves by itself. */
export function sqliteBinary() {
  return {
    name: 'sqlite-binary',
    resolveId: (source) => (source === LOADER_ID ? `\0${source}` : null),
    load: (id) => (id === `\0${LOADER_ID}` ? { code: LOADER, map: NO_MAP } : null),
    transform(code, id) {
      if (!/node_modules[\\/]libsql[\\/]index\.js$/.test(id) || id.startsWith('\0')) return null;
      if (!code.includes(LOADING)) this.error('libsql no longer loads its binary as expected.');
      const builds = join(dirname(id), '../@libsql');
      for (const target of existsSync(builds) ? readdirSync(builds) : []) {
        if (isForAnotherLibc(target)) continue;
        const source = readFileSync(join(builds, target, 'index.node'));
        this.emitFile({ type: 'asset', fileName: `cli/sqlite-${target}.node`, source });
      }
      const output = new MagicString(code).replace(
        LOADING,
        () => `require('${LOADER_ID}').loadBinary(target)`,
      );
      return { code: output.toString(), map: output.generateMap({ hires: 'boundary' }) };
    },
  };
}
