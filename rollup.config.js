// Bundles what tsc has put in dist/lib. `npm run build` runs both.
import commonjs from '@rollup/plugin-commonjs';
import json from '@rollup/plugin-json';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { chunkOf } from './scripts/lib/chunks.js';
import { licenceNotices } from './scripts/lib/licence-notices.js';
import { minifyTemplates } from './scripts/lib/minify-templates.js';
import { lowerSyntax } from './scripts/lib/old-browsers.js';
import { PLAIN_ENTRIES, plainScripts } from './scripts/lib/plain-scripts.js';
import { workers } from './scripts/lib/workers.js';

const plugins = ({ inline }) => [
  workers({ inline }),
  nodeResolve({ browser: true, exportConditions: ['production'] }),
  commonjs(),
  minifyTemplates(),
  // An old browser must parse the loader with its message, and every part of a plain script.
  lowerSyntax(({ isEntry, name }) => inline || isEntry || name === 'old-browser'),
  // A plain script is read in its page's encoding, which may not be UTF-8.
  terser({ ecma: 2017, compress: { passes: 2 }, format: { comments: false, ascii_only: inline } }),
];

// TypeScript's decorator helper looks for `this` at the top of a module, and expects none.
const context = 'null';

/** What the server's CommonJS libraries expect to find. */
const SERVER_GLOBALS = `import { createRequire } from 'node:module';
const require = createRequire(import.meta.url);`;

export default [
  // This comes first, as it writes a module that the others import.
  {
    input: PLAIN_ENTRIES,
    context,
    preserveEntrySignatures: 'allow-extension',
    plugins: [...plugins({ inline: true }), plainScripts(), licenceNotices('LICENSES.txt')],
    output: {
      dir: 'dist',
      format: 'cjs',
      dynamicImportInCjs: false,
      hoistTransitiveImports: false,
      minifyInternalExports: true,
      generatedCode: { preset: 'es2015', symbols: false },
      interop: 'esModule',
      entryFileNames: '[hash]',
      chunkFileNames: '[hash]',
    },
  },
  {
    input: { chalkplay: 'dist/lib/page/loader.js' },
    context,
    preserveEntrySignatures: false,
    plugins: plugins({ inline: false }),
    output: {
      dir: 'dist',
      chunkFileNames: 'parts/[name]-[hash].js',
      assetFileNames: 'parts/[name]-[hash].js',
      generatedCode: { preset: 'es2015', symbols: false },
      manualChunks: chunkOf,
      onlyExplicitManualChunks: true,
    },
  },
  {
    input: {
      cli: 'dist/lib/cli/index.js',
      'cli/solver-thread': 'dist/lib/server/solver-thread.js',
    },
    context,
    plugins: [
      nodeResolve({ exportConditions: ['node'], preferBuiltins: true }),
      // The first three are looked for in case they are installed, and done without.
      commonjs({
        ignore: ['bufferutil', 'utf-8-validate', 'supports-color'],
        ignoreTryCatch: true,
      }),
      json(),
      {
        name: 'no-dom',
        resolveDynamicImport: (source, importer) =>
          importer.endsWith('definition.js') && !source.endsWith('server-rules.js') ? false : null,
      },
      licenceNotices('cli/LICENSES.txt'),
    ],
    // The libraries' own circular imports are no fault of ours.
    onwarn: (warning, warn) =>
      warning.ids?.every((id) => id.includes('node_modules')) || warn(warning),
    output: {
      dir: 'dist',
      chunkFileNames: 'cli/[name].js',
      banner: ({ name }) => (name === 'cli' ? '#!/usr/bin/env node' : ''),
      intro: ({ name }) => (name === 'serve' ? SERVER_GLOBALS : ''),
    },
  },
];
