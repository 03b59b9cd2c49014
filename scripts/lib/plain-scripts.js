// Everything that must work with no server is linked from CommonJS parts by src/packaging/linker.ts:
// some of it here, and each teacher's package later, by the builder or the command.
import MagicString from 'magic-string';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { licenceIn, licencesOf } from './licence-notices.js';
import { browserCheckSource, withBrowserCheck } from './old-browsers.js';
import { ROOT } from './run.js';
import { indexMapOf, mapComment } from './source-maps.js';

/** The module that holds the parts. It is made from the bundle, so it cannot be in it. */
const LIBRARY = 'packaging/library';

const SERVED_PAGES = ['lesson', 'join', 'class', 'admin', 'teach', 'learn', 'launch'].map(
  (name) => `${name}.html`,
);

const readPageFile = (name) => readFileSync(join(ROOT, 'src/page', name), 'utf8');

/** The teacher's pages leave their `<style>` empty, to share one style sheet. */
function finishPage(name, browserCheck) {
  const styles = () => `<style>${readPageFile('teacher.css')}</style>`;
  return withBrowserCheck(readPageFile(name).replace('<style></style>', styles), browserCheck);
}

/** A plain script is read in its page's encoding, which may not be UTF-8, so it must avoid these. */
const NOT_ASCII = /[^\t\n -~]/g;

const toAscii = (text) => text.replace(NOT_ASCII, ' ');

/** A Rollup plugin for the last place. These escapes mean the same in strings, templates and patterns. */
export function escapeToAscii() {
  const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return {
    name: 'escape-to-ascii',
    renderChunk(source) {
      const output = new MagicString(source).replaceAll(NOT_ASCII, escape);
      if (!output.hasChanged()) return null;
      return { code: output.toString(), map: output.generateMap({ hires: 'boundary' }) };
    },
  };
}

/** A part is named as other parts `require` it. */
const partName = (fileName) => `./${fileName}`;

/** By module id: the part that gives the module's exports. */
function partsByModule(chunks) {
  const parts = new Map();
  for (const { fileName, moduleIds, facadeModuleId } of chunks) {
    for (const id of moduleIds) if (!parts.has(id)) parts.set(id, partName(fileName));
    if (facadeModuleId) parts.set(facadeModuleId, partName(fileName));
  }
  return parts;
}

async function findTopicsWithDiagrams(lib) {
  const { ALL_TOPICS } = await lib.import('engine/questions/library/all');
  const { drawsDiagrams } = await lib.import('engine/questions/library/needs');
  return Object.keys(ALL_TOPICS).filter((name) => drawsDiagrams(ALL_TOPICS[name]));
}

/** A topic is data, and imports nothing. This links the diagrams' renderer wherever such a topic goes. */
function tieDiagramsTo(topics, { parts }) {
  const lateImports = Object.values(parts).flatMap((part) => part.lateImports);
  const renderer = lateImports.find(({ feature }) => feature === 'diagrams').part;
  for (const { part, topic } of lateImports)
    if (topics.includes(topic)) parts[part].lateImports.push({ part: renderer });
}

/** Describes Rollup's chunks as the `Library` that the linker takes. */
function libraryOf(chunks, rollup, lib, owners) {
  const browserCheck = browserCheckSource(lib);
  const library = {
    parts: {},
    entries: {},
    licences: { chalkplay: toAscii(licenceIn(ROOT)) },
    playerPage: finishPage('player.html', browserCheck),
    browserCheck,
  };
  const partOf = partsByModule(chunks).set(lib.fileOf(LIBRARY), LIBRARY);
  for (const { fileName, code, imports, moduleIds, isEntry, facadeModuleId } of chunks) {
    const licences = licencesOf(moduleIds, rollup);
    for (const [name, text] of Object.entries(licences)) library.licences[name] = toAscii(text);
    if (isEntry) library.entries[lib.pathOf(facadeModuleId)] = partName(fileName);
    const lateIds = moduleIds.flatMap((id) => rollup.getModuleInfo(id).dynamicallyImportedIds);
    library.parts[partName(fileName)] = {
      code,
      imports: imports.map(partName),
      lateImports: [...new Set(lateIds)]
        .filter((id) => partOf.has(id))
        .map((id) => ({ part: partOf.get(id), ...owners.get(lib.pathOf(id)) })),
      packages: Object.keys(licences),
    };
  }
  return library;
}

