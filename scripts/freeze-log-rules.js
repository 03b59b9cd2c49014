// Writes src/server/released/log-rules.js: the rules, generators and marking of the last commit
// that kept rooms as logs. It is here to show where that file came from, and gives the same bytes.
import { build } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from './lib/run.js';

const COMMIT = 'b2778da';

const ENTRY = `
  export { Refusal } from './src/server/refusal.ts';
  export { Room } from './src/server/room/room.ts';
  export { apply } from './src/server/room/rules.ts';`;

/** Of all that a game's definition can load, a log needs only its server rules. */
const onlyServerRules = {
  name: 'only-server-rules',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /./ }, ({ kind, path }) =>
      kind === 'dynamic-import' && !path.endsWith('/server-rules.js')
        ? { path: 'unused', namespace: 'unused' }
        : undefined,
    );
    onLoad({ filter: /./, namespace: 'unused' }, () => ({ contents: 'export {}' }));
  },
};

const folder = mkdtempSync(join(tmpdir(), 'chalkplay-'));
try {
  const archive = execFileSync('git', ['archive', COMMIT, 'src', 'tsconfig.json'], {
    cwd: ROOT,
    maxBuffer: Infinity,
  });
  execFileSync('tar', ['-x', '-C', folder], { input: archive });
  await build({
    stdin: { contents: ENTRY, resolveDir: folder },
    absWorkingDir: folder,
    outfile: join(ROOT, 'src/server/released/log-rules.js'),
    banner: {
      js: `// Generated from commit ${COMMIT} by scripts/freeze-log-rules.js. Never change it.`,
    },
    bundle: true,
    packages: 'external',
    format: 'esm',
    target: 'node20',
    minify: true,
    charset: 'utf8',
    plugins: [onlyServerRules],
  });
} finally {
  rmSync(folder, { recursive: true });
}
