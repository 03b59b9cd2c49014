import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ROOT } from '../../scripts/lib/run.js';

const CACHE = join(ROOT, 'node_modules/.cache/chalkplay-tests');
const TSCONFIG = readFileSync(join(ROOT, 'tsconfig.json'), 'utf8');

const hashOf = (...parts) => createHash('sha1').update(parts.join('\0')).digest('hex');

/** Whatever can change the JavaScript that a source file becomes. */
const COMPILER = hashOf(
  TSCONFIG,
  readFileSync(join(ROOT, 'node_modules/esbuild/package.json')),
  readFileSync(new URL(import.meta.url)),
);

async function compile(path) {
  const source = readFileSync(path, 'utf8');
  const cached = join(CACHE, hashOf(COMPILER, path, source));
  if (existsSync(cached)) return readFileSync(cached, 'utf8');
  const { transform } = await import('esbuild');
  const { code } = await transform(source, {
    loader: 'ts',
    target: `node${process.versions.node}`,
    tsconfigRaw: TSCONFIG,
    sourcefile: path,
    sourcemap: 'inline',
    sourcesContent: false,
  });
  // Another process may be reading, so the file gets its name only once it is whole.
  const partial = `${cached}.${process.pid}`;
  mkdirSync(CACHE, { recursive: true });
  writeFileSync(partial, code);
  renameSync(partial, cached);
  return code;
}

/** TypeScript names a neighbour by the `.js` file that it will become. */
export function resolve(specifier, context, next) {
  if (!/^(\.|file:).*\.js$/.test(specifier) || !context.parentURL?.startsWith('file:'))
    return next(specifier, context);
  const source = new URL(specifier.replace(/js$/, 'ts'), context.parentURL);
  const isSource = !source.pathname.includes('/node_modules/') && existsSync(source);
  return isSource ? { url: source.href, shortCircuit: true } : next(specifier, context);
}

export async function load(url, context, next) {
  if (!url.startsWith('file:') || !new URL(url).pathname.endsWith('.ts')) return next(url, context);
  return { format: 'module', source: await compile(fileURLToPath(url)), shortCircuit: true };
}
