import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/lib/run.js';

const AXE = readFileSync(join(ROOT, 'node_modules/axe-core/axe.min.js'), 'utf8');

/** The violations that axe finds within `selector`, or in the whole page, its frames aside. */
export async function runAxe(page, selector = null, rules = {}) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  // Every rule still runs, but axe spends no time on describing each element that passes.
  const options = { iframes: false, rules, resultTypes: ['violations'] };
  return page.evaluate(
    async (selector, options) => (await window.axe.run(selector ?? document, options)).violations,
    selector,
    options,
  );
}
