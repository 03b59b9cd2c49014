import { readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { licenceIn, licencesOf } from './licence-notices.js';
import { browserCheckSource, withBrowserCheck } from './old-browsers.js';
import { ROOT } from './run.js';

const LIB = join(ROOT, 'dist/lib');
const BUILDER = 'components/game-builder/index';
const LIBRARY = 'packaging/library';

const SERVED_PAGES = ['lesson.html', 'join.html', 'class.html'];

const pathOf = (id) => relative(LIB, id).replaceAll(sep, '/').replace(/\.js$/, '');
const built = (path) => import(pathToFileURL(join(LIB, `${path}.js`)));
const read = (name) => readFileSync(join(ROOT, 'src/page', name), 'utf8');
/** The teacher's pages leave their styles empty, to share them. */
const page = (name) =>
  withBrowserCheck(
    read(name).replace('<style></style>', () => `<style>${read('teacher.css')}</style>`),
  );
/** A plain script is read in its page's encoding, which may not be UTF-8. */
const ascii = (text) => text.replace(/[^\n -~]/g, ' ');

function runtimeOf(chunks, rollup) {
  const runtime = {
    parts: {},
    homes: {},
    licences: {},
    playerPage: page('player.html'),
    browserCheck: browserCheckSource(),
  };
  for (const { fileName, code, imports, moduleIds, facadeModuleId } of chunks) {
    const modules = moduleIds.map((id) => rollup.getModuleInfo(id));
    const licences = licencesOf(moduleIds, rollup);
    const doors = modules.filter((each) => each.isEntry || each.dynamicImporters.length);
    for (const { id } of doors) runtime.homes[pathOf(id)] ??= `./${fileName}`;
    if (facadeModuleId) runtime.homes[pathOf(facadeModuleId)] = `./${fileName}`;
    for (const [name, text] of Object.entries({ ...licences, chalkplay: licenceIn(ROOT) }))
      runtime.licences[name] = ascii(text);
    runtime.parts[`./${fileName}`] = {
      code,
      needs: imports.map((name) => `./${name}`),
      mayNeed: modules.flatMap(({ dynamicallyImportedIds }) => dynamicallyImportedIds.map(pathOf)),
      libraries: Object.keys(licences),
    };
  }
  return runtime;
}

/**
 * A Rollup plugin that turns CommonJS chunks into what must work with no server: the classic script,
 * the player, the builder's page, and the module from which packages are linked.
 */
export function plainScripts() {
  return {
    name: 'plain-scripts',
    resolveId: (source) =>
      source.endsWith('/library.js') ? { id: LIBRARY, external: true } : null,
    async generateBundle(_, bundle) {
      const [{ link, partsFor }, { hostedFiles }, { scriptElement }] = await Promise.all(
        ['packaging/linker', 'packaging/package', 'packaging/markup'].map(built),
      );
      const chunks = Object.values(bundle).filter(({ type }) => type === 'chunk');
      for (const { fileName } of chunks) delete bundle[fileName];
      const whole = runtimeOf(chunks, this);
      const wanted = partsFor(whole, ['page/classic', 'page/player'], [/\/form$|server-rules$/]);
      const parts = Object.fromEntries([...wanted].map((name) => [name, whole.parts[name]]));
      const data = `JSON.parse(${JSON.stringify(JSON.stringify({ ...whole, parts }))})`;

      const empty = { needs: [], mayNeed: [], libraries: [] };
      whole.parts[LIBRARY] = { ...empty, code: `exports.LIBRARY=${data}` };
      whole.homes[pathOf(LIBRARY)] = LIBRARY;
      const builder = scriptElement(
        link(whole, ['page/browser-language', BUILDER], [/^games\/.*(?<!form)$|^engine\//]),
      );
      const files = {
        ...hostedFiles(whole),
        'join.js': link(whole, ['page/join'], [/./]),
        'language.js': link(whole, ['page/browser-language']),
        'builder.html': page('builder.html').replace('<script></script>', () => builder),
        ...Object.fromEntries(SERVED_PAGES.map((name) => [`pages/${name}`, page(name)])),
        [`lib/${LIBRARY}.js`]: `export const LIBRARY = ${data};\n`,
      };
      for (const [fileName, source] of Object.entries(files))
        this.emitFile({ type: 'asset', fileName, source });
    },
  };
}

/** A package starts from any of these, so each must be a part of its own. */
export const PLAIN_ENTRIES = [
  ...['quiz-ladder-board', 'escape-board', 'tile-puzzle', 'lms-reporter'].map(
    (tag) => `components/${tag}/index`,
  ),
  ...['page/classic', 'page/player', 'page/join', 'page/browser-language', BUILDER],
].map((path) => join(LIB, `${path}.js`));
