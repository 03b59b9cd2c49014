// The static site. Every address in it is relative, and every link names a file, so that it works
// on any host and under any path.
import { build } from 'esbuild';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { oldestTargets } from '../../lib/old-browsers.js';
import { ROOT, runTool } from '../../lib/run.js';
import { builderPage } from './builder-page.js';
import { coverFiles } from './covers.js';
import { frontPage } from './front-page.js';
import { guideFiles } from './guide.js';
import { browserFilesIn } from './library.js';

const SOURCE = join(ROOT, 'src/page/site');
const ENTRIES = ['front.ts', 'front.css', 'guide.css'];

async function writeAssets(folder) {
  await build({
    entryPoints: ENTRIES.map((name) => join(SOURCE, name)),
    outdir: folder,
    bundle: true,
    minify: true,
    target: await oldestTargets(),
  });
  cpSync(join(SOURCE, 'icon.svg'), join(folder, 'icon.svg'));
}

function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

/** It is built in its usual place, where `npm run test-stories` looks for it. */
function writeStorybook(folder) {
  runTool('storybook', 'storybook', ['build', '--quiet', '--loglevel', 'error']);
  cpSync(join(ROOT, 'storybook-static'), folder, { recursive: true });
}

/** `downloads` are those that the front page may link to, as `readDownloadLink` gives them. */
export async function writeSite(folder, downloads) {
  const files = {
    'index.html': frontPage(downloads),
    'builder.html': builderPage(),
    ...(await coverFiles()),
    ...guideFiles(),
    // This keeps GitHub Pages from running Jekyll on a site that is published from a branch.
    '.nojekyll': '',
  };
  writeFiles(folder, files);
  cpSync(join(ROOT, 'LICENSE'), join(folder, 'LICENSE.txt'));
  await writeAssets(join(folder, 'assets'));
  writeFiles(join(folder, 'dist'), browserFilesIn(join(ROOT, 'dist')));
  writeStorybook(join(folder, 'storybook'));
}
