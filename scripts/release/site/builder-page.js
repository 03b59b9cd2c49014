import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../lib/run.js';

/** The first gives the top bar its links, and the second lets the builder fill in its address. */
const MARKS = {
  'chalk-top-bar': 'data-home="site" data-guide="guide/index.html"',
  'game-builder': 'data-files="dist/"',
};

/** The builder, marked as one that the site hosts. It is still one file, which works from a disk. */
export function builderPage() {
  let page = readFileSync(join(ROOT, 'dist/builder.html'), 'utf8');
  for (const [tag, marks] of Object.entries(MARKS)) {
    if (!page.includes(`<${tag}>`)) throw new Error(`dist/builder.html has no <${tag}> to mark.`);
    page = page.replace(`<${tag}>`, `<${tag} ${marks}>`);
  }
  return page;
}