/** A Rollup plugin that chooses the entries, and writes the linked files in place of the chunks. */
export async function plainScripts(lib, games, owners) {
  const { link, linkSupplement, partsFor, supplementParts } = await lib.import('packaging/linker');
  const { scriptElement } = await lib.import('packaging/markup');
  const { HOSTED_SCRIPTS, SERVED_SCRIPTS, BUILDER_SCRIPT, SUPPLEMENTS } =
    await lib.import('packaging/contents');
  const topicsWithDiagrams = await findTopicsWithDiagrams(lib);
  const scripts = { ...HOSTED_SCRIPTS, ...SERVED_SCRIPTS };
  const packagedTags = [...games.map(({ definition }) => definition.tag), 'lms-reporter'];
  const packagedEntries = packagedTags.map((tag) => `components/${tag}/index`);

  function scriptFiles(library, chunks) {
    const chunkOfPart = new Map(chunks.map((chunk) => [partName(chunk.fileName), chunk]));
    const files = {};
    const add = (name, script, parts) => {
      const linked = parts.map((part) => chunkOfPart.get(part));
      files[name] = script + mapComment(name);
      files[`${name}.map`] = indexMapOf(script, linked);
    };
    for (const [name, contents] of Object.entries(scripts))
      add(name, link(library, contents), partsFor(library, contents));
    for (const [name, supplement] of Object.entries(SUPPLEMENTS))
      add(name, linkSupplement(library, supplement), supplementParts(library, supplement));
    return files;
  }

  /** An expression for the library, with only the parts that packages and the hosted zip can need. */
  function shippedLibrary(library) {
    const hosted = Object.values(HOSTED_SCRIPTS);
    const supplements = Object.values(SUPPLEMENTS);
    const names = partsFor(library, {
      entries: [...packagedEntries, ...hosted.flatMap(({ entries }) => entries)],
      features: [...hosted, ...supplements].flatMap(({ features }) => features),
      topics: supplements.flatMap(({ topics = [] }) => topics),
    });
    const parts = Object.fromEntries(names.map((name) => [name, library.parts[name]]));
    return `JSON.parse(${JSON.stringify(JSON.stringify({ ...library, parts }))})`;
  }

  function builderPage(library, shipped) {
    const part = { code: `exports.LIBRARY=${shipped}`, imports: [], lateImports: [], packages: [] };
    const script = link(
      { ...library, parts: { ...library.parts, [LIBRARY]: part } },
      BUILDER_SCRIPT,
    );
    const page = finishPage('builder.html', library.browserCheck);
    return page.replace('<script></script>', () => scriptElement(script));
  }

  return {
    name: 'plain-scripts',
    options(options) {
      const linked = [...Object.values(scripts), BUILDER_SCRIPT].flatMap(({ entries }) => entries);
      const paths = [...new Set([...packagedEntries, ...linked])];
      return { ...options, input: paths.map((path) => lib.fileOf(path)) };
    },
    resolveId: (source) =>
      source.endsWith(`/${LIBRARY}.js`) ? { id: lib.fileOf(LIBRARY), external: 'absolute' } : null,
    outputOptions: (options) => ({ ...options, paths: { [lib.fileOf(LIBRARY)]: LIBRARY } }),
    generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter(({ type }) => type === 'chunk');
      for (const { fileName } of chunks) {
        delete bundle[fileName];
        delete bundle[`${fileName}.map`];
      }
      const library = libraryOf(chunks, this, lib, owners);
      tieDiagramsTo(topicsWithDiagrams, library);
      const shipped = shippedLibrary(library);
      const files = {
        ...scriptFiles(library, chunks),
        'player.html': library.playerPage,
        'builder.html': builderPage(library, shipped),
        [`lib/${LIBRARY}.js`]: `export const LIBRARY = ${shipped};\n`,
      };
      for (const name of SERVED_PAGES)
        files[`pages/${name}`] = finishPage(name, library.browserCheck);
      for (const [fileName, source] of Object.entries(files))
        this.emitFile({ type: 'asset', fileName, source });
    },
  };
}
