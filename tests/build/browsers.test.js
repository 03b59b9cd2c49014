// Holds the build to the oldest browsers in src/page/oldest-browsers.ts.
import { parse } from 'acorn';
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { test } from 'node:test';
import ts from 'typescript';
import { ROOT } from '../../scripts/lib/run.js';
import { OLDEST_BROWSERS } from '../../src/page/oldest-browsers.ts';
import { hasNewerSyntax, newerFeaturesIn } from '../helpers/compat/bundles.js';
import { firstVersion } from '../helpers/compat/data.js';
import { newerMembersIn } from '../helpers/compat/sources.js';
import * as styles from '../helpers/compat/styles.js';
import { TOLERATED } from './tolerated-features.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const filesIn = (folder, pattern) =>
  readdirSync(join(ROOT, folder))
    .filter((name) => pattern.test(name))
    .map((name) => `${folder}/${name}`);
const scriptsIn = (path) =>
  [...read(path).matchAll(/<script>([^]*?)<\/script>/g)].map(([, code]) => code);

const PAGES = [...filesIn('dist', /\.html$/), ...filesIn('dist/pages', /\.html$/)];
const ENTRIES = filesIn('dist', /^(?!cli\.).*\.js$/);
const PARTS = filesIn('dist/parts', /\.js$/);

/** Takes each use as `[feature, file]`. A minified bundle has no file to hold a feature to. */
function untolerated(uses) {
  const isTolerated = ([feature, file]) =>
    TOLERATED.some(
      ({ features, files }) => features.test(feature) && (!file || !files || files.test(file)),
    );
  return [...new Set(uses.filter((use) => !isTolerated(use)).map((use) => use.join(' in ')))];
}

/** The project's program, and one more file that exists only here. */
function programWith(name, text) {
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), ts.sys.readFile);
  const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
  const files = fileNames.filter((file) => !/\/src\/(server|cli)\//.test(file));
  const host = ts.createCompilerHost(options, true);
  host.readFile = (file) => (file === name ? text : ts.sys.readFile(file));
  return { files, program: ts.createProgram([...files, name], options, host) };
}

test('the oldest browsers can parse every script', () => {
  assert.deepEqual(
    [...ENTRIES, ...PARTS].filter((path) => hasNewerSyntax(read(path))),
    [],
  );
  for (const code of ['class A { static { a() } }', '/(?<=a)b/.test(c)', '/[a--b]/v.test(c)'])
    assert.ok(hasNewerSyntax(code), code);
});

test('older browsers can parse as much as it takes to tell them so', () => {
  const message = filesIn('dist/parts', /^old-browser-.*\.js$/);
  assert.equal(message.length, 1);
  // The loader's `import()` is the one exception.
  for (const path of [...ENTRIES, ...message])
    parse(read(path).replaceAll('import(', 'load('), { ecmaVersion: 2017, sourceType: 'module' });
  for (const path of PAGES) {
    const [check] = scriptsIn(path);
    assert.match(check, /too old/, path);
    parse(check, { ecmaVersion: 5 });
  }
});

test('the bundles, with their libraries, use no newer API and no lookbehind', () => {
  const modules = [...PARTS, 'dist/chalkplay.js', 'dist/player.js', 'dist/join.js'].map(read);
  assert.deepEqual(untolerated(newerFeaturesIn(modules).map((path) => [path])), []);

  const sample = `a.toSorted(); Object.groupBy(a, b); AbortSignal.any(a); requestIdleCallback(a);
    new RegExp('(?<!a)' + b); a.at(-1); structuredClone(a); ({ union() {} }).union()`;
  assert.deepEqual(newerFeaturesIn([sample]), [
    'javascript.builtins.Array.toSorted',
    'javascript.builtins.Object.groupBy',
    'api.AbortSignal.any_static',
    'api.Window.requestIdleCallback',
    'javascript.regular_expressions.lookbehind_assertion',
  ]);
});

test('the source uses no newer member, style or markup', () => {
  const sample = join(ROOT, 'src/sample.ts').replaceAll(sep, '/');
  const { program, files } = programWith(
    sample,
    `new URLSearchParams().size; new Set().size; document.body.focus({ focusVisible: true });
    css\`a:has(b) { color: color-mix(in srgb, red, blue); height: 1lh; p { top: 0 } }\`;
    html\`<search popover style="text-wrap: balance"></search>\`;`,
  );
  const usesIn = (files) => [
    ...newerMembersIn(program, files),
    ...files.flatMap((file) =>
      styles.newerFeaturesInTemplates(program.getSourceFile(file)).map((path) => [path, file]),
    ),
  ];
  assert.deepEqual(
    usesIn([sample]).map(([path]) => path),
    [
      'api.URLSearchParams.size',
      'api.HTMLElement.focus.options_focusVisible_parameter',
      'css.selectors.has',
      'css.types.color.color-mix',
      'css.types.length.lh',
      'css.selectors.nesting',
      'html.elements.search',
      'html.global_attributes.popover',
      'css.properties.text-wrap',
      'css.properties.text-wrap.balance',
    ],
  );
  assert.deepEqual(
    untolerated(
      usesIn(files).map(([path, file]) => [path, relative(ROOT, file).replaceAll(sep, '/')]),
    ),
    [],
  );
});

test('the pages use no newer style or markup', () => {
  const usesIn = (page) =>
    styles
      .newerFeaturesInHtml(read(page).replace(/<script>[^]*?<\/script>/g, ''))
      .map((path) => [path, page]);
  assert.deepEqual(untolerated(PAGES.flatMap(usesIn)), []);
});

test('the check in the browser and the manual draw the line where the build does', () => {
  const probes = {
    MathMLElement: 'api.MathMLElement',
    inert: 'api.HTMLElement.inert',
    'container-type': 'css.properties.container-type',
  };
  for (const name of Object.keys(probes)) assert.ok(read('dist/chalkplay.js').includes(name), name);
  const names = {
    chrome: 'Chrome',
    edge: 'Edge',
    firefox: 'Firefox',
    safari: 'Safari',
    safari_ios: 'iOS',
  };
  for (const [browser, oldest] of Object.entries(OLDEST_BROWSERS)) {
    const versions = Object.values(probes).map((path) => firstVersion(path, browser));
    assert.equal(Math.max(...versions), parseFloat(oldest), browser);
    assert.match(
      read('docs/developers/README.md'),
      new RegExp(`${names[browser]}[^|\\n]*\\| ${oldest} `),
    );
  }
});
