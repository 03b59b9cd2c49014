// A worker is started by a `spawn.js`, and its code is the `worker.js` in the same folder. The
// bundles replace each `spawn.js` with one that does not depend on where the source files lie.
import { build } from 'esbuild';
import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { oldestTargets } from './old-browsers.js';
import { mapComment, NO_MAP } from './source-maps.js';

/** Where Trusted Types are enforced, a worker's address needs a policy, which is made only once. */
const TRUST_URL = `let policy;
const trustUrl = (url) => {
  try {
    policy ??= self.trustedTypes.createPolicy('chalkplay', { createScriptURL: (url) => url });
    return policy.createScriptURL(url);
  } catch {
    return url;
  }
};`;
const TRUST_URL_ID = '\0trust-url';

/** The next three give source code, and take expressions as source code. */
const blobUrlOf = (parts) =>
  `URL.createObjectURL(new Blob([${parts}], { type: 'text/javascript' }))`;

const spawnModule = (
  url,
  options = '',
) => `import { trustUrl } from ${JSON.stringify(TRUST_URL_ID)};
let url;
export const spawnWorker = () => new Worker(trustUrl(url ??= ${url}), ${options});`;

/** A worker's own file must have the page's origin, but it may import one from anywhere. */
function spawnModuleForFile(fileUrl) {
  const helper = JSON.stringify(TRUST_URL.replace(/\s+/g, ' '));
  const importer = blobUrlOf(`${helper}, \`importScripts(trustUrl(\${JSON.stringify(file)}))\``);
  return `const file = ${fileUrl};
${spawnModule(`new URL(file).origin === self.origin ? file : ${importer}`)}`;
}

/** The same for a worker that is a module, as one that downloads more code must be. */
function spawnModuleForParts(fileUrl) {
  const importer = blobUrlOf('`import ${JSON.stringify(file)}`');
  return `const file = ${fileUrl};
${spawnModule(`new URL(file).origin === self.origin ? file : ${importer}`, "{ type: 'module' }")}`;
}

/** The maps' paths are relative to `outdir`. Nothing is written there. */
async function bundleWorker(entry, outdir, options) {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    outdir,
    bundle: true,
    minify: true,
    sourcemap: 'external',
    write: false,
    metafile: true,
    target: 'es2020',
    ...options,
  });
  const textOf = (extension) => outputFiles.find(({ path }) => path.endsWith(extension)).text;
  const inputs = Object.keys(metafile.inputs).map((path) => resolve(path));
  const importsLate = Object.values(metafile.inputs).some(({ imports }) =>
    imports.some(({ kind }) => kind === 'dynamic-import'),
  );
  return { code: textOf('.js'), map: textOf('.map'), outputFiles, inputs, importsLate };
}

/** Emits a worker with each of its dynamic imports in a file of its own, and gives its entry's reference. */
async function emitInParts(entry, outdir, lib, emit) {
  const { outputFiles } = await bundleWorker(entry, outdir, {
    format: 'esm',
    target: await oldestTargets(lib),
    splitting: true,
    sourcemap: 'linked',
    entryNames: 'worker-[hash]',
    chunkNames: 'worker-part-[hash]',
  });
  const references = outputFiles.map(({ path, text }) => emit(`parts/${basename(path)}`, text));
  return references[outputFiles.findIndex(({ path }) => /^worker-\w+\.js$/.test(basename(path)))];
}

/**
 * Rewrites each compiled worker that has dynamic imports as one file. Some bundlers, such as Vite
 * before version 8, fail on a worker that would need several.
 */
export async function joinCompiledWorkers(lib) {
  for (const path of lib.pathsIn('.').filter((each) => basename(each) === 'spawn')) {
    const entry = lib.fileOf(join(dirname(path), 'worker'));
    const options = { format: 'esm', packages: 'external', minify: false };
    const { code, map, importsLate } = await bundleWorker(entry, dirname(entry), options);
    if (!importsLate) continue;
    writeFileSync(entry, code + mapComment('worker.js'));
    writeFileSync(`${entry}.map`, map);
  }
}

/**
 * A Rollup plugin that bundles each worker: as a file in `parts`, which a strict security policy
 * allows, or `inline`, for scripts that must stand alone.
 */
export function workers({ dist, lib, inline }) {
  return {
    name: 'workers',
    resolveId: (source) => (source === TRUST_URL_ID ? source : null),
    async load(id) {
      if (id === TRUST_URL_ID) return { code: `${TRUST_URL} export { trustUrl };`, map: NO_MAP };
      if (basename(id) !== 'spawn.js') return null;
      const folder = dirname(id);
      const entry = join(folder, 'worker.js');
      const outdir = join(dist, 'parts');
      const { code, map, inputs, importsLate } = await bundleWorker(entry, outdir);
      // The licence notices must also cover the libraries inside the worker.
      const meta = { bundled: inputs };
      if (inline) return { code: spawnModule(blobUrlOf(JSON.stringify(code))), map: NO_MAP, meta };

      const emit = (fileName, source) => this.emitFile({ type: 'asset', fileName, source });
      if (importsLate) {
        const fileUrl = `import.meta.ROLLUP_FILE_URL_${await emitInParts(entry, outdir, lib, emit)}`;
        return { code: spawnModuleForParts(fileUrl), map: NO_MAP, meta };
      }

      const hash = createHash('sha256').update(code).digest('base64url').slice(0, 8);
      const name = `${basename(folder)}-${hash}.js`;
      emit(`parts/${name}.map`, map);
      const reference = emit(`parts/${name}`, code + mapComment(name));
      return {
        code: spawnModuleForFile(`import.meta.ROLLUP_FILE_URL_${reference}`),
        map: NO_MAP,
        meta,
      };
    },
  };
}
