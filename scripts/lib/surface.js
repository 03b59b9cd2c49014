// Every name that a page or a program may rely on, read from the build.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { ROOT } from './run.js';
import { textsIn } from './wording.js';

export const SURFACE = join(ROOT, 'tests/released/surface.txt');

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const readJson = (path) => JSON.parse(read(path));
const capturesIn = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);

function elements() {
  const kinds = {
    attributes: 'attribute',
    members: 'member',
    events: 'event',
    cssParts: 'part',
    cssProperties: 'style',
    slots: 'slot',
  };
  return readJson('custom-elements.json')
    .modules.flatMap(({ declarations }) => declarations)
    .flatMap(({ tagName, ...element }) => [
      `<${tagName}>`,
      ...Object.entries(kinds).flatMap(([list, kind]) =>
        (element[list] ?? []).map(({ name }) => `<${tagName}> ${kind} ${name}`.trim()),
      ),
    ]);
}

/** Each export, and for the engine's and the events' types, their members or their choices too. */
function exported() {
  const entries = Object.entries(readJson('package.json').exports);
  const typed = entries.filter(([, { types }]) => types);
  const options = { types: [], strict: true, module: ts.ModuleKind.NodeNext };
  const program = ts.createProgram(
    typed.map(([, { types }]) => join(ROOT, types)),
    options,
  );
  const checker = program.getTypeChecker();

  function namesInside(type) {
    if (type.isStringLiteral()) return [`'${type.value}'`];
    if (type.isUnion()) return type.types.flatMap(namesInside);
    if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection))) return [];
    if (checker.isArrayLikeType(type)) return [];
    const isOurs = ({ declarations: [first] = [] }) =>
      !first?.getSourceFile().fileName.includes('node_modules/') &&
      !(
        first &&
        ts.getCombinedModifierFlags(first) & ts.ModifierFlags.NonPublicAccessibilityModifier
      );
    const tag = type.getProperty('type');
    const kinds = tag ? namesInside(checker.getTypeOfSymbol(tag)).map((kind) => `${kind} `) : [''];
    const names = type
      .getProperties()
      .filter(isOurs)
      .map(({ name }) => name);
    return kinds.flatMap((kind) => names.map((name) => `${kind}.${name}`));
  }

  const lines = typed.flatMap(([entry, { types }]) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(join(ROOT, types)));
    return checker.getExportsOfModule(module).flatMap((symbol) => {
      const start = `export ${entry} ${symbol.name}`;
      const isAlias = symbol.flags & ts.SymbolFlags.Alias;
      const type = checker.getDeclaredTypeOfSymbol(
        isAlias ? checker.getAliasedSymbol(symbol) : symbol,
      );
      if (entry === './engine' || (entry === './questions' && symbol.name !== 'Question'))
        return [start, ...namesInside(type).map((each) => `${start} ${each}`)];
      if (entry !== '.' || symbol.name !== 'GameEventMap') return start;
      return type.getProperties().flatMap((event) => {
        const detail = checker.getTypeOfSymbol(
          checker.getTypeOfSymbol(event).getProperty('detail'),
        );
        return [start, ...namesInside(detail).map((each) => `event ${event.name} ${each}`)];
      });
    });
  });
  return [...entries.map(([entry]) => `export ${entry}`), ...lines];
}

async function commands() {
  const { CLI } = await import('../../dist/lib/cli/wording.js');
  return CLI.usage
    .split('\n\n')
    .flatMap((part) =>
      capturesIn(part, /(--[a-z-]+)/g).map(
        (flag) => `command ${capturesIn(part, /chalkplay (\w+)/g)[0]} ${flag}`,
      ),
    );
}

/** Each translation key, and the values that its text may use. */
const texts = () =>
  textsIn(readJson('dist/translations/en.json'))
    .filter(([, text]) => text)
    .flatMap(([path, text]) => [
      `text ${path}`,
      ...capturesIn(text, /\{(\w+)/g).map((name) => `text ${path} {${name}}`),
    ]);

/** The names that `topics` takes. */
async function topics() {
  const { FAMILIES } = await import('../../dist/lib/engine/questions/catalogue.js');
  return FAMILIES.map(({ topic, name }) => `family ${topic} ${name}`);
}

export async function surface() {
  const lines = [elements(), exported(), await commands(), await topics(), texts()];
  return [...new Set(lines.flat())].sort();
}

export const recordedSurface = () => readFileSync(SURFACE, 'utf8').split('\n').filter(Boolean);
