// How the build caters for the oldest supported browsers, and for those that are older still.
import { buildSync, transform, transformSync } from 'esbuild';
import MagicString from 'magic-string';
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { CompiledLibrary } from './compiled-library.js';
import { ROOT } from './run.js';
import { nodesIn } from './syntax.js';

/**
 * The syntax of every script that a page loads first. A browser parses a whole script before it runs
 * any of it, so one that is too old to play must still be able to parse these to say so.
 */
const ENTRY_SYNTAX = 'es2017';

/** The oldest browsers under esbuild's names for them. */
export async function oldestTargets(lib = new CompiledLibrary(join(ROOT, 'dist/lib'))) {
  const { OLDEST_BROWSERS } = await lib.import('page/oldest-browsers');
  return Object.entries(OLDEST_BROWSERS).map(
    ([name, version]) => name.replace('safari_ios', 'ios') + version,
  );
}

const UNICODE_PROPERTY = /\\p\{/i;

/** A pattern in a string is not parsed until it is used. esbuild misses `\p{…}` inside brackets. */
function deferUnicodeProperties(code, tree) {
  const output = new MagicString(code);
  for (const [{ regex, start, end }] of nodesIn(tree)) {
    if (!UNICODE_PROPERTY.test(regex?.pattern ?? '')) continue;
    output.overwrite(start, end, ` new RegExp(${JSON.stringify(regex.pattern)}, '${regex.flags}')`);
  }
  return { code: output.toString(), map: output.generateMap({ hires: 'boundary' }) };
}

/**
 * Rollup plugins that rewrite newer syntax. `isEntry` picks the chunks that a page loads first, and
 * `shouldMinify` those that esbuild is to minify in the same pass.
 */
export function lowerSyntax(lib, { isEntry, shouldMinify }) {
  return [
    {
      name: 'defer-unicode-properties',
      renderChunk(source, chunk) {
        if (!isEntry(chunk) || !UNICODE_PROPERTY.test(source)) return null;
        return deferUnicodeProperties(source, this.parse(source));
      },
    },
    {
      name: 'lower-syntax',
      async renderChunk(source, chunk, { format }) {
        const { code, map } = await transform(source, {
          target: isEntry(chunk) ? ENTRY_SYNTAX : await oldestTargets(lib),
          // The loader is nothing without it, and it is only a year younger than modules.
          supported: { 'dynamic-import': true },
          charset: 'utf8',
          minify: shouldMinify(chunk),
          // Without a format, esbuild takes top-level names for globals, and does not shorten them.
          format: format === 'es' ? 'esm' : format,
          legalComments: 'none',
          sourcemap: true,
          sourcesContent: false,
        });
        return { code, map };
      },
    },
  ];
}

const CHECK = `
  import { isRecentEnough } from './page/browser-check.js';
  import { sayBrowserIsTooOld } from './page/old-browser.js';
  mayRun = typeof document === 'undefined' || isRecentEnough();
  if (!mayRun) sayBrowserIsTooOld(isOwnPage);`;

/**
 * The source of an ES5 function that adds no global. It says whether the library may run, and tells
 * the reader if not. Its argument is whether the page is one of the library's own.
 */
export function browserCheckSource(lib) {
  const stdin = { contents: CHECK, resolveDir: lib.folder };
  const [{ text }] = buildSync({ stdin, bundle: true, format: 'esm', write: false }).outputFiles;
  // A function that is assigned to nothing would be minified away.
  const assigned = `check = function (isOwnPage) { var mayRun; ${text}; return mayRun; }`;
  const { code } = transformSync(assigned, { target: 'es5', minify: true });
  return `(${code.trim().replace(/^check=|;$/g, '')})`;
}

/** Puts the check at the end of a page's head, and lets it through the page's security policy. */
export function withBrowserCheck(page, checkSource) {
  const code = `${checkSource}(true)`;
  const hash = createHash('sha256').update(code).digest('base64');
  return page
    .replace(/script-src [^;"]*/, (allowed) => `${allowed} 'sha256-${hash}'`)
    .replace('</head>', () => `  <script>${code}</script>\n  </head>`);
}
