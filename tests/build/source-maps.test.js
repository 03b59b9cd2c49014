import { strFromU8, unzipSync } from 'fflate';
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { basename, join, posix, sep } from 'node:path';
import { test } from 'node:test';
import { ENGLISH } from '../../dist/lib/engine/translator.js';
import { GAMES } from '../../dist/lib/games/index.js';
import { LIBRARY } from '../../dist/lib/packaging/library.js';
import { hostedZip, packageOf } from '../../dist/lib/packaging/package.js';
import { ROOT } from '../../scripts/lib/run.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');

/** The build writes these, so they have no source. */
const GENERATED = /^dist\/lib\/(page\/generated\/|packaging\/library\.js)/;

const SCRIPTS = readdirSync(join(ROOT, 'dist'), { recursive: true })
  .map((path) => `dist/${path.replaceAll(sep, '/')}`)
  .filter((path) => path.endsWith('.js') && !GENERATED.test(path));

const mapOf = (script) => JSON.parse(read(`${script}.map`));
const sectionsOf = (map) => map.sections?.map((section) => section.map) ?? [map];
const sourcePath = (script, source) => posix.join(posix.dirname(script), source);

test('every script names the map beside it, which holds the text of its TypeScript', () => {
  for (const script of SCRIPTS) {
    assert.ok(
      read(script)
        .trimEnd()
        .endsWith(`sourceMappingURL=${basename(script)}.map`),
      script,
    );
    for (const { sources, sourcesContent } of sectionsOf(mapOf(script))) {
      for (const [index, source] of sources.entries()) {
        if (source.includes('node_modules/')) continue;
        const path = sourcePath(script, source);
        // The frozen rules of released logs are the one source that is JavaScript.
        assert.match(path, /^src\/(.*\.ts|server\/released\/log-rules\.js)$/, script);
        assert.ok(sourcesContent[index] === read(path), `${script} holds ${path}`);
      }
    }
  }
});

/** The file and the line of source that some text in a script came from. */
function originOf(script, text) {
  const code = read(script);
  const before = code.slice(0, code.indexOf(text)).split('\n');
  const entry = new SourceMap(mapOf(script)).findEntry(before.length - 1, before.at(-1).length);
  const path = sourcePath(script, entry.originalSource);
  return { path, line: read(path).split('\n')[entry.originalLine] };
}

for (const [kind, start, text, source] of [
  ['the loader', 'dist/chalkplay.js', 'container-type', 'src/page/browser-check.ts'],
  ['a part', 'dist/parts/', 'Where you play', 'src/games/escape/wording.ts'],
  ['the classic script', 'dist/chalkplay.classic', 'Where you play', 'src/games/escape/wording.ts'],
  ['the player', 'dist/player.js', 'lti.frameResize', 'src/page/player.ts'],
  ['the command', 'dist/cli/', 'Ctrl+C stops it', 'src/cli/wording.ts'],
  ['a compiled module', 'dist/lib/games/', 'Where you play', 'src/games/escape/wording.ts'],
]) {
  test(`a place in ${kind} leads back to its line of TypeScript`, () => {
    const script = SCRIPTS.find((path) => path.startsWith(start) && read(path).includes(text));
    const { path, line } = originOf(script, text);
    assert.equal(path, source);
    assert.ok(line.includes(text), line);
  });
}

test('nothing that a teacher downloads holds or names a map', () => {
  const unzipped = (zip) =>
    Object.entries(unzipSync(zip)).map(([name, bytes]) => name + strFromU8(bytes));
  const texts = [read('dist/builder.html'), ...unzipped(hostedZip(LIBRARY))];
  for (const { tag } of GAMES) {
    const packed = (format) =>
      packageOf({ game: tag, title: '', settings: {} }, format, LIBRARY, ENGLISH);
    texts.push(strFromU8(packed('html')), ...unzipped(packed('scorm12')));
  }
  for (const text of texts)
    assert.ok(!/sourceMappingURL|sourcesContent|\.js\.map\b(?!\()/.test(text), text.slice(0, 200));
});
