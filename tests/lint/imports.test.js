import { ESLint } from 'eslint';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { MAY_IMPORT } from '../../scripts/eslint/layers.js';
import { ROOT } from '../../scripts/lib/run.js';

const eslint = new ESLint({ cwd: ROOT, ruleFilter: ({ ruleId }) => ruleId.startsWith('imports/') });

/** What the project's own lint says of a file in src, were this its text. */
async function faultsIn(path, text) {
  const [{ messages }] = await eslint.lintText(text, { filePath: `src/${path}` });
  return messages.map(({ message }) => message).join('\n');
}

test('an import against the direction is refused, however it is written', async () => {
  for (const text of [
    "import '../ui/theme.js';",
    "import type { Scene } from '../ui/scene.js';",
    "export { theme } from '../ui/theme.js';",
    "export const load = () => import('../ui/theme.js');",
  ])
    assert.match(await faultsIn('engine/new.ts', text), /src\/engine may not import src\/ui/);
  assert.match(await faultsIn('runtime/new.ts', "import '../server/rooms.js';"), /may not import/);
  assert.match(await faultsIn('server/new.ts', "import '../runtime/permissions.js';"), /may not/);
  assert.match(await faultsIn('server/new.ts', "import 'lit';"), /no Lit/);
  assert.match(await faultsIn('banks/new.ts', "import 'node:fs';"), /nothing of Node's/);
  assert.equal(await faultsIn('ui/new.ts', "import 'lit'; import '../engine/game.js';"), '');
});

test('only a game imports its own files', async () => {
  const text = "import '../../engine/escape/rules.js';";
  for (const folder of ['games/tile-puzzle', 'components/quiz-ladder-board', 'runtime/match'])
    assert.match(await faultsIn(`${folder}/new.ts`, text), /Only a game imports its own/);
  for (const folder of ['games/escape', 'components/escape-board'])
    assert.equal(await faultsIn(`${folder}/new.ts`, text), '');
});

test('a circle is refused, even one of types alone', async () => {
  const faults = await faultsIn('engine/game.ts', "import type { Match } from './match.js';");
  assert.match(faults, /circle: engine\/game.ts → engine\/match.ts → .*engine\/game.ts$/);
});

test('the folders themselves form no circle', () => {
  const order = Object.keys(MAY_IMPORT);
  for (const [layer, others] of Object.entries(MAY_IMPORT))
    for (const other of others)
      assert.ok(order.slice(0, order.indexOf(layer)).includes(other), `${layer} imports ${other}`);
});
