import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

test('the rules that released logs are converted by have not changed', () => {
  const rules = readFileSync(new URL('../../src/server/released/log-rules.js', import.meta.url));
  assert.equal(
    createHash('sha256').update(rules).digest('hex'),
    '46a9cce00d9e1d5edc0692055816cc7986cecad507a23a5ae796062d5d3abb9c',
  );
});
