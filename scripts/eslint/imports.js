// ESLint rules for the imports of src. Unlike the usual plugins' rules, these count type-only and
// dynamic imports too, as a newcomer has to follow those just the same.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, posix, relative, sep } from 'node:path';
import ts from 'typescript';
import { ROOT } from '../lib/run.js';
import { gameOf, GATHERERS, MAY_IMPORT, WITH_NODE, WITHOUT_DOM } from './layers.js';

const SOURCE = join(ROOT, 'src');

const layerOf = (path) => path.split('/')[0];

/** Each import in a file's text. `target` is a path in src, and is absent for a package. */
function importsIn(text, path) {
  return ts.preProcessFile(text).importedFiles.map(({ fileName: specifier, pos }) => ({
    specifier,
    position: pos,
    target: specifier.startsWith('.')
      ? posix.join(posix.dirname(path), specifier).replace(/\.js$/, '.ts')
      : undefined,
  }));
}

/** By path. An editor keeps ESLint running, so a file that has changed is read again. */
const known = new Map();

function targetsOf(path) {
  const file = join(SOURCE, path);
  if (!existsSync(file)) return [];
  const { mtimeMs } = statSync(file);
  if (known.get(path)?.mtimeMs !== mtimeMs) {
    const imports = importsIn(readFileSync(file, 'utf8'), path);
    known.set(path, { mtimeMs, targets: imports.flatMap(({ target }) => target ?? []) });
  }
  return known.get(path).targets;
}

/** A chain of imports from one file to another. `deadEnds` holds the files that have led nowhere. */
function chainBetween(from, to, deadEnds) {
  if (from === to) return [to];
  if (deadEnds.has(from)) return undefined;
  deadEnds.add(from);
  for (const next of targetsOf(from)) {
    const rest = chainBetween(next, to, deadEnds);
    if (rest) return [from, ...rest];
  }
  return undefined;
}

/** Makes a rule. `checkerFor` gives a function that says what is wrong with an import, if anything is. */
const ruleFrom = (checkerFor) => ({
  meta: { type: 'problem', schema: [] },
  create: (context) => ({
    Program() {
      const path = relative(SOURCE, context.filename).replaceAll(sep, '/');
      const check = checkerFor(path);
      for (const each of importsIn(context.sourceCode.text, path)) {
        const message = check(each);
        if (message)
          context.report({ loc: context.sourceCode.getLocFromIndex(each.position), message });
      }
    },
  }),
});

function checkPackage(layer, specifier) {
  if (/^lit\b/.test(specifier) && WITHOUT_DOM.includes(layer))
    return `src/${layer} runs without a DOM, so it imports no Lit.`;
  if (specifier.startsWith('node:') && !WITH_NODE.includes(layer))
    return `src/${layer} runs in a browser, so it imports nothing of Node's.`;
  return undefined;
}

function checkSource(path, target) {
  if (GATHERERS.includes(path) && (path === 'index.ts' || layerOf(target) === layerOf(path)))
    return undefined;
  const [layer, other] = [layerOf(path), layerOf(target)];
  if (!MAY_IMPORT[layer]) return `Add src/${layer} to scripts/eslint/layers.js.`;
  if (layer !== other && !MAY_IMPORT[layer].includes(other))
    return `Imports run toward the engine: src/${layer} may not import src/${other}.`;
  if (gameOf(target) && gameOf(target) !== gameOf(path))
    return 'Only a game imports its own files. Anything else reads its definition.';
  return undefined;
}

const direction = ruleFrom(
  (path) =>
    ({ specifier, target }) =>
      target ? checkSource(path, target) : checkPackage(layerOf(path), specifier),
);

const noCircles = ruleFrom((path) => {
  const deadEnds = new Set();
  return ({ target }) => {
    const chain = target && chainBetween(target, path, deadEnds);
    return chain && `This import is part of a circle: ${[path, ...chain].join(' → ')}`;
  };
});

export const imports = { rules: { direction, 'no-circles': noCircles } };
