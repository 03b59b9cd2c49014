// Bundles the compiled modules in dist/lib. `npm run build` compiles them, and then runs this.
// `--configDist FOLDER` bundles another copy, and `--configUnminified` saves the time of minifying.
import commonjs from '@rollup/plugin-commonjs';
import json from '@rollup/plugin-json';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { join, resolve } from 'node:path';
import { chunks, isInFirstStep } from './scripts/lib/chunks.js';
import { CompiledLibrary } from './scripts/lib/compiled-library.js';
import { precomputedSummaries, writeGeneratedModules } from './scripts/lib/generated-modules.js';
import { checkFeatureTables, onlyFeatures, readOwners } from './scripts/lib/late-imports.js';
import { licenceNotices } from './scripts/lib/licence-notices.js';
import { minifyTemplates } from './scripts/lib/minify-templates.js';
import { lowerSyntax } from './scripts/lib/old-browsers.js';
import { escapeToAscii, plainScripts } from './scripts/lib/plain-scripts.js';
import { quickSpreads } from './scripts/lib/quick-spreads.js';
import { compiledMaps } from './scripts/lib/source-maps.js';
import { sqliteBinary } from './scripts/lib/sqlite-binary.js';
import { workers } from './scripts/lib/workers.js';

const generatedCode = { preset: 'es2015', symbols: false };

function browserPlugins({ dist, lib, owners, features }, { inlineWorkers }) {
  const inBrowsers = features.filter((feature) => feature !== 'server');
  return [
    onlyFeatures(inBrowsers, lib, owners),
    workers({ dist, lib, inline: inlineWorkers }),
    precomputedSummaries(lib),
    compiledMaps(lib),
    nodeResolve({ browser: true, exportConditions: ['production'] }),
    commonjs({ include: /node_modules/ }),
  ];
}

/**
 * Terser's output is a little smaller than esbuild's, but takes far longer to make. So it minifies
 * only the chunks that `isUrgent` picks, and esbuild does the rest.
 */
function outputPlugins({ lib, minify }, { isEntry, isUrgent }) {
  const thorough = terser({ ecma: 2017, compress: { passes: 2 }, format: { comments: false } });
  return [
    minify && minifyTemplates(),
    lowerSyntax(lib, { isEntry, shouldMinify: (chunk) => minify && !isUrgent(chunk) }),
    minify && {
      name: 'terser',
      renderChunk: (code, chunk, options) =>
        isUrgent(chunk) ? thorough.renderChunk(code, chunk, options) : null,
    },
  ];
}

/** The classic script, the pages, and the library from which teachers' packages are linked. */
async function plainBundle(build) {
  const { dist, lib, games, owners } = build;
  return {
    preserveEntrySignatures: 'allow-extension',
    plugins: [
      await plainScripts(lib, games, owners),
      browserPlugins(build, { inlineWorkers: true }),
      // An old browser must parse every part of a plain script, to get as far as its message.
      outputPlugins(build, { isEntry: () => true, isUrgent: () => false }),
      escapeToAscii(),
      checkFeatureTables(lib, games),
      licenceNotices('LICENSES.txt'),
    ],
    output: {
      dir: dist,
      format: 'cjs',
      sourcemap: 'hidden',
      dynamicImportInCjs: false,
      hoistTransitiveImports: false,
      minifyInternalExports: true,
      generatedCode,
      interop: 'esModule',
      entryFileNames: '[hash]',
      chunkFileNames: '[hash]',
    },
  };
}

/** dist/chalkplay.js, the scripts of a class's pages, and the parts that they download. */
function moduleBundle(build) {
  const { dist, lib, games } = build;
  return {
    input: {
      chalkplay: lib.fileOf('page/loader'),
      teach: lib.fileOf('page/teach'),
      learn: lib.fileOf('page/learn'),
      launch: lib.fileOf('page/launch'),
    },
    preserveEntrySignatures: false,
    plugins: [
      browserPlugins(build, { inlineWorkers: false }),
      outputPlugins(build, {
        isEntry: ({ isEntry, name }) => isEntry || name === 'old-browser',
        isUrgent: (chunk) => chunk.isEntry || isInFirstStep(chunk, games),
      }),
      chunks(lib, games),
    ],
    output: {
      dir: dist,
      sourcemap: true,
      // GitHub Pages, and other hosts that run Jekyll, drop a file whose name starts with `_`.
      chunkFileNames: ({ name }) => `parts/${name.replace(/^_+/, '')}-[hash].js`,
      generatedCode,
    },
  };
}

/**
 * What the server's CommonJS libraries expect to find. Rollup does not see these names, so the
 * import has one that no module would use.
 */
const SERVER_GLOBALS = `import { createRequire as createChunkRequire } from 'node:module';
const require = createChunkRequire(import.meta.url);`;

const isCommonJs = (id) => id.includes('?commonjs');

/** The `chalkplay` command, with its server. */
function commandBundle({ dist, lib, owners }) {
  return {
    input: {
      cli: lib.fileOf('cli/index'),
      'cli/download': lib.fileOf('cli/download/index'),
      'cli/worker': lib.fileOf('server/threads/worker'),
    },
    // Some libraries hold TypeScript's helpers, which look for `this` at the top of a module.
    context: 'null',
    plugins: [
      onlyFeatures(['server', 'rare-readers'], lib, owners),
      compiledMaps(lib),
      nodeResolve({ exportConditions: ['node'], preferBuiltins: true }),
      sqliteBinary(),
      // Libraries look for these in case they are installed, and do without them.
      commonjs({
        include: /node_modules/,
        ignore: ['bufferutil', 'utf-8-validate', 'supports-color', 'pg-native', 'pg-cloudflare'],
        ignoreDynamicRequires: true,
        ignoreTryCatch: true,
      }),
      json(),
      quickSpreads(),
      licenceNotices('cli/LICENSES.txt'),
    ],
    onwarn(warning, warn) {
      // The libraries' own circular imports are no fault of ours.
      if (!warning.ids?.every((id) => id.includes('node_modules'))) warn(warning);
    },
    output: {
      dir: dist,
      sourcemap: true,
      chunkFileNames: 'cli/[name].js',
      banner: ({ name }) => (name === 'cli' ? '#!/usr/bin/env node' : ''),
      intro: ({ moduleIds }) => (moduleIds.some(isCommonJs) ? SERVER_GLOBALS : ''),
    },
  };
}

export default async function ({ configDist = 'dist', configUnminified = false }) {
  const dist = resolve(configDist);
  const lib = new CompiledLibrary(join(dist, 'lib'));
  const games = await lib.readGames();
  writeGeneratedModules(lib, games);
  const { FEATURES: features } = await lib.import('packaging/features');
  const owners = await readOwners(lib, games);
  const build = { dist, lib, games, features, owners, minify: !configUnminified };
  // The plain bundle comes first, as it writes the library, which the other two import.
  return [await plainBundle(build), moduleBundle(build), commandBundle(build)];
}
