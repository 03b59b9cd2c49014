import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { ROOT } from '../../scripts/lib/run.js';
import {
  phrasesIn,
  publicWordingFilesIn,
  textsIn,
  wordingFilesIn,
  wordingIn,
} from '../../scripts/lib/wording.js';
import { BLANKS, ENGLISH } from '../../src/engine/translator.ts';
import { GRAPH_FAMILIES } from '../../src/engine/questions/catalogue.ts';
import { generate } from '../../src/engine/questions/generate.ts';
import { plainText } from '../../src/engine/questions/prose.ts';
import { Random } from '../../src/engine/random.ts';
import { createTranslator, RULES_SECTIONS } from '../../src/i18n/translator.ts';
import { WORDING } from '../../src/ui/wording.ts';
import pupils from '../../src/i18n/es/pupils.ts';
import spanish from '../../src/i18n/es/classes/index.ts';

const SOURCE = join(ROOT, 'src');
const english = await wordingIn(SOURCE);
const inSpanish = new Map(textsIn(spanish));

/** For a terminal, or shown when no translation could have loaded. */
const ENGLISH_ONLY = /^cli\/|^page\/(placeholder-)?wording|^server\/wording.ts SERVER$/;

const hasWords = (text) =>
  /\p{L}/u.test(text.replace(/`[^`]*`/g, '').replace(BLANKS, (_, __, choices = '') => choices));

async function faultsIn(translation) {
  const faults = [];
  await wordingIn(SOURCE, { translations: [translation], onFault: (fault) => faults.push(fault) });
  return faults;
}

test('every table of wording can be translated', async () => {
  const left = [];
  for (const path of wordingFilesIn(SOURCE)) {
    for (const [name, value] of Object.entries(await import(pathToFileURL(join(SOURCE, path))))) {
      const isTable = typeof value === 'object' && !Array.isArray(value);
      if (isTable && !phrasesIn(value).length) left.push(`${path} ${name}`);
    }
  }
  assert.deepEqual(
    left.filter((each) => !ENGLISH_ONLY.test(each)),
    [],
  );
  assert.ok(RULES_SECTIONS.every((name) => name in english));
});

test('a translator is given the texts that the public tags can load, and no others', async () => {
  const { metafile } = await build({
    absWorkingDir: SOURCE,
    // The first release made the texts of /join public too.
    entryPoints: ['index.ts', 'page/fetch-parts.ts', 'protocol/join-wording.ts'],
    outdir: 'unwritten',
    write: false,
    bundle: true,
    format: 'esm',
    packages: 'external',
    metafile: true,
  });
  const translatable = (files) => files.filter((path) => !ENGLISH_ONLY.test(path));
  const loaded = wordingFilesIn(SOURCE).filter((path) => path in metafile.inputs);
  assert.deepEqual(translatable(publicWordingFilesIn(SOURCE)), translatable(loaded));
});

test('Spanish leaves no text out, and has none to spare', async () => {
  const texts = new Map(textsIn(english));
  const wanted = [...texts].filter(([, text]) => hasWords(text)).map(([path]) => path);
  assert.ok(wanted.length > 1000);
  assert.deepEqual(
    wanted.filter((path) => !inSpanish.get(path)),
    [],
  );
  assert.deepEqual(
    [...inSpanish.keys()].filter((path) => !texts.has(path)),
    [],
  );
  assert.deepEqual(await faultsIn(spanish), []);
});

test('Spanish keeps every value and every piece of mathematics', () => {
  // A lone letter may be part of a term, as in “y-intercept”.
  const partsOf = (text) => [...new Set(text.replace(/`.`/g, '').match(/`[^`]*`|\{\w+\}/g))].sort();
  for (const [path, text] of textsIn(english))
    if (inSpanish.has(path)) assert.deepEqual(partsOf(inSpanish.get(path)), partsOf(text), path);
});

test('a pupil’s device fetches no wording of the teacher’s screens', () => {
  assert.ok(pupils.game && spanish.builder && !pupils.builder && !pupils.dashboard);
});

test('a question is the same in every language but for its words', () => {
  const es = createTranslator({ tag: 'es', translations: [spanish] });
  for (const family of GRAPH_FAMILIES) {
    for (let seed = 0; seed < 20; seed++) {
      const draw = (t) => generate(family, Random.seeded(`${seed}`, 'test'), t);
      const [original, translated] = [draw(ENGLISH), draw(es)];
      for (const part of ['id', 'key', 'figure'])
        assert.deepEqual(translated[part], original[part]);
      assert.notEqual(plainText(translated.prompt), plainText(original.prompt));
      assert.equal(translated.working.length, original.working.length);
    }
  }
});

test('plurals and numbers follow the language', () => {
  const moves = '{n} {n|one:ruch|few:ruchy|many:ruchów|other:ruchu}';
  const say = (tag, template, n) =>
    createTranslator({ tag, translations: [] }).fill(template, { n });
  assert.deepEqual(
    [1, 3, 5, 22, 1.5].map((n) => say('pl', moves, n)),
    ['1 ruch', '3 ruchy', '5 ruchów', '22 ruchy', '1,5 ruchu'],
  );
  assert.equal(say('fr', '{n|one:coup|other:coups}', 0), 'coup');
  assert.equal(say('en', '{n|one:move|other:moves}', 0), 'moves');
  assert.equal(say('ar', '{n|one:a|other:b: c}', 2), 'b: c');
  assert.deepEqual(
    ['en', 'es', 'ar-EG', 'not a tag'].map((tag) => say(tag, '{n}', 64000.5)),
    ['64,000.5', '64.000,5', '٦٤٬٠٠٠٫٥', '64,000.5'],
  );
});

test('a text that would not fit is named, and the one under it is used', async () => {
  const own = {
    game: { wins: 'Gagné, {nom} !', pause: 7, endings: 'Fin', resume: 'Reprendre' },
    quizTold: { walks: '{name} {bounced|avance} {to}', rolls: '{name} {total|a|b}' },
    answers: { anyPoint: 'par exemple `{answer}' },
  };
  assert.deepEqual((await faultsIn(own)).sort(), [
    'answers.anyPoint has a backtick that is not closed',
    'game.endings should be a group of texts',
    'game.pause should be text',
    'game.wins has {nom}, and the English has no {nom}',
    'quizTold.rolls has {total|a|b}, which needs “other:” or the English’s choices',
    'quizTold.walks has {bounced|avance}, which needs “other:” or the English’s choices',
  ]);
  const game = createTranslator({ tag: 'fr', translations: [spanish, own] })(WORDING);
  assert.deepEqual([game.resume, game.wins, game.endings.won], ['Reprendre', '¡Gana {name}!', '']);
});
