// Every name that a page or a program may rely on, read from the build.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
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
  const flags = CLI.usage
    .split('\n\n')
    .flatMap((part) =>
      capturesIn(part, /(--[a-z-]+)/g).map(
        (flag) => `command ${capturesIn(part, /chalkplay (\w+)/g)[0]} ${flag}`,
      ),
    );
  const variables = capturesIn(CLI.usage, /(CHALKPLAY_\w+)/g).map((name) => `variable ${name}`);
  const names = Object.keys(readJson('package.json').bin).map((name) => `bin ${name}`);
  return [...names, ...flags, ...variables];
}

/** The path of each field in some JSON, such as `questions.prompt`. */
function fieldsIn(value) {
  if (Array.isArray(value)) return value.flatMap(fieldsIn);
  if (!value || typeof value !== 'object') return [];
  return Object.entries(value).flatMap(([name, inside]) => [
    name,
    ...fieldsIn(inside).map((path) => `${name}.${path}`),
  ]);
}

/** The fields that `--json` prints. Between them, the files that are checked bring out every one. */
function printedFields() {
  const fieldsOf = (command, ...args) => {
    const all = [join(ROOT, 'dist/cli.js'), command, '--json', ...args];
    const { stdout } = spawnSync(process.execPath, all, { cwd: ROOT, encoding: 'utf8' });
    return fieldsIn(JSON.parse(stdout)).map((path) => `command ${command} --json .${path}`);
  };
  return [
    ...['every-kind.json', 'with-faults.csv', 'not-questions.csv'].flatMap((name) =>
      fieldsOf('check', `tests/released/questions/${name}`),
    ),
    // A sample is one of `check`'s questions, but which of its fields it has depends on the library.
    ...fieldsOf('topics', '--samples', '1').filter((line) => !line.includes('.samples.')),
  ];
}

/** The routes for administrators' scripts and for platforms. Only Chalkplay's pages use the rest. */
const PUBLIC_ROUTES = /^\/(health|admin|launch|lti(?!\/register))\b/;

async function routes() {
  const { PAGES } = await import('../../dist/lib/server/http/files.js');
  const { routesOf } = await import('../../dist/lib/server/http/routes.js');
  // No request is made, so the routes need nothing behind them.
  const { routes } = routesOf({ service: {}, admin: {} });
  return [
    // A platform posts to /launch, and nobody opens it as a page.
    ...Object.keys(PAGES).flatMap((path) => (path === '/launch' ? [] : `page ${path}`)),
    ...routes
      .filter(({ method, path }) => method !== 'ALL' && PUBLIC_ROUTES.test(path))
      .map(({ method, path }) => `route ${method} ${path.replace(/:\w+/g, 'ID')}`),
  ];
}

/** The files that pages, links and the manual name. Only these load the rest of `dist`. */
const PUBLIC_FILES = /^(chalkplay\..*js|cli\.js|player\.js|\w+\.html|translations\/.*)$/;

const files = () =>
  readdirSync(join(ROOT, 'dist'), { recursive: true })
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => PUBLIC_FILES.test(path))
    .map((path) => `file dist/${path}`);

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
  const lines = [
    elements(),
    exported(),
    await commands(),
    printedFields(),
    await routes(),
    files(),
    await topics(),
    texts(),
  ];
  return [...new Set(lines.flat())].sort();
}

export const recordedSurface = (path = SURFACE) =>
  readFileSync(path, 'utf8').split('\n').filter(Boolean);
