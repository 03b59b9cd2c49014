import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../scripts/lib/run.js';

const check = (...args) =>
  spawnSync(process.execPath, [join(ROOT, 'dist/cli.js'), 'check', ...args], { encoding: 'utf8' });

test('chalkplay check prints the report, and exits 0 only if something is playable', () => {
  const good = check(join(ROOT, 'tests/banks/fixtures/rivers.gift'), '--json');
  const missing = check('nowhere.csv');
  assert.deepEqual(
    [good.status, JSON.parse(good.stdout).format, missing.status, check().status],
    [0, 'gift', 1, 2],
  );
  assert.match(missing.stdout, /no such file/);
});
