// What each script holds and leaves out, going by the sources that the maps list for its code.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { LIBRARY_NAMES } from '../../dist/lib/engine/questions/library/strands.js';
import {
  contentsOfPackage,
  HOSTED_SCRIPTS,
  SUPPLEMENTS,
} from '../../dist/lib/packaging/contents.js';
import { LIBRARY } from '../../dist/lib/packaging/library.js';
import { partsFor, supplementParts } from '../../dist/lib/packaging/linker.js';
import { CompiledLibrary } from '../../scripts/lib/compiled-library.js';
import { ROOT } from '../../scripts/lib/run.js';

const GAMES = await new CompiledLibrary(join(ROOT, 'dist/lib')).readGames();

const read = (path) => readFileSync(join(ROOT, 'dist', path), 'utf8');
const mapOf = (script) => JSON.parse(read(`${script}.map`));
const sourcesIn = (map) =>
  map.sections?.flatMap((section) => sourcesIn(section.map)) ??
  map.sources.map((source) => source.replace(/^(\.\.\/)+(src\/)?/, ''));

const CLASSIC = 'chalkplay.classic.js';

/** A script's map has a section for each of its parts, in the linker's order. */
function sourcesByPart(script, parts) {
  const { sections } = mapOf(script);
  return parts.map((name, index) => [name, sourcesIn(sections[index].map)]);
}

/** Between them, these scripts have every part that a package can hold. */
const SOURCES_OF_PART = new Map([
  ...sourcesByPart(CLASSIC, partsFor(LIBRARY, HOSTED_SCRIPTS[CLASSIC])),
  ...Object.entries(SUPPLEMENTS).flatMap(([script, supplement]) =>
    sourcesByPart(script, supplementParts(LIBRARY, supplement)),
  ),
]);

function sourcesInPackage(game, { isGraded = false, settings = {}, own } = {}) {
  const contents = contentsOfPackage({ game, title: '', settings, own }, isGraded);
  return partsFor(LIBRARY, contents).flatMap((name) => SOURCES_OF_PART.get(name) ?? []);
}

const matching = (sources, pattern) => sources.filter((source) => pattern.test(source));

for (const { definition, folder } of GAMES) {
  const { tag } = definition;
  const others = GAMES.map((game) => game.folder).filter((other) => other !== folder);

  test(`a package of <${tag}> holds no other game, and nothing that needs a network or a kit`, () => {
    for (const isGraded of [false, true]) {
      const sources = sourcesInPackage(tag, { isGraded, settings: { lang: 'es' } });
      assert.notDeepEqual(matching(sources, new RegExp(`^games/${folder}/renderer`)), []);
      assert.deepEqual(matching(sources, new RegExp(`^(games|engine)/(${others.join('|')})/`)), []);
      const unwanted =
        /socket\.io|htmlparser2|papaparse|^authoring\/|\/kit\/script|^games\/.*\/form\.ts|(prediction|server-rules)\.ts/;
      assert.deepEqual(
        matching(
          sources.filter((source) => !source.includes('/marking/')),
          unwanted,
        ),
        [],
      );
    }
  });
}

const bankOf = (prompt, template) => ({ questions: [{ prompt, template }], pictures: {} });
const asking = (topics, pace) => ({ settings: { topics, pace } });
const [DEALER, DIAGRAMS] = [/variables\/deal\.ts/, /^ui\/question\/diagram/];

