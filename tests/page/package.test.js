import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import ts from 'typescript';
import { allOptionsOf } from '../../dist/lib/games/definition.js';
import { GAMES } from '../../dist/lib/games/index.js';
import { REFERENCE, referencePage } from '../../scripts/lib/reference.js';
import { ROOT } from '../../scripts/lib/run.js';

const readJson = (path) => JSON.parse(readFileSync(join(ROOT, path), 'utf8'));

const ELEMENTS = readJson('custom-elements.json').modules.flatMap(
  ({ declarations }) => declarations,
);

test('every entry of the package is built', () => {
  const entries = Object.values(readJson('package.json').exports);
  const paths = entries.flatMap((entry) => (entry.default ? Object.values(entry) : entry));
  assert.deepEqual(
    paths.filter((path) => !existsSync(join(ROOT, path))),
    [],
  );
});

test('publint finds nothing, even to suggest', async () => {
  const { messages, pkg } = await publint({ pkgDir: ROOT, pack: false });
  assert.deepEqual(
    messages.map((message) => formatMessage(message, pkg)),
    [],
  );
});

test('every entry can be imported on a server', async () => {
  const paths = Object.keys(readJson('package.json').exports);
  for (const path of paths.filter((path) => !/\.json$|\*/.test(path)))
    await import(`chalkplay${path.slice(1)}`);
});

test('the built engine plays in Node', async () => {
  const { createMatch, quizLadderGame } = await import('chalkplay/engine');
  const match = createMatch(quizLadderGame, { seed: 'node' });
  assert.equal(match.play({ type: 'roll' })[0].dice.length, 2);
});

test('the manifest lists the attributes that each element observes', async () => {
  const exported = await import('chalkplay');
  assert.deepEqual(ELEMENTS.map(({ name }) => name).sort(), Object.keys(exported));
  for (const { name, attributes } of ELEMENTS) {
    assert.deepEqual(
      attributes.map((each) => each.name).sort(),
      exported[name].observedAttributes.sort(),
    );
  }
});

test('the manifest describes every name, and types every value', () => {
  for (const { tagName, attributes, members, events = [], ...element } of ELEMENTS) {
    const values = [...attributes, ...members.filter(({ kind }) => kind === 'field'), ...events];
    const { slots, cssParts, cssProperties } = element;
    for (const each of [...values, ...members, ...slots, ...cssParts, ...cssProperties])
      assert.ok(each.description, `${tagName}: ${each.name}`);
    for (const { name, type } of values)
      assert.doesNotMatch(type?.text ?? 'any', /\b(any|unknown)\b/, `${tagName}: ${name}`);
  }
});

test('each option of a game is typed as its definition says, with its very choices', () => {
  const TYPES = { text: 'string', number: 'number', switch: 'boolean' };
  for (const game of GAMES) {
    const { attributes } = ELEMENTS.find(({ tagName }) => tagName === game.tag);
    for (const [name, { type, choices }] of Object.entries(allOptionsOf(game))) {
      const { text } = attributes.find((each) => each.name === name).type;
      const types = text.split(' | ').filter((each) => each !== 'undefined');
      const where = `${game.tag}: ${name}`;
      if (choices && type === 'text')
        assert.deepEqual(types.sort(), choices.map((each) => `'${each}'`).sort(), where);
      else assert.ok(types[0].startsWith(TYPES[type]), where);
    }
  }
});

test('the reference page is up to date with the manifest', async () => {
  assert.equal(readFileSync(REFERENCE, 'utf8'), await referencePage(), 'Run: npm run reference');
});

test('a strict TypeScript app gets typed elements, actions and events', () => {
  const program = ts.createProgram([join(ROOT, 'tests/page/typed-app.ts')], {
    strict: true,
    noEmit: true,
    types: [],
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.NodeNext,
  });
  const problems = ts.getPreEmitDiagnostics(program);
  assert.deepEqual(
    problems.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText)),
    [],
  );
});
