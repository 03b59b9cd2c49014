// A worker is started by a `spawn.js`, and its code is the `worker.js` in the same folder. The
// bundles replace each `spawn.js` with one that does not depend on where the source files lie.
import { build } from 'esbuild';
import { createHash } from 'node:crypto';
import { basename, dirname, join, resolve } from 'node:path';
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

const spawnModule = (url) => `import { trustUrl } from ${JSON.stringify(TRUST_URL_ID)};
let url;
export const spawnWorker = () => new Worker(trustUrl(url ??= ${url}));`;

/** A worker's own file must have the page's origin, but it may import one from anywhere. */
function spawnModuleForFile(fileUrl) {
  const helper = JSON.stringify(TRUST_URL.replace(/\s+/g, ' '));
  const importer = blobUrlOf(`${helper}, \`importScripts(trustUrl(\${JSON.stringify(file)}))\``);
  return `const file = ${fileUrl};
${spawnModule(`new URL(file).origin === self.origin ? file : ${importer}`)}`;
}

/** The map's paths are relative to `outdir`. Nothing is written there. */
async function bundleWorker(entry, outdir) {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    outdir,
    bundle: true,
    minify: true,
    sourcemap: 'external',
    write: false,
    metafile: true,
    target: 'es2020',
  });
  const textOf = (extension) => outputFiles.find(({ path }) => path.endsWith(extension)).text;
  const inputs = Object.keys(metafile.inputs).map((path) => resolve(path));
  return { code: textOf('.js'), map: textOf('.map'), inputs };
}

/**
 * A Rollup plugin that bundles each worker: as a file in `parts`, which a strict security policy
 * allows, or `inline`, for scripts that must stand alone.
 */
export function workers({ dist, inline }) {
  return {
    name: 'workers',
    resolveId: (source) => (source === TRUST_URL_ID ? source : null),
    async load(id) {
      if (id === TRUST_URL_ID) return { code: `${TRUST_URL} export { trustUrl };`, map: NO_MAP };
      if (basename(id) !== 'spawn.js') return null;
      const folder = dirname(id);
      const { code, map, inputs } = await bundleWorker(
        join(folder, 'worker.js'),
        join(dist, 'parts'),
      );
      // The licence notices must also cover the libraries inside the worker.
      const meta = { bundled: inputs };
      if (inline) return { code: spawnModule(blobUrlOf(JSON.stringify(code))), map: NO_MAP, meta };

      const hash = createHash('sha256').update(code).digest('base64url').slice(0, 8);
      const name = `${basename(folder)}-${hash}.js`;
      const emit = (fileName, source) => this.emitFile({ type: 'asset', fileName, source });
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