for (const [feature, tag, pattern, wanting, notWanting = {}] of [
  ['translations', 'tile-puzzle', /^i18n\/es\//, { settings: { lang: 'es' } }],
  ['the gradebook', 'tile-puzzle', /^lms\/scorm\//, { isGraded: true }],
  ['compaction', 'tile-puzzle', /\/compaction\.ts/, { isGraded: true }],
  ['the bank', 'quiz-ladder-board', /^runtime\/bank\/load/, { own: bankOf(['Why?']) }],
  ['questions', 'escape-board', /^ui\/question\/card/, { own: bankOf(['Why?']) }],
  ['TeX', 'escape-board', /temml/, { own: bankOf([{ tex: 'x^2' }]) }, { own: bankOf(['Why?']) }],
  ['the dealer for a topic', 'escape-board', DEALER, asking('ratio', 'sprint'), asking('ratio')],
  ['the dealer for a bank', 'escape-board', DEALER, { own: bankOf([], {}) }, { own: bankOf([]) }],
  ['the teachers’ marking', 'quiz-ladder-board', /marking\/own/, asking('ratio'), asking('lines')],
  ['a topic’s diagrams', 'quiz-ladder-board', DIAGRAMS, asking('area'), asking('times-tables')],
  [
    'a bank’s diagrams',
    'escape-board',
    DIAGRAMS,
    { own: bankOf([{ tag: 'diagram' }]) },
    { own: bankOf([]) },
  ],
  ['calls', 'escape-board', /\/call\/call\.ts/, {}, { isGraded: true }],
]) {
  test(`a package holds ${feature} only when it needs to`, () => {
    assert.notDeepEqual(matching(sourcesInPackage(tag, wanting), pattern), []);
    assert.deepEqual(matching(sourcesInPackage(tag, notWanting), pattern), []);
  });
}

const topicsIn = (sources) =>
  sources.flatMap((source) => /library\/topics\/(.*)\.ts/.exec(source)?.[1] ?? []).sort();

test('a package holds the topics that it names, whole or by a family, and no other', () => {
  const topicsOf = (topics) => topicsIn(sourcesInPackage('quiz-ladder-board', asking(topics)));
  assert.deepEqual(topicsOf(undefined), []);
  assert.deepEqual(topicsOf('Fractions, multiply-facts, lines'), ['fractions', 'times-tables']);
});

test('each topic has a script of its own, and none is in the classic script', () => {
  assert.deepEqual(topicsIn(sourcesIn(mapOf(CLASSIC))), []);
  for (const topic of Object.keys(LIBRARY_NAMES))
    assert.deepEqual(topicsIn(sourcesIn(mapOf(`chalkplay.topic.${topic}.js`))), [topic]);
});

test('the builder can package every topic', () => {
  const page = read('builder.html');
  const lateImports = Object.values(LIBRARY.parts).flatMap((part) => part.lateImports);
  const topics = lateImports.filter(({ topic }) => topic);
  assert.equal(topics.length, Object.keys(LIBRARY_NAMES).length);
  for (const { part, topic } of topics)
    assert.ok(LIBRARY.parts[part] && page.includes(part), topic);
});

test('the player and the join page hold no game and no Lit', () => {
  for (const script of ['player.js', 'join.js'])
    assert.deepEqual(
      matching(sourcesIn(mapOf(script)), /^games\/(?!names)|node_modules\/@?lit/),
      [],
    );
});

test('the command holds each game’s server rules, but no Lit and no renderer', () => {
  const scripts = readdirSync(join(ROOT, 'dist/cli')).filter((name) => name.endsWith('.js'));
  const sources = scripts.flatMap((name) => sourcesIn(mapOf(`cli/${name}`)));
  for (const { loads } of GAMES) assert.ok(sources.includes(`${loads.serverRules}.ts`));
  assert.deepEqual(matching(sources, /node_modules\/@?lit|\/renderer\//), []);
});

test('the loader imports nothing before it runs, and no part imports it', () => {
  assert.doesNotMatch(read('chalkplay.js'), /\b(import\s*["{*]|export\s*\{)/);
});

test('the rare readers are all in the second script, and none is in the classic script', () => {
  const rare = /^banks\/rare\//;
  const listed = read('lib/banks/readers.js').match(/rare\/[\w/-]+/g);
  const supplied = sourcesIn(mapOf('chalkplay.readers.js'));
  assert.deepEqual(matching(sourcesIn(mapOf(CLASSIC)), rare), []);
  for (const path of listed) assert.ok(supplied.includes(`banks/${path}.ts`), path);
});

test('a package with a teacher’s questions holds no reader', () => {
  const sources = sourcesInPackage('quiz-ladder-board', { own: bankOf([{ tex: 'x^2' }]) });
  assert.deepEqual(matching(sources, /^banks\/(?!packed)/), []);
});
