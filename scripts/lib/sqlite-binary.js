import MagicString from 'magic-string';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** How libsql loads the build for this kind of computer, which is a package of its own. */
const LOADING = 'require(`@libsql/${target}`)';

/** On Linux, npm may install the builds for both C libraries. */
const isForAnotherLibc = (target) =>
  target.includes('musl') && !!process.report.getReport().header.glibcVersionRuntime;

/** A Rollup plugin that puts SQLite's binary beside the command, so that `dist` serves by itself. */
export function sqliteBinary() {
  return {
    name: 'sqlite-binary',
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
        () => 'require(`./sqlite-${target}.node`)',
      );
      return { code: output.toString(), map: output.generateMap({ hires: 'boundary' }) };
    },
  };
}
