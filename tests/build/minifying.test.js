import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseAst } from 'rollup/parseAst';
import { minifyTemplates } from '../../scripts/lib/minify-templates.js';

test('templates lose only space and quotes that mean nothing', () => {
  const minified = (code) => minifyTemplates().transform.call({ parse: parseAst }, code, 'a').code;
  assert.equal(
    minified(
      'html`<p\n  class="a"\n  title="b c > d"\n  id="x${y}"\n>\n  <b>e="f"</b> ${g}\n</p>`',
    ),
    'html`<p class=a title="b c > d" id="x${y}"> <b>e="f"</b> ${g} </p>`',
  );
  assert.equal(
    minified('svg`<g>\n  <circle r="4" cx="1" />\n  <path d=${d} />\n  <text>a ${b}</text>\n</g>`'),
    'svg`<g><circle r=4 cx="1"/><path d=${d} /><text>a ${b}</text></g>`',
  );
});
